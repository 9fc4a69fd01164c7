import type { Sentence } from '../documents/document';
import { isClaim } from '../evidence/claims';
import { placeIn, sentencesUnderCheck, type JudgedClaim, type RuleObservation } from '../rules/rule';
import { groupBy } from '../text/collections';
import type { Reference, TextFile } from '../text/reference';
import { overlaps, slice } from '../text/span';
import type { Snapshot } from './checker';
import { verdictOf } from './claim-judge';
import { dimensionOf, isFault } from './findings';

/** What a model observed of one sentence. Spans are in its Prose. */
export interface ReviewedSentence {
  readonly sentence: Sentence;
  readonly observations: readonly RuleObservation[];
}

/** What still holds of a review, by the sentences of the version at hand. */
export type Said = ReadonlyMap<Sentence, readonly RuleObservation[]>;

/**
 * What models have said of a text, kept apart from the rules' results. It holds on to sentences by their words, so it
 * moves with the text, and has nothing to say of a sentence that was touched.
 */
export class Reviewed {
  private readonly observations: ReadonlyMap<Sentence, readonly RuleObservation[]>;
  private readonly byWords: ReadonlyMap<string, readonly Sentence[]>;

  constructor(
    private readonly original: Snapshot,
    reviewed: readonly ReviewedSentence[],
  ) {
    this.observations = new Map(reviewed.map(({ sentence, observations }) => [sentence, observations]));
    const turns = new Set(reviewed.map(({ sentence }) => sentence.turn));
    this.byWords = groupBy(
      [...turns].flatMap(({ sentences }) => sentences),
      wordsOf,
    );
  }

  in(snapshot: Snapshot): Said {
    const holding = new Map<Sentence, RuleObservation[]>();
    const stillHolds = this.renewer(snapshot);
    for (const [words, copies] of groupBy(sentencesUnderCheck(snapshot.document), wordsOf)) {
      const originals = this.byWords.get(words);
      for (const [original, sentence] of originals ? paired(originals, copies) : []) {
        const observations = this.observations.get(original);
        if (observations) holding.set(sentence, observations.flatMap(stillHolds));
      }
    }
    return holding;
  }

  /** An observation lapses with its evidence; one that found none, as soon as the sources change. */
  private renewer({ document, evidence, instructions, settings }: Snapshot) {
    const files = [...evidence.sources, ...instructions.map(({ file }) => file), document];
    const byPath = groupBy<TextFile, string>(files, ({ path }) => path);
    return (observation: RuleObservation): RuleObservation | [] => {
      const { rule, evidence: references = [] } = observation;
      if (settings.disabledRules.includes(rule)) return [];
      if (!references.length)
        return dimensionOf(rule) === 'fcs' && evidence !== this.original.evidence ? [] : observation;
      const renewed = references.flatMap((reference) => refound(reference, byPath.get(reference.file.path) ?? []));
      return renewed.length === references.length ? { ...observation, evidence: renewed } : [];
    };
  }
}

/** A model adds to what the rules found. It can settle a claim that they left open, but never clears a fault. */
export function refined(claim: JudgedClaim, said?: readonly RuleObservation[]): JudgedClaim {
  if (!said) return claim;
  const ofFact = said.filter(({ rule }) => dimensionOf(rule) === 'fcs');
  const faults = claim.observations.filter(isFault);
  const added = ofFact.filter((found) => (found.severity ? !repeats(found, faults) : claim.verdict === 'unchecked'));
  const settles = added.some(({ verdict }) => verdict === 'supported');
  const kept = claim.observations.filter(
    ({ measure, verdict, severity }) => !settles || measure !== 'statement' || verdict !== 'unchecked' || severity,
  );
  const observations = [...kept, ...added];
  return added.length ? { ...claim, observations, verdict: verdictOf(observations) } : claim;
}

/** The model's findings that are on no claim, or of another dimension, unless a rule has them already. */
export function otherFindings(
  said: Said,
  sentences: readonly Sentence[],
  ofRules: readonly RuleObservation[],
): RuleObservation[] {
  const faults = ofRules.filter(isFault);
  return sentences.flatMap((sentence) =>
    (said.get(sentence) ?? [])
      .filter(({ rule, severity }) => severity && (dimensionOf(rule) !== 'fcs' || !isClaim(sentence)))
      .map((observation) => placeIn(sentence, observation))
      .filter((observation) => !repeats(observation, faults)),
  );
}

const repeats = ({ rule, span }: RuleObservation, faults: readonly RuleObservation[]) =>
  faults.some((fault) => dimensionOf(fault.rule) === dimensionOf(rule) && overlaps(fault.span, span));

/** A cell says something else once its row or column is renamed. */
function wordsOf({ prose, cell, block }: Sentence): string {
  if (!cell) return prose.text;
  return (
    [block.rows?.[cell.row]?.[0], block.rows?.[0]?.[cell.column]].map((label) => label?.prose.text).join() + prose.text
  );
}

/** Copies of one sentence keep their order. If one was added or removed, their surroundings must tell which is which. */
function paired(originals: readonly Sentence[], copies: readonly Sentence[]): [Sentence, Sentence][] {
  if (originals.length === copies.length)
    return originals.map((original, index) => [original, copies[index] ?? original]);
  const [before, now] = [groupBy(originals, settingOf), groupBy(copies, settingOf)];
  return [...before].flatMap(([setting, [original, other]]) => {
    const [copy, rival] = now.get(setting) ?? [];
    return original && copy && !other && !rival ? [[original, copy] as [Sentence, Sentence]] : [];
  });
}

const settingOf = ({ block, turn, index }: Sentence) =>
  [block.heading?.sentences[0], turn.sentences[index - 1]].map((near) => near?.prose.text).join('\n');

function refound(reference: Reference, versions: readonly TextFile[]): Reference | [] {
  const { file: old, span, quote } = reference;
  if (versions.includes(old)) return reference;
  const words = slice(old.text, span);
  for (const file of versions) {
    const moved = span.start + file.text.length - old.text.length;
    const start =
      [span.start, moved].find((at) => at >= 0 && file.text.startsWith(words, at)) ?? file.text.indexOf(words);
    const isSamePlace = start === span.start;
    if (start >= 0)
      return { ...(isSamePlace ? reference : { quote }), file, span: { start, end: start + words.length } };
  }
  return [];
}
