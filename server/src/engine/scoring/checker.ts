import type { Settings, Task, Tier } from '../../../../shared/src/config';
import type { Scores } from '../../../../shared/src/report';
import type { Document, Problem, Sentence, Turn } from '../documents/document';
import { isClaim } from '../evidence/claims';
import type { Evidence } from '../evidence/evidence';
import { Givens } from '../evidence/given';
import { withinBudget } from '../heads/lexical/budget';
import { documentRules } from '../rules/registry';
import { placeIn, sentencesUnderCheck, type Context, type JudgedClaim, type RuleObservation } from '../rules/rule';
import { stanceOf } from '../text/stance';
import { ClaimJudge, crashOf, verdictOf } from './claim-judge';
import { dimensionOf, findingOf, isFault, sentenceAt, type Finding } from './findings';
import { gateOf, type Coverage, type Gate } from './gate';
import { scoresOf } from './scores';
import { Suppressions } from './suppression';

/** Everything that a check reads. Pass the same objects again while they are unchanged: caches depend on identity. */
export interface Snapshot {
  readonly document: Document;
  readonly evidence: Evidence;
  readonly instructions: readonly Turn[];
  readonly settings: Settings;
  /** Fingerprints of suppressed findings and of sentences that the author vouches for. */
  readonly suppressed: ReadonlySet<string>;
  /** What went wrong while gathering the above. */
  readonly problems: readonly Problem[];
}

export interface Result {
  readonly snapshot: Snapshot;
  readonly tier: Tier;
  readonly task: Task;
  /** In file order. */
  readonly findings: readonly Finding[];
  readonly suppressed: readonly Finding[];
  readonly claims: readonly JudgedClaim[];
  /** Of the document rules, findings included. */
  readonly observations: readonly RuleObservation[];
  readonly scores: Scores;
  readonly coverage: Coverage;
  readonly gate: Gate;
}

/** Checks successive versions of one document. */
export class Checker {
  private judge?: ClaimJudge;
  private readonly givens = new Givens();

  /** While the user types, pass the gate of the last result, so that the decision does not flicker. */
  check(snapshot: Snapshot, previous?: Gate): Result {
    const { document, evidence, instructions, settings } = snapshot;
    const judge = (this.judge = this.judge?.settings === settings ? this.judge : new ClaimJudge(settings));
    const sentences = sentencesUnderCheck(document);
    const sorter = new FindingSorter(snapshot, sentences);

    const replies = this.givens.of(document.turns, instructions, evidence);
    const claims = [...replies].flatMap(([reply, grounds]) => {
      const judged = reply.sentences
        .filter(isClaim)
        .map((sentence) => judge.judge(sentence, grounds.evidence, grounds.given));
      return withinBudget(judged, settings.sensitivity).flatMap((claim) => sorter.sortClaim(claim));
    });
    const context: Context = { document, sentences, instructions, evidence, claims, settings };
    const problems = [...document.problems, ...snapshot.problems].map(observationOf);
    const observations = [...problems, ...observe(context)].filter((observation) => sorter.sort(observation));

    const findings = sorter.findings.sort((a, b) => a.span.start - b.span.start);
    const task = document.declarations.task ?? settings.task ?? inferTask(context, observations);
    const settled = withDocumentFaults(claims, observations, sentences);
    const scores = scoresOf(settled, observations, task, settings);
    const coverage = coverageOf(settled, observations, sentences);
    const gate = gateOf(scores, findings, coverage, settings, previous);
    const { suppressed } = sorter;
    return {
      snapshot,
      tier: 'rules',
      task,
      findings,
      suppressed,
      claims: settled,
      observations,
      scores,
      coverage,
      gate,
    };
  }
}

const observationOf = (problem: Problem): RuleObservation => ({ ...problem, measure: 'form', verdict: 'unchecked' });

function observe(context: Context): RuleObservation[] {
  const observations: RuleObservation[] = [];
  for (const { id, ...rule } of documentRules) {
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

  constructor(
    { document, suppressed }: Snapshot,
    private readonly sentences: readonly Sentence[],
  ) {
    this.document = document;
    this.suppressions = new Suppressions(document, suppressed);
  }

  /** Whether the observation stands. */
  sort(observation: RuleObservation): boolean {
    if (!observation.severity) return true;
    const sentence = sentenceAt(this.sentences, observation.span);
    const finding = findingOf(observation, this.document, sentence);
    const isSuppressed = finding !== undefined && this.suppressions.coversFinding(finding, sentence);
    if (finding) (isSuppressed ? this.suppressed : this.findings).push(finding);
    return !isSuppressed;
  }

  /** A claim whose only faults are suppressed leaves the scores: it was neither supported nor left unchecked. */
  sortClaim(claim: JudgedClaim): JudgedClaim | [] {
    const { sentence } = claim;
    const observations = claim.observations.filter((found) => !found.severity || this.sort(placeIn(sentence, found)));
    if (this.suppressions.coversSentence(sentence)) return [];
    if (observations.length === claim.observations.length) return claim;
    const lostItsFaults = claim.observations.some(isFault) && !observations.some(isFault);
    return lostItsFaults ? [] : { sentence, observations, verdict: verdictOf(observations) };
  }
}

/** A fault of fact that a document rule finds decides its sentence too, and makes it a claim if it was none. */
function withDocumentFaults(
  claims: JudgedClaim[],
  observations: readonly RuleObservation[],
  sentences: readonly Sentence[],
): JudgedClaim[] {
  const faults = observations.filter((observation) => isFault(observation) && dimensionOf(observation.rule) === 'fcs');
  if (!faults.length) return claims;
  const bySentence = new Map(claims.map((claim) => [claim.sentence, claim]));
  for (const fault of faults) {
    const sentence = sentenceAt(sentences, fault.span);
    const claim = sentence && (bySentence.get(sentence) ?? { sentence, observations: [] });
    if (claim) bySentence.set(claim.sentence, { ...claim, verdict: verdictOf([...claim.observations, fault]) });
  }
  return [...bySentence.values()].sort((a, b) => a.sentence.span.start - b.sentence.span.start);
}

/** A checked calculation or inference decides its sentence as much as a source does. */
function coverageOf(
  claims: readonly JudgedClaim[],
  observations: readonly RuleObservation[],
  sentences: readonly Sentence[],
): Coverage {
  const reasoned = new Set(
    observations
      .filter(({ rule, verdict }) => verdict !== 'unchecked' && dimensionOf(rule) === 'rcs')
      .map(({ span }) => sentenceAt(sentences, span)),
  );
  const checked = claims.filter(({ verdict, sentence }) => verdict !== 'unchecked' || reasoned.has(sentence));
  return { checked: checked.length, total: claims.length };
}

function inferTask(
  { document, instructions, evidence, claims }: Context,
  observations: readonly RuleObservation[],
): Task {
  const inferences = observations.filter(({ measure }) => measure === 'logic').length;
  if (inferences >= Math.max(2, claims.length / 2) && !evidence.sources.length) return 'reasoning';
  if (document.kind === 'transcript') return 'dialogue';
  const isAsked = instructions.some(({ sentences }) => sentences.some(({ prose }) => stanceOf(prose) === 'question'));
  return isAsked ? 'qa' : 'general';
}
