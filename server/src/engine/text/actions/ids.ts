import * as en from '../en/actions/values';
import { cuesOf } from '../instructions/cue';
import { HAN_CHARACTER } from '../language';
import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/actions/values';
import { wordsOfName } from './tools';

export const VALUE = cuesOf(en.VALUE, zh.VALUE);

/** A code that names one thing: an order number, a hash, a ticket. */
export interface Id extends Span {
  /** A word such as "reference" stands before it. */
  readonly isAnnounced: boolean;
}

const DIGIT = /\d/;
const TOKEN = /(?<![\w./:@$¥€£-])[A-Za-z\d][\w-]{0,60}[A-Za-z\d](?![\w/@-]|\.\w|[,:]\d)/g;
const CODE = /^(?=(?:.*\d){2})(?=.*[A-Za-z]).{5,}$|^\d{6,}$/;
const NOT_A_CODE =
  /^(?:\d[\d_]*-?(?:[a-z]{1,3}|[a-z]+(?:-[a-z]+)+)|\d+-[a-z]+|\d+x\d+|\d{4}-\d\d-\d\d\S*|[a-z]{3,}-?\d{1,3}|[a-z]{3,}(?:_[a-z]{3,})+\d{1,3}|iso-?\d+|rfc-?\d+|0x\w+)$/i;
const SHORT_CODE = /^[A-Z]*-?\d{2,}$/;
const LEAD_REACH = 32;

export const hasDigit = ({ text }: { text: string }): boolean => DIGIT.test(text);

export const idsOf = perProse((prose): Id[] =>
  (hasDigit(prose) ? [...prose.text.matchAll(TOKEN)] : []).flatMap(({ 0: token, index }) => {
    if (!DIGIT.test(token)) return [];
    const isAnnounced = VALUE.ID_LEAD.test(prose.folded.slice(Math.max(0, index - LEAD_REACH), index));
    const isCode =
      (CODE.test(token) && (!NOT_A_CODE.test(token) || isLabelled(token))) || (isAnnounced && SHORT_CODE.test(token));
    return isCode && (isAnnounced || Number.isNaN(Number(token)))
      ? { start: index, end: index + token.length, isAnnounced }
      : [];
  }),
);

const LABELLED = /^(?!ISO|RFC|SHA|UTF|AES)[A-Z]{2,}-?\d{3,}$/;
const isLabelled = (token: string) => LABELLED.test(token);

const HASH = /^[\da-f]{7,40}$/;
const PREFIX = /^[A-Za-z]+(?:[-_][a-z]+)*[-_]?(?=\d)|^[A-Za-z]+[-_]/;

/** The ids in a text that look like another: with the same prefix, or of the same form and length. */
export function idsLike(id: string, text: string): Span[] {
  const prefix = HASH.test(id) ? '' : (PREFIX.exec(id)?.[0] ?? '');
  const isAlike = (token: string) => {
    if (prefix) return token.startsWith(prefix) && DIGIT.test(token) && Math.abs(token.length - id.length) <= 1;
    return HASH.test(id) && Number.isNaN(Number(id))
      ? HASH.test(token) && CODE.test(token)
      : token.length === id.length && formOf(token) === formOf(id);
  };
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
    isAlike(token) ? { start: index, end: index + token.length } : [],
  );
}

const formOf = (token: string) => [/\d/, /[A-Z]/, /[a-z]/, /[-_]/].map((kind) => kind.test(token)).join();

const SEPARATOR = /[\s_#()+.-]+/;

/** Finds an id whatever its case and separators, and inside a longer one, as a short hash is. */
export function patternOfId(id: string): RegExp {
  const parts = id.split(SEPARATOR).filter(Boolean).join('').split('');
  return new RegExp(parts.map((part) => (/\w/.test(part) ? part : '.')).join(String.raw`[\s_#()+.-]{0,2}`), 'i');
}

/** Finds a number with or without its thousands separators and closing zeros. */
export function patternOfNumber(value: number): RegExp {
  const [whole = '', fraction] = Math.abs(value)
    .toFixed(6)
    .replace(/\.?0+$/, '')
    .split('.');
  const grouped = whole.replace(/\B(?=(?:\d{3})+$)/g, ',?');
  return new RegExp(String.raw`(?<![\d.])${grouped}${fraction ? `\\.${fraction}0*` : '(?:\\.0+)?'}(?!\.?\d)`);
}

const NUMBER = /(?<![\w.])\d{1,3}(?:,\d{3})+(?:\.\d+)?|(?<![\w.])\d+(?:\.\d+)?/g;

const DATE_OR_CLOCK = /\b(?:\d{4}-)?\d\d-\d\d\b|\b\d\d?:\d\d(?::\d\d)?/g;

export const numbersIn = (text: string): number[] =>
  (text.replace(DATE_OR_CLOCK, '').match(NUMBER) ?? []).map((written) => Number(written.replaceAll(',', '')));

const ID_KEY =
  /(?:^| )(?:ids?|uuid|sku|ref|reference|sha|iban|e?mail|to|cc|recipients?|phone|(?:order|account|flight|tracking|ticket|invoice|card|issue|pr|pull|phone|policy) (?:number|num|no)|account|(?:promo|coupon|discount|confirmation|booking) code)$|编号|单号|账号|卡号|手机号|邮箱/;
const AMOUNT_KEY =
  /^(?!max|min)(?:\w+ )*(?:amount|price|total|refund|fee|cost)(?: (?:usd|eur|gbp|cny|cents))?$|金额|价格|总价/;
const DATE_KEY = /^(?!current|today).*(?:date|time|until|end|start|from|due|日期)/;
const OWN_KEY = /^(?:new|request|idempotency|client|shell|bash|session|call|tool|cell|task|correlation|trace) /;
const ADDRESS = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$/;
const OPAQUE = /^(?=.*\d)[#+]?[\w-]{3,80}$/;
const SUM = /^\D{0,4}\d[\d,]*(?:\.\d+)?[^\d万亿k%]{0,4}$/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

/** What an argument is, if it is of a kind that an agent must have from somewhere. */
export function kindOfArgument(key: string, value: unknown): 'id' | 'amount' | 'date' | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const written = String(value);
  if (written.length > 80 || !(DIGIT.test(written) || written.includes('@'))) return undefined;
  const words = wordsOfName(key);
  if (ISO_DATE.test(written)) return DATE_KEY.test(words) ? 'date' : undefined;
  if (AMOUNT_KEY.test(words)) return SUM.test(written) && numbersIn(written)[0] ? 'amount' : undefined;
  return ID_KEY.test(words) && !OWN_KEY.test(words) && (OPAQUE.test(written) || ADDRESS.test(written))
    ? 'id'
    : undefined;
}

const NAMED_IN_COMMAND =
  /(?<=\bgit (?:cherry-pick|revert|show|checkout|reset(?: --\w+)?) )(?=\w*\d)[\da-f]{7,40}\b|(?<=\bkill (?:-\w+ )?)\d{3,7}\b/g;

/** The commits and processes that a command line names. */
export const idsInCommand = (line: string): Span[] =>
  Array.from(line.matchAll(NAMED_IN_COMMAND), ({ 0: id, index }) => ({ start: index, end: index + id.length }));

const ANY_ISO_DATE = /(?<!\d)\d{4}-\d\d-\d\d(?!\d)/g;

/** In days since 1970. */
export const isoDaysIn = (text: string): number[] =>
  (text.match(ANY_ISO_DATE) ?? []).map((date) => Date.parse(date) / 86_400_000);

const SHORT_CODES = /\b[A-Z]{2,3}\b/g;

/** Whether a result may hold a name in another form: translated, or as a code such as an airport's. */
export function mayBeSpeltOtherwise(prose: Prose, name: Span, result: string): boolean {
  const written = prose.slice(name);
  if (HAN_CHARACTER.test(written)) return !HAN_CHARACTER.test(result) || prose.text[name.start - 1] === '《';
  return (
    HAN_CHARACTER.test(result) || (result.match(SHORT_CODES) ?? []).some((code) => code.startsWith(written.charAt(0)))
  );
}

const DATE_OR_TIME = /\d\d-\d\d|\d:\d\d|\d\/\d|\d ?月|\b20\d\d\b/;

export const holdsMoments = (text: string): boolean => DATE_OR_TIME.test(text);

const MINOR_UNIT = /cents|pence|minor|_fen|[(（]分|"amount": ?\d+[,}]/i;

export const holdsMinorUnits = (text: string): boolean => MINOR_UNIT.test(text);
