import * as en from '../en/counts';
import { HAN_CHARACTER } from '../language';
import { BLANK, blankOut, plainOf } from '../literals';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { contains, slice, type Span } from '../span';
import * as zh from '../zh/counts';
import { PARTIAL, type Announcement } from './announcements';

/** Items in running text. "A, B and C and D" can be cut in more than one way, so their number is a range. */
export interface Series extends Span {
  readonly fewest: number;
  readonly most: number;
}

const OPENERS = Phrases.of(en.LIST_OPENERS, zh.LIST_OPENERS);
const CONJUNCTIONS = Phrases.of(en.CONJUNCTIONS, zh.CONJUNCTIONS);
const TRAILERS = Phrases.of(en.TRAILERS, zh.TRAILERS);
const OPENING_MARK = /^ ?([:：(（]|—+|– |- )/;
const CLOSING_MARKS: Readonly<Record<string, RegExp>> = { '(': /\)/, '（': /）/, '—': /—/, '–': / – /, '-': / - / };
const ASIDE = /\([^()]{0,200}\)|（[^（）]{0,200}）|“[^“”]{0,200}”|"[^"]{0,200}"|《[^《》]{0,200}》/g;
const DIGIT = /\d/;
const SEMICOLON = /[;；]/;
const COMMA = /[,，]/;
const SEPARATORS = /[,;，；、]/;
const SERIES_BEFORE = /(?:[^，。：；、]{1,12}、){1,20}[^，。：；、]{1,16}$/;
/** How far from the noun a colon may stand: "three reasons for the delay: ...". */
const REACH = 40;
const MAX_ITEM_LENGTH = { en: 60, zh: 16 };
const MAX_SERIES_LENGTH = 600;

/** The items that a sentence itself gives for its count: after a colon, dash or bracket, or before it in Chinese. */
export function seriesFor(prose: Prose, announcement: Announcement): Series | undefined {
  const text = blankOut(plainOf(prose), momentsOf(prose));
  const span = spanAfter(text, announcement);
  if (!span) return seriesBefore(text, announcement);
  if (span.end - span.start > MAX_SERIES_LENGTH || PARTIAL.find(text, { ...span, start: announcement.end })) return;
  // "Five people: two nurses and three doctors".
  const parts = quantitiesOf(prose).filter((figure) => contains(span, figure) && figure.role === 'amount');
  const words = slice(blankOut(text, parts), span).replace(ASIDE, BLANK);
  const range = rangeOf(words);
  const extra = parts.reduce((sum, { value, unit }) => sum + (unit ? 0 : value - 1), 0);
  return range && { ...span, fewest: range.fewest, most: range.most + Math.max(0, extra) };
}

function spanAfter(text: string, { end, isListed }: Announcement): Span | undefined {
  const colon = isListed ? text.slice(end, end + REACH).search(/[:：]/) : -1;
  const isClear = colon > 0 && !SEPARATORS.test(text.slice(end, end + colon));
  const at = isClear ? end + colon : end;
  const [opening, mark = ''] = OPENING_MARK.exec(text.slice(at, at + 4)) ?? [];
  const start = opening ? at + opening.length : OPENERS.startingAt(text, end)?.end;
  if (start === undefined) return undefined;
  const closing = CLOSING_MARKS[mark.charAt(0)];
  const length = closing ? text.slice(start).search(closing) : -1;
  return { start, end: length < 0 ? text.length : start + length };
}

/** 北京、上海、广州三个城市. */
function seriesBefore(text: string, { start }: Announcement): Series | undefined {
  const words = SERIES_BEFORE.exec(text.slice(Math.max(0, start - REACH * 3), start))?.[0];
  const range = words && !DIGIT.test(words) && rangeOf(words);
  if (!range) return undefined;
  const items = words.split('、');
  const isCutShort = words.endsWith(zh.AND_OTHERS);
  // A long last item holds a verb, and the count is that verb's object.
  const last = items.at(-1)?.split(new RegExp(CONJUNCTIONS.pattern)).at(-1) ?? '';
  const usual = Math.max(...items.slice(1, -1).map(({ length }) => length), 2);
  if (range.fewest < 3 || (!isCutShort && last.length > usual)) return undefined;
  return { start: start - words.length, end: start, fewest: range.fewest, most: isCutShort ? Infinity : range.most };
}

function rangeOf(words: string): Pick<Series, 'fewest' | 'most'> | undefined {
  const cut = (text: string, by: RegExp | string) => text.split(by).filter((item) => item.trim().length > 0);
  if (SEMICOLON.test(words)) {
    const items = cut(words, SEMICOLON);
    const [head = ''] = items;
    const isAfterthought = items.length === 2 && SEPARATORS.test(head);
    return isAfterthought ? undefined : { fewest: items.length, most: items.length };
  }
  if (!HAN_CHARACTER.test(words)) return englishRange(cut(words, COMMA));
  const [head = '', ...tail] = cut(words, COMMA);
  if (tail.some((clause) => clause.includes('、') || CONJUNCTIONS.startingAt(clause, 0))) return undefined;
  const items = cut(head, '、');
  if (items.length < 2 || items.some(({ length }) => length > MAX_ITEM_LENGTH.zh)) return undefined;
  const last = items.at(-1) ?? '';
  const joins = CONJUNCTIONS.findAll(last, { start: 2, end: last.length - 1 }).length;
  const fewest = items.length + Math.min(joins, 1);
  // Clauses after the series may be the other items, with the series inside the first.
  const loose = joins + Number(last.includes(zh.LOOSE_CONJUNCTION));
  const isClosed = tail.every((clause) => TRAILERS.startingAt(clause, 0));
  if (last.endsWith(zh.AND_OTHERS) || last.endsWith(`${zh.AND_OTHERS}。`)) return { fewest, most: Infinity };
  return isClosed || joins ? { fewest, most: items.length + loose } : undefined;
}

function englishRange(parts: string[]): Pick<Series, 'fewest' | 'most'> | undefined {
  const joinsIn = (part: string) => CONJUNCTIONS.findAll(part);
  const opensWith = (phrases: Phrases<true>, part: string) => phrases.startingAt(part, 0) !== undefined;
  const trailer = parts.findIndex((part, index) => index > 0 && opensWith(TRAILERS, part));
  const items = trailer < 0 ? parts : parts.slice(0, trailer);
  const last = items.at(-1) ?? '';
  if (items.length < 2 || items.some(({ length }) => length > MAX_ITEM_LENGTH.en)) return undefined;
  if (trailer >= 0 && parts.slice(trailer).some((part) => opensWith(CONJUNCTIONS, part))) return undefined;
  const joins = items.flatMap(joinsIn).length;
  if (!joinsIn(last).length) {
    const isBare = trailer < 0 && !joins && items.every((item) => item.trim().split(' ').length <= 3);
    return isBare ? { fewest: items.length, most: items.length } : undefined;
  }
  const opened = items.filter((item) => opensWith(CONJUNCTIONS, item)).length;
  // "A, B and C, and D" may be two items or four.
  if (opened > Number(opensWith(CONJUNCTIONS, last))) return undefined;
  const closing = opened ? 0 : 1;
  return { fewest: items.length + closing, most: items.length + joins - opened };
}
