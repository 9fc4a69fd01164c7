import { synonymsOf } from '../text/lexicon';
import { namesOf } from '../text/names';
import { perObject, Prose } from '../text/prose';
import { propositionsOf, type Proposition } from '../text/propositions';
import { hasPronounSubject, isQuestion } from '../text/qualifiers';
import { scratch } from '../text/scratch';
import { contains, overlaps } from '../text/span';
import { contentWordsOf, nearest, SYNONYM, type Word } from '../text/words';
import type { Claim } from './claims';
import type { Evidence } from './evidence';
import { originalOf } from './originals';
import { SentencePassage, type Passage } from './passages';
import { perWording } from './per-wording';

/** A clause of a claim, beside a clause of the evidence that is about the same thing. */
export interface Pair {
  readonly ours: Proposition;
  readonly theirs: Proposition;
  readonly passage: Passage;
  /** The words of what the claim leans on. */
  readonly around: readonly Word[];
  /** The share of our clause that theirs, or at a discount its surroundings, holds. */
  readonly forward: number;
  /** The share of their clause that ours holds. */
  readonly backward: number;
  /** Both together, 0 to 1. */
  readonly fit: number;
}

const PASSAGES = 6;
/** A passage with less than this share of the best one's score is not worth analysing. */
const NEAR_BEST = 0.5;
const IN_SENTENCE = 0.75;
const IN_CONTEXT = 0.6;
const LEAST_FIT = 0.3;
const FORWARD_WEIGHT = 0.7;
const SINGLE_CHARACTER = 0.5;
const LIGHT = 0.3;
const OWN_WORD = 0.6;

/** For each clause of a claim, its pairs, best first. A claim that its only source has word for word has none. */
export const alignmentOf = perObject((claim: Claim): readonly (readonly Pair[])[] => {
  if (claim.evidence.sources.length < 2 && (!claim.evidence.sources.length || originalOf(claim))) return [];
  const around = claim.before.concat(claim.headings).flatMap(contentWordsOf);
  const share = shareIn(claim.evidence);
  return propositionsOf(claim.prose).map((ours) =>
    passagesFor(claim)
      .flatMap((passage) =>
        propositionsOf(passage.prose).flatMap((theirs): Pair | [] => {
          if (!ours.words.some((word) => nearest(word, theirs.words).word)) return [];
          const forward = share(ours.words, theirs, () => [...contextOf(passage), ...subjectFor(theirs, ours)]);
          const backward = share(theirs.words, ours, () => [...around, ...subjectFor(ours, theirs)]);
          const fit = FORWARD_WEIGHT * forward + (1 - FORWARD_WEIGHT) * backward;
          return fit < LEAST_FIT ? [] : { ours, theirs, passage, around, forward, backward, fit };
        }),
      )
      .sort((a, b) => b.fit - a.fit),
  );
});

/** The words of another clause that a pronoun may stand for. */
function subjectFor(clause: Proposition, { frame: { subject }, words }: Proposition): Word[] {
  return subject && hasPronounSubject(clause) ? words.filter((word) => contains(subject, word)) : [];
}

/** The passages that a claim may have been written from: the best for the whole, and for each clause. */
export const passagesFor = ({ prose, evidence }: Pick<Claim, 'prose' | 'evidence'>): readonly Passage[] =>
  evidence.sources.length ? findPassages(prose, evidence) : [];

const findPassages = perWording((prose, evidence: Evidence) => {
  const clauses = propositionsOf(prose);
  const parts = clauses.length > 1 ? clauses.slice(0, PASSAGES).filter(({ words }) => words.length > 1) : [];
  // A passage that says the same of another name shares only the other words.
  const names = namesOf(prose).filter(({ isSure }) => isSure);
  const unnamed = contentWordsOf(prose).filter((word) => !names.some((name) => overlaps(name, word)));
  const found = [
    ...retrieve(evidence, contentWordsOf(prose), PASSAGES),
    ...(names.length && unnamed.length > 1 ? retrieve(evidence, unnamed, PASSAGES / 2) : []),
    ...parts.flatMap(({ words }) => retrieve(evidence, words, PASSAGES / 2)),
  ];
  return [...new Set(found)].filter((passage) => !isQuestion(passage.prose));
});

/** The passages that hold most of these words, or of their synonyms. */
export function retrieve(evidence: Evidence, words: readonly Word[], limit: number): Passage[] {
  const keys = words.flatMap((word, index) => {
    const synonyms = synonymsOf(word.key).filter((key) => evidence.frequency(key) > 0);
    return [...indexKeysOf(word, words[index + 1]), ...synonyms];
  });
  const hits = evidence.search(keys, limit);
  return hits.filter(({ score }) => score >= NEAR_BEST * (hits[0]?.score ?? 0)).map(({ passage }) => passage);
}

/** The index holds Chinese in pairs of characters, also across two words. */
function indexKeysOf(word: Word, next?: Word): string[] {
  if (word.kind !== 'han') return [word.key];
  const run = word.key + (next?.start === word.end && next.kind === 'han' ? next.key.charAt(0) : '');
  return run.length < 2 ? [run] : Array.from(run.slice(1), (_, at) => run.slice(at, at + 2));
}

/** Rare words weigh more. */
function weightOf(word: Word, evidence: Evidence): number {
  const isSingle = word.kind === 'han' && word.key.length === 1;
  return (
    evidence.weight(word.kind === 'han' ? word.key.slice(0, 2) : word.key) *
    (word.isLight ? LIGHT : isSingle ? SINGLE_CHARACTER : 1)
  );
}

/** A word that no source has is the writer's own, and tells little about which passage was used. */
export const tellingWeightOf = (word: Word, evidence: Evidence): number =>
  weightOf(word, evidence) * (evidence.frequency(word.key) ? 1 : OWN_WORD);

/** The weighted share of `words` that is credited. */
export function creditedShare(
  words: readonly Word[],
  weigh: (word: Word) => number,
  credit: (word: Word) => number,
): number {
  let held = 0;
  let total = 0;
  for (const word of words) {
    const weight = weigh(word);
    held += weight * credit(word);
    total += weight;
  }
  return total ? held / total : 0;
}

function shareIn(evidence: Evidence) {
  const weigh = (word: Word) => weightOf(word, evidence);
  return (words: readonly Word[], clause: Proposition, findContext: () => readonly Word[]) => {
    let context: readonly Word[] | undefined;
    return creditedShare(words, weigh, (word) => {
      const near = nearest(word, contentWordsOf(clause.prose));
      if (near.word && near.likeness >= SYNONYM && contains(clause, near.word)) return near.likeness;
      const own = near.word ? Math.max(nearest(word, clause.words).likeness, IN_SENTENCE * near.likeness) : 0;
      return own < IN_CONTEXT && nearest(word, (context ??= findContext())).likeness >= SYNONYM ? IN_CONTEXT : own;
    });
  };
}

/** What a passage may lean on for its subject: the sentence before it, and its headings. */
export function leadsOf(passage: Passage): readonly Prose[] {
  if (!(passage instanceof SentencePassage)) return [];
  const previous = passage.neighbour(-1);
  return [...(previous ? [previous.prose] : []), ...headingsOf(passage.paragraph.headings)];
}

const headingsOf = scratch((headings: readonly string[]) => headings.map((heading) => new Prose(heading)));

export const contextOf = scratch((passage: Passage): readonly Word[] => leadsOf(passage).flatMap(contentWordsOf));
