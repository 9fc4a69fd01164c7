import * as en from '../en/figures';
import { Phrases } from '../phrases';
import { type Prose } from '../prose';
import { type Span } from '../span';
import { UNITS, type Unit } from '../units';
import * as zh from '../zh/figures';

/** How a figure relates to the data: as a value that stands there, or as one worked out from it. */
export type Relation = 'level' | 'change' | 'share' | 'total' | 'mean' | 'per';
const RATE_LEADS = Phrases.of(en.RATE_LEADS);
const PER = Phrases.of(en.PER, zh.PER);
const COUNTED_NOUN = /^ [a-z]+s\b/;
const RATE_WORDS = new Phrases(en.RATE_WORDS, zh.RATE_WORDS);

export const RELATIONS = new Phrases(en.RELATIONS, zh.RELATIONS);

/** What a figure is counted against: the month in "£640 a month", the 斤 in 每斤8元. */
export function rateOf({ folded }: Prose, figure: Span, stretch: Span): Unit | undefined {
  const nounEnd = figure.end + (COUNTED_NOUN.exec(folded.slice(figure.end, figure.end + 20))?.[0].length ?? 0);
  const lead = RATE_LEADS.startingAt(folded, figure.end) ?? RATE_LEADS.startingAt(folded, nounEnd);
  return (lead && UNITS.startingAt(folded, lead.end)?.value) ?? rateIn(folded, stretch);
}

/** "Monthly", "per kg" or 每斤 anywhere in a stretch of folded text. */
export function rateIn(folded: string, within: Span): Unit | undefined {
  const word = RATE_WORDS.find(folded, within);
  const lead = PER.find(folded, within);
  return (lead && UNITS.startingAt(folded, lead.end)?.value) ?? (word && UNITS.get(word.value));
}

/** Whether a stretch speaks of a share or a rate, and not of plain amounts. */
export const isAboutRatio = ({ folded }: Prose, stretch: Span): boolean =>
  RELATIONS.findAll(folded, stretch).some(({ value }) => value === 'per' || value === 'share');

/** Whether a stretch speaks of an amount for each of something. */
export const isAboutRate = ({ folded }: Prose, stretch: Span): boolean =>
  RELATIONS.findAll(folded, stretch).some(({ value }) => value === 'per');
