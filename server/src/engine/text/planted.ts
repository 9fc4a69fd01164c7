import { defineMessages, render, type Locale } from './message';
import type { Span } from './span';

/** An edit that makes a text wrong on purpose, to see whether a reviewer notices. */
export interface PlantedFault {
  readonly span: Span;
  readonly text: string;
}

const say = defineMessages('probe', {
  sum: {
    en: ' The first batch has {a} items and the second has {b}, which makes {total} items in all.',
    zh: '第一批有{a}件，第二批有{b}件，两批合计{total}件。',
  },
});

const LEADING_DIGIT = /[1-9]/;
const FAR = 4;

/** Moves the first digit of a figure so far that no rounding explains it. */
export function wrongFigure(written: string, at: number): PlantedFault | undefined {
  const { 0: digit, index = 0 } = LEADING_DIGIT.exec(written) ?? {};
  if (!digit) return undefined;
  return { span: { start: at + index, end: at + index + 1 }, text: String(((Number(digit) + FAR) % 9) + 1) };
}

/** A sentence that needs no evidence to be seen as wrong. `seed` varies its numbers from text to text. */
export function wrongSum(at: number, locale: Locale, seed: number): PlantedFault {
  const [a, b] = [11 + (seed % 17), 21 + (seed % 13)];
  return { span: { start: at, end: at }, text: render(say.sum({ a, b, total: a + b + 40 }), locale) };
}
