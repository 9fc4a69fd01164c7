import { inFileOrder, repliesOf, type Document, type Problem, type Sentence } from '../documents/document';
import type { Givens, Grounds } from '../evidence/given';
import { withinBudget } from '../heads/lexical/budget';
import { documentRules } from '../rules/registry';
import {
  placeIn,
  sentencesUnderCheck,
  type Context,
  type DocumentRule,
  type JudgedClaim,
  type RuleObservation,
} from '../rules/rule';
import { groupBy } from '../text/collections';
import { slice, type Span } from '../text/span';
import type { Snapshot } from './checker';
import { crashOf, verdictOf, type ClaimJudge } from './claim-judge';
import { dimensionOf, findingOf, isFault, sentenceAt, withoutDoubles, type Finding } from './findings';
import { judgeReply } from './reply';
import { otherFindings, refined, type Said } from './reviewed';
import { Suppressions } from './suppression';
import { isExcepted } from './workspace-rules';

/** What one run of the rules gave, over a document or a stretch of a conversation. */
export interface Pass {
  readonly claims: readonly JudgedClaim[];
  /** Of the document rules, findings included. */
  readonly observations: readonly RuleObservation[];
  readonly findings: readonly Finding[];
  readonly suppressed: readonly Finding[];
  /** The claims that something decided. A checked calculation or inference does so as much as a source. */
  readonly decided: readonly JudgedClaim[];
}

export function runRules(snapshot: Snapshot, judge: ClaimJudge, givens: Givens, said?: Said): Pass {
  const { document, evidence, instructions, settings, meanings } = snapshot;
  const sentences = sentencesUnderCheck(document);
  // Some logs do not write their turns in the order in which they were said.
  const inFile = document.kind === 'transcript' ? inFileOrder(sentences) : sentences;
  const sorter = new FindingSorter(snapshot, inFile);

  const grounds = givens.of(document.turns, instructions, evidence);
  // A prompt gives orders and shows samples, and so makes none of the claims that the rules for a reply look for.
  const isPrompt = document.kind === 'prompt';
  const judged: JudgedClaim[] = [];
  for (const reply of isPrompt ? [] : repliesOf(document)) {
    const ofReply = judgeReply(reply, grounds.get(reply) as Grounds, judge, document.conversations[0], meanings);
    const claims = withinBudget(ofReply, settings.sensitivity).map((claim) =>
      refined(claim, said?.get(claim.sentence)),
    );
    const haveFindings = judge.haveFindings(claims.map(({ observations }) => observations));
    claims.forEach((claim, index) => {
      const standing = sorter.sortClaim(claim, haveFindings[index]);
      if (standing) judged.push(standing);
    });
  }
  const context: Context = { document, sentences, instructions, evidence, claims: judged, settings, meanings };
  const ofRules = observe([...(isPrompt ? [] : documentRules), ...(snapshot.furtherRules ?? [])], context);
  const ofModel = said ? otherFindings(said, sentences, ofRules) : [];
  const observations = ofRules.concat(ofModel).filter((observation) => sorter.sort(observation));

  const claims = withDocumentFaults(withOutcomes(judged, observations, inFile), observations, inFile);
  const reasoned = new Set(
    observations
      .filter(({ rule, verdict }) => verdict !== 'unchecked' && dimensionOf(rule) === 'rcs')
      .map(({ span }) => sentenceAt(inFile, span)),
  );
  const decided = claims.filter(({ verdict, sentence }) => verdict !== 'unchecked' || reasoned.has(sentence));
  return { claims, observations, findings: withoutDoubles(sorter.findings), suppressed: sorter.suppressed, decided };
}

/** What is wrong with the input, as findings. */
export function passOfProblems(snapshot: Snapshot): Pass {
  const problems = [...snapshot.document.problems, ...snapshot.problems];
  if (!problems.length) return joinPasses([]);
  const sorter = new FindingSorter(
    snapshot,
    snapshot.document.kind === 'transcript' ? [] : sentencesUnderCheck(snapshot.document),
  );
  const observations = problems.map(observationOf).filter((observation) => sorter.sort(observation));
  return { claims: [], observations, findings: sorter.findings, suppressed: sorter.suppressed, decided: [] };
}

export function joinPasses(passes: readonly Pass[]): Pass {
  const all = <T>(listOf: (pass: Pass) => readonly T[]) => concatenated(passes.map(listOf));
  return {
    claims: all(({ claims }) => claims),
    observations: all(({ observations }) => observations),
    findings: all(({ findings }) => findings),
    suppressed: all(({ suppressed }) => suppressed),
    decided: all(({ decided }) => decided),
  };
}

/** Parts a pass by where each thing in it starts. */
export function partPass<Key>(pass: Pass, keyOf: (span: Span) => Key): Map<Key, Pass> {
  const parts = new Map<Key, { [List in keyof Pass]: Pass[List][number][] }>();
  const partAt = (span: Span) => {
    const key = keyOf(span);
    let part = parts.get(key);
    if (!part) parts.set(key, (part = { claims: [], observations: [], findings: [], suppressed: [], decided: [] }));
    return part;
  };
  for (const claim of pass.claims) partAt(claim.sentence.turn.span).claims.push(claim);
  for (const claim of pass.decided) partAt(claim.sentence.turn.span).decided.push(claim);
  for (const observation of pass.observations) partAt(observation.span).observations.push(observation);
  for (const finding of pass.findings) partAt(finding.span).findings.push(finding);
  for (const finding of pass.suppressed) partAt(finding.span).suppressed.push(finding);
  return parts;
}

/** `concat` copies whole blocks, and is many times faster than `flat`; but it takes only so many arguments. */
function concatenated<T>(lists: readonly (readonly T[])[]): T[] {
  const MOST_ARGUMENTS = 10_000;
  return lists.length > MOST_ARGUMENTS ? lists.flat() : ([] as T[]).concat(...lists);
}

const observationOf = (problem: Problem): RuleObservation => ({ ...problem, measure: 'form', verdict: 'unchecked' });

function observe(rules: readonly DocumentRule[], context: Context): RuleObservation[] {
  const observations: RuleObservation[] = [];
  for (const { id, ...rule } of rules) {
    if (context.settings.disabledRules.includes(id)) continue;
    try {
      for (const observation of rule.check(context)) observations.push({ ...observation, rule: id });
    } catch (error) {
      const span = context.sentences[0]?.span ?? { start: 0, end: 0 };
      observations.push(
        observationOf({ rule: 'input/rule-failed', severity: 'error', span, message: crashOf(id, error) }),
      );
    }
  }
  return observations;
}

/** Parts findings into those that stand and those that the user has suppressed. */
class FindingSorter {
  readonly findings: Finding[] = [];
  readonly suppressed: Finding[] = [];
  private readonly document: Document;
  private readonly suppressions: Suppressions;
  private readonly exceptions: Snapshot['settings']['exceptions'];

  constructor(
    { document, suppressed, settings }: Snapshot,
    private readonly sentences: readonly Sentence[],
  ) {
    this.document = document;
    this.exceptions = settings.exceptions;
    this.suppressions = new Suppressions(document, suppressed);
  }

  /** Whether the observation stands. */
  sort(observation: RuleObservation): boolean {
    if (!observation.severity) return true;
    const sentence = sentenceAt(this.sentences, observation.span);
    const finding = findingOf(observation, this.document, sentence);
    const isSuppressed =
      finding !== undefined &&
      (this.suppressions.coversFinding(finding, sentence) ||
        isExcepted(finding, slice(this.document.text, finding.span), sentence?.prose.text ?? '', this.exceptions));
    if (finding) (isSuppressed ? this.suppressed : this.findings).push(finding);
    return !isSuppressed;
  }

  /** A claim whose only faults are suppressed leaves the scores: it was neither supported nor left unchecked. */
  sortClaim(claim: JudgedClaim, hasFindings?: boolean): JudgedClaim | undefined {
    const { sentence } = claim;
    const stands = (found: RuleObservation) => !found.severity || this.sort(placeIn(sentence, found));
    const observations = hasFindings ? claim.observations.filter(stands) : claim.observations;
    if (this.suppressions.coversSentence(sentence)) return undefined;
    if (!hasFindings || observations.length === claim.observations.length) return claim;
    const lostItsFaults = claim.observations.some(isFault) && !observations.some(isFault);
    return lostItsFaults ? undefined : { sentence, observations, verdict: verdictOf(observations) };
  }
}

/** An outcome that the ledger shows vouches for its sentence, if that says little else. */
function withOutcomes(
  claims: JudgedClaim[],
  observations: readonly RuleObservation[],
  sentences: readonly Sentence[],
): JudgedClaim[] {
  const shown = observations.filter(({ measure, verdict }) => measure === 'statement' && verdict === 'supported');
  if (!shown.length) return claims;
  const bySentence = groupBy(shown, ({ span }) => sentenceAt(sentences, span));
  const lengthOf = ({ span }: { span: Span }) => span.end - span.start;
  return claims.map((claim) => {
    const covered = bySentence.get(claim.sentence)?.reduce((sum, outcome) => sum + lengthOf(outcome), 0) ?? 0;
    return claim.verdict === 'unchecked' && 2 * covered >= lengthOf(claim.sentence)
      ? { ...claim, verdict: 'supported' }
      : claim;
  });
}

/** A fault of fact that a document rule finds decides its sentence too, and makes it a claim if it was none. */
function withDocumentFaults(
  claims: JudgedClaim[],
  observations: readonly RuleObservation[],
  sentences: readonly Sentence[],
): JudgedClaim[] {
  const faults = observations.filter(
    (observation) =>
      isFault(observation) && dimensionOf(observation.rule) === 'fcs' && observation.measure !== 'reference',
  );
  if (!faults.length) return claims;
  const bySentence = new Map(claims.map((claim) => [claim.sentence, claim]));
  for (const fault of faults) {
    const sentence = sentenceAt(sentences, fault.span);
    const claim = sentence && (bySentence.get(sentence) ?? { sentence, observations: [] });
    if (claim) bySentence.set(claim.sentence, { ...claim, verdict: verdictOf([...claim.observations, fault]) });
  }
  return [...bySentence.values()].sort((a, b) => a.sentence.span.start - b.sentence.span.start);
}
