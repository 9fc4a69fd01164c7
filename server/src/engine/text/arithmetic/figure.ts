import type { Prose } from '../prose';
import type { Quantity } from '../quantity';

/** The parts that words give to the figure beside them. The language data has the words for each. */
export type Cue =
  | ('from' | 'to' | 'versus' | 'earlier' | 'later')
  | ('rise' | 'fall' | 'change' | 'relative' | 'saving' | 'discount' | 'surcharge')
  | ('of' | 'within' | 'rate' | 'share' | 'breakdown' | 'others' | 'side' | 'respective')
  | ('total' | 'plus' | 'minus' | 'again' | 'rest' | 'average' | 'split' | 'at' | 'scale' | 'becomes')
  | ('same' | 'is' | 'outcome' | 'measure');

/** What a rate is for: "per night", "each", 每箱. */
export interface Per {
  /** The counted thing, as in `Figure.nouns`. Empty for "each". */
  readonly nouns: readonly string[];
  /** Set where it is a unit, such as an hour. */
  readonly unit?: Quantity['unit'];
}

/** An amount, with what its sentence says about its part in a calculation. */
export interface Figure extends Quantity {
  readonly prose: Prose;
  /** The dimension of its unit, or `count`. Only figures of one kind add up. */
  readonly kind: string;
  /** What it counts: stems in English; the measure word and the characters after it in Chinese. */
  readonly nouns: readonly string[];
  readonly per: readonly Per[];
  readonly clause: number;
  /** The cues in its clause since the figure before it. */
  readonly before: ReadonlySet<Cue>;
  /** The cues just after it. */
  readonly after: ReadonlySet<Cue>;
  /** The words of those stretches that are no cue. Without any, the clause is still about the figures before it. */
  readonly subject: readonly string[];
  /** How it is joined to the figure before it, where nothing but a noun and the joint lie between them. */
  readonly joint?: 'bracket' | 'colon' | 'list' | 'words';
  /** Its clause names a date or a period. */
  readonly isDated: boolean;
  /** It can be calculated with, but the formula rules judge it, or its wording cannot be corrected. */
  readonly isGiven: boolean;
  /** The verb just before it, or before its "from", says that something went up or down. */
  readonly trend?: 'rise' | 'fall';
  /** How the sentence says that the figure before it compares with it. */
  readonly comparison?: '>' | '<';
}

export const hasCue = ({ before, after }: Figure, ...cues: Cue[]): boolean =>
  cues.some((cue) => before.has(cue) || after.has(cue));

export const follows = ({ before }: Figure, ...cues: Cue[]): boolean => cues.some((cue) => before.has(cue));

export const isBare = ({ subject }: Figure): boolean => subject.length === 0;

/** A percentage, a number of points or a multiple: it measures other figures. */
export const isRatio = ({ kind }: Figure): boolean => kind === 'percent' || kind === 'points' || kind === 'multiple';
