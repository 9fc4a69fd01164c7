import Fraction from 'fraction.js';
import * as en from '../en/formulas';
import { HAN } from '../language';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import type { Span } from '../span';
import { SCALES, UNITS, type Unit } from '../units';
import * as zh from '../zh/formulas';

export type Operator = '+' | '-' | '*' | '/' | '^';
/** `is` relates two sides only where the first is a calculation. */
export type Relation = '=' | '≈' | '<' | '>' | '≤' | '≥' | 'is';
export type Sign = Operator | Relation;
type Mark = '(' | ')' | '!' | '²' | '³' | 'frac' | 'sqrt' | 'binom' | 'pi';

/** A number in a formula. Its span is the digits alone. */
export interface Operand extends Span {
  readonly kind: 'number';
  readonly value: Fraction;
  readonly decimals: number;
  isMoney: boolean;
  isPercent?: boolean;
  scale?: number;
  unit?: Unit;
  /** The words after it, such as "apples per box". */
  label?: Span;
}

/** An `unknown` is notation that we cannot read; a `stop` ends a formula. */
export type Token = Operand | (Span & { readonly kind: Sign | Mark | 'variable' | 'word' | 'unknown' | 'stop' });
type Kind = Token['kind'];

const SYMBOLS = new Map<string, Kind>(
  (
    [
      ['+', '+'],
      ['- –', '-'],
      ['* × · ⋅ ∗ ✕ ＊ \\times \\cdot', '*'],
      ['/ ÷ \\div', '/'],
      ['^ **', '^'],
      ['=', '='],
      ['≈ ≃ \\approx', '≈'],
      ['< \\lt', '<'],
      ['> \\gt', '>'],
      ['≤ <= \\le \\leq', '≤'],
      ['≥ >= \\ge \\geq', '≥'],
      ['( （ [ {', '('],
      [') ） ] }', ')'],
      ['!', '!'],
      ['²', '²'],
      ['³', '³'],
      ['\\frac \\dfrac \\tfrac', 'frac'],
      ['\\sqrt √', 'sqrt'],
      ['\\binom \\dbinom', 'binom'],
      ['\\pi π', 'pi'],
      [', . ; : ， 。 ； ： 、 ！ " “ ” — → ⇒ => -> \\( \\) \\[ \\] $$ \\\\ \\quad \\qquad', 'stop'],
      ['\\implies \\Rightarrow \\rightarrow \\therefore', 'stop'],
    ] as const
  ).flatMap(([symbols, kind]) => symbols.split(' ').map((symbol) => [symbol, kind] as const)),
);

const SIGN_WORDS = new Phrases(en.SIGN_WORDS, zh.SIGN_WORDS);
const CLAUSE_WORDS = Phrases.of(en.CLAUSE_WORDS, zh.CLAUSE_WORDS);

const LAYOUT = '\\\\(?:left|right|big+[lr]?|displaystyle|boxed|mathbf)(?![a-z])|\\\\[,;! ]|&| ';
const ENVIRONMENT = '\\\\(?:begin|end)\\{(?:align|equation|gather)[a-z*]{0,3}\\}';
const TEXT = '\\\\(?:text|textbf|mathrm|mbox) ?\\{[^{}]{0,80}\\}';
const NOT_A_NUMBER =
  '\\d+(?:(?::\\d+)+|(?:\\.\\d+){2,}|(?:\\.\\d+)?(?:\\.{3}|…|e[+-]?\\d))|\\d{1,3},\\d{4,}|\\d{1,3}, \\d00\\b|\\d{4}-\\d\\d-\\d\\d|\\.{3}';
const NUMBER = '(?:\\d{1,3}(?:(?:,(?:\\\\!)?|\\{,\\}|\\\\,)\\d{3})+(?!\\d)|\\d+)(?:\\.\\d+)?|(?<![\\w.])\\.\\d+';
const WORD = `[a-z](?:_(?:\\w|\\{\\w{1,12}\\}))|[a-z]+(?:['-][a-z]{2,}|'[a-z]?)*|[${HAN}]`;
const SYMBOL = '\\\\[a-z]+|\\\\[()[\\]\\\\]|\\$\\$|\\*\\*|[<>=!]=|[=-]>|[^]';
const PIECE = new RegExp(`(${LAYOUT}|${ENVIRONMENT})|(${TEXT})|(${NOT_A_NUMBER})|(${NUMBER})|(${WORD})|${SYMBOL}`, 'y');
const TEXT_START = /(?<=\{)/;
const CURRENCY = /^[$£€¥₹]$/;
const STARTS_A_NUMBER = /^ ?(?:[$£€¥₹(] ?){0,3}-?\.?\d/;
const STARTS_A_WORD = /^ [a-z]{2}/;
const LETTER = /^[a-z](?:_|$)/;
const NOT_A_DIGIT = /[^\d.]/g;
const INLINE_FORMULA = /^\$[^$]*[^\s$(\\]\$(?![ (]?\.?\d)/;
const MAX_FORMULA = 120;
const MAX_DIGITS = 60;
const MAX_LABEL = 24;

/** A sentence as the pieces of formulas, in plain notation or LaTeX. The words after a number become its label. */
export function tokensOf(prose: Prose): Token[] {
  const text = plainOf(prose);
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) {
    const token = tokenAt(text, prose.text, at, tokens.at(-1));
    if (token.kind && !attach(token, tokens, text)) tokens.push(token);
    at = token.end;
  }
  return tokens;
}

function tokenAt(text: string, original: string, start: number, last?: Token): Token | (Span & { kind?: undefined }) {
  PIECE.lastIndex = start;
  const [piece = ' ', layout, label, notANumber, number, word] = PIECE.exec(text) ?? [];
  const span = { start, end: start + piece.length };
  const as = (kind: Exclude<Kind, 'number'>): Token => ({ ...span, kind });
  if (original[start] === '\n' && last?.kind === 'number' && STARTS_A_NUMBER.test(text.slice(start, start + 8)))
    return as('stop');
  if (layout ?? CURRENCY.test(piece)) return span;
  if (notANumber ?? piece.length > MAX_DIGITS + 40) return as('unknown');
  if (label) return { start: start + label.search(TEXT_START), end: span.end, kind: 'word' };
  if (number) {
    const digits = number.replace(NOT_A_DIGIT, '');
    const isMoney = CURRENCY.test(text.charAt(start - 1)) && !opensFormula(text, start - 1);
    return {
      ...span,
      kind: 'number',
      value: new Fraction(digits),
      decimals: digits.split('.')[1]?.length ?? 0,
      isMoney,
    };
  }
  if (!word) return as((SYMBOLS.get(original.slice(start, span.end)) ?? SYMBOLS.get(piece) ?? 'unknown') as Mark);

  const followsValue = last?.kind === 'number' || last?.kind === ')';
  const sign = followsValue || last?.kind === 'stop' ? SIGN_WORDS.startingAt(text, start) : undefined;
  if (sign && STARTS_A_NUMBER.test(text.slice(sign.end, sign.end + 8)))
    return { start, end: sign.end, kind: sign.value };
  if (!LETTER.test(word) || isWordNotLetter(word, text, span, last)) return as('word');
  const after = text.slice(span.end, span.end + 8);
  const isCoefficient = last?.end === start && after.startsWith('(');
  return as(
    word === 'x' && followsValue && STARTS_A_NUMBER.test(after.replace('-', '?')) && !isCoefficient ? '*' : 'variable',
  );
}

/** In `$3m + 4 = 31$` the sign is LaTeX's, and there are no millions. */
const opensFormula = (text: string, sign: number): boolean =>
  text[sign - 1] === '$' || INLINE_FORMULA.test(text.slice(sign, sign + MAX_FORMULA));

/** "a" and "I" before a word, and the unit in "5 m" or "km/h". */
function isWordNotLetter(letter: string, text: string, span: Span, last?: Token): boolean {
  if ('ai'.includes(letter) && STARTS_A_WORD.test(text.slice(span.end, span.end + 3))) return last?.end !== span.start;
  if (last?.kind !== 'number' || letter === 'x') return false;
  if (letter === 'k' || (last.isMoney && letter === 'm')) return last.isMoney;
  return last.end < span.start && UNITS.get(letter) !== undefined;
}

/** Makes a word, or a percent sign, part of the number before it. */
function attach(token: Token, tokens: Token[], text: string): boolean {
  const isPer = token.kind === 'word' && tokens.at(-1)?.kind === '/';
  const number = tokens.at(isPer ? -2 : -1);
  if (number?.kind !== 'number') return false;
  if (token.kind === 'unknown' && text[token.start] === '%') return (number.isPercent = true);
  if (token.kind !== 'word' || CLAUSE_WORDS.startingAt(text, token.start)) return false;
  const start = number.label?.start ?? token.start;
  if (token.start - start > MAX_LABEL) return false;
  if (!number.label) {
    const scale = SCALES.startingAt(text, start);
    const unit = UNITS.startingAt(text, scale?.end ?? start)?.value;
    // "2xy" is a product of unknowns.
    if (number.end === start && !scale && !unit && LETTER.test(text.charAt(start))) return false;
    number.scale = scale?.value ?? (number.isMoney && text.slice(start, token.end) === 'm' ? 1e6 : undefined);
    if (unit?.dimension === 'percent') number.isPercent = true;
    else if (!isPer) number.unit = unit;
  }
  if (isPer) tokens.pop();
  number.label = { start, end: token.end };
  return true;
}
