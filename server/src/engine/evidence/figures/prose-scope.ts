import { groupBy } from '../../text/collections';
import { NEARNESS, type Weights } from '../../text/figures/surroundings';
import { isGeneric, ACTUAL, EARLIER, isPeriod } from '../../text/figures/tags';
import { baseValue } from '../../text/quantity';
import { perObject } from '../../text/prose';
import type { Evidence } from '../evidence';
import { type Passage } from '../passages';
import { convert, operandOf, spread, sumOf, type Fact } from './facts';
import type { Mention } from './mentions';
import { factsIn, type ProseFact } from './prose-facts';
import type { Candidate, Group, Named, Pair, Scope } from './scope';

interface ProseCandidate extends Candidate {
  readonly fact: ProseFact;
}

/** Fits are doubled to stand beside those of table cells, which have a row and a column to name. */
const FULL_FIT = 2;
const FIT = { sure: 1, likely: 0.6, margin: 0.2, rivalMargin: 0.6 };
const PERIOD = { same: 0.3, other: -0.6, role: -0.3 };
/** A word that the sources never use says little about which of their figures is meant. */
const UNKNOWN_WORD_SHARE = 0.4;
const MAX_SPREAD = 12;
const TRIPLES_AMONG = 7;
const SUBJECTS = 5;
const PARTNERS = 14;
const PREFERENCE = { baseline: 0.7, sentence: 0.35, anchored: 0.8 };

export class ProseScope implements Scope {
  readonly candidates: readonly ProseCandidate[];

  constructor(
    passages: readonly Passage[],
    private readonly mention: Mention,
    private readonly evidence: Evidence,
    handicap: number,
  ) {
    const fitOf = this.fitter(
      mention.subject,
      mention.isBaseline || (mention.subject.get(EARLIER) ?? 0) >= NEARNESS.beside,
    );
    this.candidates = passages
      .flatMap(factsIn)
      .map((fact) => ({ fact, fit: fitOf(fact) - handicap }))
      .sort((a, b) => b.fit - a.fit);
  }

  named(admits: (fact: Fact) => boolean): Named | undefined {
    const [best, ...rest] = this.candidates.filter(({ fact }) => admits(fact));
    const next = rest.find(({ fact }) => fact.written !== best?.fact.written);
    if (!best || best.fit < FIT.likely || (next && next.fit > best.fit - FIT.margin)) return undefined;
    return { ...best, certainty: best.fit >= FIT.sure && !this.mayBeAnother(best.fact) ? 'sure' : 'likely' };
  }

  /** "The meeting starts" and "the lecture starts" share one word, and each names a thing that the other does not. */
  private mayBeAnother({ about }: ProseFact): boolean {
    const { subject } = this.mention;
    const wordsOf = (weights: Weights) =>
      [...weights].flatMap(([key, nearness]) => (nearness >= NEARNESS.leading && /^\p{L}+$/u.test(key) ? key : []));
    const [ours, theirs] = [wordsOf(subject), wordsOf(about)];
    return (
      ours.filter((key) => about.has(key)).length < 2 &&
      ours.some((key) => !this.evidence.frequency(key)) &&
      theirs.some((key) => !subject.has(key))
    );
  }

  rival(found: Fact, admits: (fact: Fact) => boolean): Named | undefined {
    const named = this.named((fact) => fact === found || admits(fact));
    if (!named) return undefined;
    const isBeside = ({ about }: Fact, key: string) => (about?.get(key) ?? 0) >= NEARNESS.leading;
    const ownWords = [...this.mention.subject].flatMap(([key, nearness]) => (nearness >= NEARNESS.leading ? key : []));
    if (ownWords.some((key) => isBeside(found, key) && !isBeside(named.fact, key))) return undefined;
    const [ours, theirs] = [found.amount, named.fact.amount];
    if (ours && theirs && spread(baseValue(ours), baseValue(theirs)) > MAX_SPREAD) return undefined;

    const lead = named.fit - (this.candidates.find(({ fact }) => fact === found)?.fit ?? 0);
    // Counts of one kind of thing share their noun, which makes any of them look like the one meant.
    const isCount = Boolean(found.counted?.length) && !ours?.unit;
    const needed = FIT.rivalMargin + FIT.margin * (Number(named.certainty !== 'sure') + 2 * Number(isCount));
    return lead < needed ? undefined : { ...named, certainty: lead >= FIT.sure ? named.certainty : 'likely' };
  }

  namesPeriodOf({ about = new Map() }: Fact): boolean {
    return [...about.keys()].every((key) => !isPeriod(key) || this.mention.subject.has(key));
  }

  pairs(): Pair[] {
    const { anchors, baseline } = this.mention;
    const amounts = this.candidates.filter(({ fact }) => fact.amount);
    // Against another period, the baseline is the same thing as the subject.
    const isPeriodNamed = [...baseline.keys()].some((key) => key.includes(':'));
    const sameThing = isPeriodNamed ? [...this.mention.subject].filter(([key]) => !isPeriod(key)) : [];
    const asBaseline = perObject(this.fitter(new Map([...sameThing, ...baseline]), !isPeriodNamed));
    const isAnchor = ({ fact }: ProseCandidate) => anchors.includes(fact);
    return amounts
      .filter((candidate, rank) => rank < SUBJECTS || isAnchor(candidate))
      .flatMap((subject) =>
        amounts
          .filter(
            (other, rank) =>
              other !== subject && (rank < PARTNERS || isAnchor(other) || other.fact.passage === subject.fact.passage),
          )
          .map((other): Pair => {
            const isSameSentence = other.fact.passage === subject.fact.passage;
            const isSeries = isSameSentence && this.baselineOf(subject.fact) === other.fact;
            const fit = subject.fit + (isAnchor(subject) ? PREFERENCE.sentence : 0);
            const preference = Math.max(
              isSeries ? PREFERENCE.baseline : isSameSentence ? PREFERENCE.sentence : 0,
              isAnchor(other) ? PREFERENCE.anchored - (isSeries ? 0 : PREFERENCE.sentence) : 0,
              asBaseline(other.fact) / FULL_FIT,
              other.fit / FULL_FIT / 2,
            );
            const isNamed =
              asBaseline(other.fact) >= FIT.likely && asBaseline(other.fact) > asBaseline(subject.fact) + FIT.margin;
            const certainty =
              !(isSeries || isNamed) || fit < FIT.likely ? undefined : fit >= FIT.sure ? 'sure' : 'likely';
            const kind = isSeries ? 'series' : isNamed ? 'peer' : 'other';
            return {
              subject: operandOf(subject.fact),
              other: operandOf(other.fact),
              kind,
              isSubjectSure: subject.fit >= FIT.sure && isAnchor(other),
              isOriented: isSeries || isNamed,
              isBackwards: isSameSentence && this.baselineOf(other.fact) === subject.fact,
              fit: fit + Math.min(1, preference) - PREFERENCE.baseline,
              certainty,
            };
          }),
      );
  }

  /** Like amounts of one sentence, of one paragraph, of all that was retrieved, or any three of the likeliest. */
  groups(): Group[] {
    const amounts = this.candidates.filter(({ fact }) => fact.amount && !fact.isBaseline && !fact.trend);
    const ways = [
      ({ passage }: ProseFact) => passage.index,
      ({ passage }: ProseFact) => passage.paragraph.start,
      () => 0,
    ];
    const dimensionOf = ({ fact }: ProseCandidate) => fact.amount?.unit?.dimension ?? '';
    const byPlace = ways.flatMap((placeOf) => [
      ...groupBy(amounts, (each) => `${placeOf(each.fact)} ${dimensionOf(each)}`).values(),
    ]);
    const triples = [...groupBy(amounts, dimensionOf).values()].flatMap((like) =>
      like
        .slice(0, TRIPLES_AMONG)
        .flatMap((a, i, few) => few.slice(i + 1).flatMap((b, j) => few.slice(i + j + 2).map((c) => [a, b, c]))),
    );
    return [...byPlace, ...triples].flatMap((group, index) => {
      const sum = group.length > 1 ? sumOf(group.map(({ fact }) => fact)) : undefined;
      return sum ? { sum, fit: (group[0]?.fit ?? 0) - (index < byPlace.length ? 0 : PREFERENCE.sentence) } : [];
    });
  }

  counts(): number[] {
    return [];
  }

  /** The earlier value that a sentence gives beside this one: "from 750 to 720", "62% (2025: 50%)". */
  private baselineOf(fact: ProseFact): ProseFact | undefined {
    const { amount } = fact;
    if (!amount || fact.isBaseline || fact.trend) return undefined;
    const all = factsIn(fact.passage).filter((other) => other.amount && !other.trend);
    const at = all.indexOf(fact);
    const yearOf = ({ about }: ProseFact) =>
      Number([...about].find(([key, weight]) => key.startsWith('@year:') && weight >= NEARNESS.leading)?.[0].slice(6));
    const isEarlier = (other: ProseFact | undefined) =>
      other?.amount &&
      (other.isBaseline || yearOf(other) < yearOf(fact)) &&
      convert(other.amount, amount.unit) !== undefined &&
      (other.amount.unit?.dimension === 'percent') === (amount.unit?.dimension === 'percent');
    const [before, after] = [all[at - 1], all[at + 1]];
    const isBeforeTaken = all[at - 2] !== undefined && all[at - 2]?.isBaseline === false && isEarlier(after);
    return isEarlier(before) && !isBeforeTaken ? before : isEarlier(after) ? after : undefined;
  }

  /** The share of what the mention says, by nearness and rarity, that is also said around a fact. */
  private fitter(weights: Weights, isBaseline: boolean): (fact: ProseFact) => number {
    const words = [...weights]
      .filter(([key]) => !isPeriod(key) && key !== ACTUAL && !key.startsWith('~') && Number.isNaN(Number(key)))
      .map(([key, nearness]) => {
        if (isGeneric(key)) return { key, weight: 0 };
        const isConcept = key.startsWith('=');
        const rarity = isConcept ? 1 : this.evidence.frequency(key) ? this.evidence.weight(key) : UNKNOWN_WORD_SHARE;
        return { key, weight: rarity * nearness ** 3 };
      });
    const total = Math.max(
      1,
      words.reduce((sum, { weight }) => sum + weight, 0),
    );
    const dated = [...weights].filter(([key]) => key.includes(':'));
    const periodsOf = (isNear: boolean) =>
      dated.flatMap(([key, nearness]) => (nearness > NEARNESS.trailing === isNear ? key : []));
    const [periods, distant] = [periodsOf(true), periodsOf(false)];
    return ({ about, isBaseline: isEarlier, date }) => {
      const shared = words.reduce((sum, { key, weight }) => sum + weight * (about.get(key) ?? 0) ** 2, 0);
      const period = date ? 0 : periodFit(periods, about) || periodFit(distant, about) * NEARNESS.previousSentence;
      return (
        (FULL_FIT * shared) / total + period + (isEarlier !== isBaseline && period <= 0 && !date ? PERIOD.role : 0)
      );
    };
  }
}

/** For each part of a date that both give, whether the nearest one around the fact is among those wanted. */
function periodFit(wanted: readonly string[], about: Weights): number {
  if (!wanted.length) return 0;
  let fit = 0;
  for (const [part, keys] of groupBy(wanted, (key) => key.slice(0, key.indexOf(':')))) {
    let nearest = 0;
    for (const [key, nearness] of about) if (key.startsWith(part)) nearest = Math.max(nearest, nearness);
    if (nearest > NEARNESS.trailing) fit += keys.some((key) => about.get(key) === nearest) ? PERIOD.same : PERIOD.other;
  }
  return Math.max(PERIOD.other, Math.min(PERIOD.same, fit));
}
