import * as en from '../en/arithmetic';
import { HAN_CHARACTER } from '../language';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import * as zh from '../zh/arithmetic';
import type { Figure } from './figure';

/** What a row or column holds, by its label. `other` is a figure that never adds up, such as a median or a rank. */
export type Label =
  | ('total' | 'subtotal' | 'average' | 'part' | 'deduction')
  | ('share' | 'percent' | 'quantity' | 'price' | 'amount' | 'change' | 'other');

const LABELS = new Phrases(en.LABELS, zh.LABELS);
const OVERLAPS = Phrases.of(en.OVERLAPS, zh.OVERLAPS);
const ROUNDING_NOTES = Phrases.of(en.ROUNDING_NOTES, zh.ROUNDING_NOTES);

const NO_VALUE = /^(?:[-–—/]*|n\/?a|none|nil|free|included|无|免费)$/;
const AROUND_A_VALUE = /^[ +~≈约▲▼↑↓]*(?:about |approx\.? )?(\()?$/;
const AFTER_A_VALUE = /^\)?[ *†]*(?:\/? ?[a-z]{1,12}|\/?\p{Script=Han}{1,3})?(?: ?[(（][^()（）]{1,40}[)）])?$/u;
const LEADING_WORDS = /^(?:(?:estimated|monthly|annual|yearly|weekly|daily|project|order|the|grand) ){0,2}$/;
const LINE_LABEL = /^[^:：=]{1,60}(?=[:：=])/;
const FOUR_DIGITS = /^\d{4}$/;
const LABELLED_LINE = /^[^:：]{1,60}[:：].{0,40}[^.。]$/;
const NOTE = /[(（].*/;
const ALPHANUMERIC = /[a-z\d]/;
const PART_BREAKS = [';', '；', ', while ', ', whereas ', ', but ', ', and ', '，而'];
const MAX_LABEL = 60;

export const labelsOf = perProse(
  ({ folded }): ReadonlySet<Label> => new Set(LABELS.findAll(folded.slice(0, MAX_LABEL)).map(({ value }) => value)),
);

/** What a row's label opens with, or in Chinese ends with: "Total cost" and 费用合计 are totals, "Cost of total care" is not. */
export const rowLabelOf = perProse(({ folded }): Label | 'item' => {
  const text = (LINE_LABEL.exec(folded)?.[0] ?? folded).slice(0, MAX_LABEL);
  const found = LABELS.findAll(text).find(({ start, end, value }) => {
    const isWord = text.slice(start, end) !== 'all' || text.split(' ').length <= 2;
    const isPlaced = LEADING_WORDS.test(text.slice(0, start)) || end === text.length || HAN_CHARACTER.test(text);
    return (
      isWord && isPlaced && !/other/.test(text) && ['total', 'subtotal', 'average', 'part', 'deduction'].includes(value)
    );
  });
  return found?.value ?? 'item';
});

/** A cell's one figure; `blank` for a dash or nothing; `text` for all else. Accounts put a negative amount in brackets. */
export const cellValueOf = perProse((prose): Quantity | 'blank' | 'text' => {
  const { folded } = prose;
  if (NO_VALUE.test(folded)) return 'blank';
  const [first] = folded.length > MAX_LABEL ? [] : quantitiesOf(prose);
  const opening = first && AROUND_A_VALUE.exec(folded.slice(0, first.start));
  if (!first || !opening || first.role !== 'amount' || !AFTER_A_VALUE.test(folded.slice(first.end))) return 'text';
  return opening[1] ? { ...first, value: -first.value } : first;
});

/** A cell such as 1970, which by itself reads as a year, taken as an amount. */
export const yearAsAmount = perProse(({ text, whole }): Quantity | undefined => {
  if (!FOUR_DIGITS.test(text)) return undefined;
  const amount = { ...whole, value: Number(text), step: 1 };
  return { ...amount, numeral: { ...amount, form: 'digits' }, scale: 1, role: 'amount' };
});

/** "Rent: $1,200", on a line of its own. */
export const isLabelledLine = perProse(({ folded }) => LABELLED_LINE.test(folded));

/** Whether the figure's part of its sentence names a row or column by its label. */
export function namesLabel(figure: Figure, { folded }: Prose): boolean {
  const name = folded.replace(NOTE, '').trim();
  const { folded: text } = figure.prose;
  const from = Math.max(...PART_BREAKS.map((mark) => text.lastIndexOf(mark, figure.start)), 0);
  const to = Math.min(
    ...PART_BREAKS.map((mark) => text.indexOf(mark, figure.end)).filter((at) => at >= 0),
    text.length,
  );
  const at = name.length > 1 ? text.slice(0, to).indexOf(name, from) : -1;
  return (
    at >= 0 && !(ALPHANUMERIC.test(name) && ALPHANUMERIC.test(text.charAt(at - 1) + text.charAt(at + name.length)))
  );
}

export const allowsOverlap = perProse(({ folded }) => OVERLAPS.find(folded) !== undefined);

export const mentionsRounding = perProse(({ folded }) => ROUNDING_NOTES.find(folded) !== undefined);
