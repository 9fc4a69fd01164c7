import * as en from '../en/form';
import { HAN } from '../language';
import { plainOf } from '../literals';
import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/form';
import { CHINESE_INTEGER, chineseValue } from '../zh/numerals';

/** A place in a numbered series. "2.3" is place 3 of the series "2.". */
export interface Place extends Span {
  readonly series: string;
  readonly value: number;
}

const NUMERAL = `\\d{1,2}(?!\\d)|${CHINESE_INTEGER}`;
const HEADING_NUMBERS = [
  `((?:${en.NUMBERED_PARTS}) )(${NUMERAL})(?!\\.\\d)()`,
  `(第 ?)(${NUMERAL})( ?(?:${zh.NUMBERED_PARTS}))`,
  '((?:\\d{1,2}\\.){1,4})(\\d{1,2})(?!\\.?\\d)()',
  `([(（]?)(${NUMERAL})([.、)）])(?!\\d)`,
].map((pattern) => new RegExp(`^${pattern}`));

const valueOf = (numeral: string) => (isNaN(Number(numeral)) ? chineseValue(numeral) : Number(numeral));

export function headingNumberIn(folded: string): Place | undefined {
  const [whole, before = '', numeral = '', after = ''] =
    HEADING_NUMBERS.map((pattern) => pattern.exec(folded)).find(Boolean) ?? [];
  return whole ? { start: 0, end: whole.length, series: before + after, value: valueOf(numeral) } : undefined;
}

type ExhibitKind = keyof typeof en.EXHIBITS;
const KINDS = Object.keys(en.EXHIBITS) as ExhibitKind[];

/** "Table 3", 图 2-1, "Appendix B". */
export interface Exhibit extends Span {
  readonly kind: ExhibitKind;
  /** In one spelling: "3", "2.1", "b". */
  readonly number: string;
  /** It opens the text and a colon or dash follows, as in a caption. */
  readonly isLabel: boolean;
  readonly isInAnotherWork: boolean;
}

const kindPattern = (kind: ExhibitKind) =>
  `((?<![a-z])(?:${en.EXHIBITS[kind]}) |(?:(?<![${HAN}])|(?<=[${zh.BEFORE_EXHIBIT}]))${zh.EXHIBITS[kind]} ?)`;
const EXHIBIT_NUMBER = `\\d{1,2}(?:[.-]\\d{1,2})?(?![\\d%]|[,.]\\d)|[a-h](?![a-z\\d'-])|[一二三四五六七八九十]`;
const EXHIBIT = new RegExp(`(?:${KINDS.map(kindPattern).join('|')})(${EXHIBIT_NUMBER})`, 'g');
const AFTER_LABEL = /^ ?(?:[:：.|—–-]|$)/;
const IN_ANOTHER_WORK = Phrases.of(en.IN_ANOTHER_WORK);
const LOWER_CASE_LETTER = /[a-z]$/;

export const exhibitsOf = perProse((prose): Exhibit[] => {
  const text = plainOf(prose);
  return matchesIn(text, EXHIBIT).flatMap((hit) => {
    const span = { start: hit.index, end: hit.index + hit[0].length };
    const kind = KINDS.find((_, index) => hit[index + 1]);
    const written = hit[KINDS.length + 1] ?? '';
    // "We could figure a way" names no figure.
    if (!kind || LOWER_CASE_LETTER.test(prose.slice(span))) return [];
    const number = written > 'z' ? String(chineseValue(written)) : written.replace('-', '.');
    const isLabel = span.start === 0 && AFTER_LABEL.test(text.slice(span.end, span.end + 2));
    return { ...span, kind, number, isLabel, isInAnotherWork: !!IN_ANOTHER_WORK.startingAt(text, span.end) };
  });
});
