import * as en from '../en/instructions/forms';
import { englishNumerals } from '../en/numerals';
import { HAN_CHARACTER } from '../language';
import { Phrases } from '../phrases';
import type { Span } from '../span';
import * as zh from '../zh/instructions/forms';
import { chineseValue } from '../zh/numerals';
import type { Range } from './constraint';
import type { Hit } from './cue';
import { FORM, type Clause } from './wording';

export type Bound = 'atMost' | 'atLeast' | 'under' | 'over' | 'about' | 'exactly' | 'only';

const BOUNDS = new Phrases(en.BOUNDS, zh.BOUNDS);
const TRAILING_BOUNDS = new Phrases(en.TRAILING_BOUNDS, zh.TRAILING_BOUNDS);
const OPPOSITES: Partial<Record<Bound, Bound>> = { over: 'atMost', under: 'atLeast' };
const FREQUENCIES: Record<string, number> = { one: 1, single: 1, 'a single': 1, once: 1, twice: 2, thrice: 3 };
/** "Limit" and 最多 govern a number some words on; "about" and "over" only the one right after them. */
const REACH: Record<Bound, number> = { atMost: 45, atLeast: 14, under: 12, over: 1, about: 1, exactly: 4, only: 4 };
const PAUSE = /^(?: long| in length| total| in total)?,?/;

export function numberOf(text: string): number {
  if (HAN_CHARACTER.test(text)) return chineseValue(text);
  return FREQUENCIES[text] ?? englishNumerals(text)[0]?.value ?? Number(text.replaceAll(',', ''));
}

/** The range that an amount stands for, given the words around it. `end` is where its unit ends. */
export function rangeOf(clause: Clause, amount: Hit, end: number): Range & { readonly bound?: Bound } {
  const low = numberOf(amount.parts.low?.text ?? '');
  if (amount.parts.high) return { min: low, max: numberOf(amount.parts.high.text), bound: 'exactly' };
  const bound = boundAfter(clause.text, amount.end) ?? boundAfter(clause.text, end) ?? boundBefore(clause, amount);
  if (bound === 'atMost') return { min: 0, max: low, bound };
  if (bound === 'under') return { min: 0, max: low - 1, bound };
  if (bound === 'atLeast') return { min: low, max: Infinity, bound };
  if (bound === 'over') return { min: low + 1, max: Infinity, bound };
  return { min: low, max: low, bound, isLoose: bound === 'about' };
}

/** "At least twice", "3 times", 三次: the first such amount in `within`. */
export function frequencyIn(clause: Clause, within: Span): Range | undefined {
  for (const amount of FORM.AMOUNT.findAll(clause.text)) {
    if (amount.start < within.start || amount.end > within.end) continue;
    const times = FORM.TIMES.find(clause.text.slice(amount.end));
    if (times || ['once', 'twice', 'thrice'].includes(amount.text)) {
      const { min, max } = rangeOf(clause, amount, amount.end + (times?.end ?? 0));
      return { min, max };
    }
  }
  return undefined;
}

function boundAfter(text: string, offset: number): Bound | undefined {
  const found = TRAILING_BOUNDS.startingAt(text, offset + (PAUSE.exec(text.slice(offset))?.[0].length ?? 0));
  // In "3 paragraphs, at least 200 words" the bound belongs to the next number.
  const next = found && FORM.AMOUNT.find(text.slice(found.end));
  return next && next.start <= ' of '.length ? undefined : found?.value;
}

function boundBefore({ text, negation }: Clause, amount: Span): Bound | undefined {
  const previous = FORM.AMOUNT.findAll(text.slice(0, amount.start)).at(-1);
  const found = BOUNDS.findAll(text, { start: previous?.end ?? 0, end: amount.start }).findLast(
    ({ end, value }) => amount.start - end <= REACH[value],
  );
  const isNegated = found && negation && negation.end <= found.start;
  return isNegated ? (OPPOSITES[found.value] ?? found.value) : found?.value;
}
