import * as enForms from '../en/instructions/forms';
import * as en from '../en/instructions/sentences';
import { perProse, type Prose } from '../prose';
import { slice, trim, type Span } from '../span';
import * as zhForms from '../zh/instructions/forms';
import * as zh from '../zh/instructions/sentences';
import { QUOTED } from './constraint';
import { cuesOf } from './cue';

export const SENTENCE = cuesOf(en.SENTENCE, zh.SENTENCE);
export const FORM = cuesOf(enForms.FORM, zhForms.FORM);

/** Words that an instruction talks about. The span includes the quotation marks. */
export interface Quote extends Span {
  readonly text: string;
}

export interface Wording {
  /** The folded sentence, with its quotations masked. */
  readonly text: string;
  readonly quotes: readonly Quote[];
}

/** A stretch of an instruction with one polarity. All spans that readers give are in `text`. */
export interface Clause extends Wording {
  /** As written. */
  readonly original: string;
  /** Where it starts in its sentence. */
  readonly offset: number;
  readonly sentence: Wording;
  /** From here on the clause forbids. */
  readonly negation?: Span;
}

const DOUBLE = '["“”][^"“”]{1,1500}["“”]';
const SINGLE = "(?<![A-Za-z\\d])['‘](?:[^'‘’\\n]|(?<=[A-Za-z])['’](?=[a-z])){1,300}['’](?![A-Za-z])";
const BRACKETED = '「[^」]{1,300}」|『[^』]{1,300}』|【[^】\\n]{1,60}】|《[^》\\n]{1,60}》|\\{[^{}\\n":]{1,60}\\}';
const CODE = '```[^]{1,4000}?```|`[^`\\n]{1,300}`';
const OBJECT = '\\{\\s*"[^]{1,1900}\\}';
const QUOTATION = new RegExp(`${CODE}|(${OBJECT})|${DOUBLE}|${SINGLE}|${BRACKETED}`, 'g');
const FENCE = /^```\w*|```$/g;
const LISTED_LINE = /(?<=\n)[ \t]*(?:[-*•] |\d{1,2}[.)、] ?)?(.+)/dg;
const ANNOUNCED = /[:：][ \t]*\r?\n/;
const LIST_WORD = /(?!(?:and|or)\b)\b[a-z][a-z'-]*|[\u3400-\u9fff]+/g;

export function quotationsIn(text: string): Quote[] {
  return Array.from(text.matchAll(QUOTATION), ({ 0: whole, 1: object, index }) => ({
    start: index,
    end: index + whole.length,
    text: object ?? (whole.startsWith('```') ? whole.replace(FENCE, '') : whole.slice(1, -1)).trim(),
  }));
}

/** `spans` are in order. */
export function mask(text: string, spans: readonly Span[]): string {
  let masked = '';
  for (const { start, end } of spans) masked += text.slice(masked.length, start) + QUOTED.repeat(end - start);
  return masked + text.slice(masked.length);
}

export const instructionWordingOf = perProse((prose): Wording => {
  const quotes = quotationsIn(prose.text);
  const add = (more: Quote[]) => {
    quotes.push(...more);
    quotes.sort((a, b) => a.start - b.start);
  };
  add(listedLines(mask(prose.text, quotes)));
  for (const cue of [FORM.BARE_ENDING, FORM.BARE_LETTER, FORM.BARE_LABEL, FORM.BARE_WORDS, FORM.BARE_SWAP]) {
    const parts = cue.findAll(mask(prose.folded, quotes)).flatMap((hit) => Object.values(hit.parts));
    const spans = parts.flatMap((part) => (!part ? [] : cue === FORM.BARE_WORDS ? wordsIn(part) : [part]));
    add(spans.map(({ start, end }) => ({ start, end, text: prose.slice({ start, end }) })));
  }
  return { text: mask(prose.folded, quotes), quotes };
});

/** The clauses of a stretch of a sentence. */
export function clausesIn(prose: Prose, within: Span): Clause[] {
  const sentence = instructionWordingOf(prose);
  const text = slice(sentence.text, within);
  const clauses: Clause[] = [];
  let start = 0;
  const endAt = (end: number) => {
    const span = trim(sentence.text, { start: within.start + start, end: within.start + end });
    if (span.end > span.start) clauses.push(clauseAt(prose, sentence, span));
  };
  for (const hit of SENTENCE.CLAUSE_BREAK.findAll(text)) {
    const after = text.slice(hit.end);
    const isInForbiddenList =
      hit.text === ', ' &&
      SENTENCE.LIST_GOES_ON.test(after) &&
      SENTENCE.NEGATION.test(text.slice(start, hit.start)) &&
      !SENTENCE.NEGATION.test(after);
    if (isInForbiddenList || hit.start < start) continue;
    endAt(hit.start);
    start = hit.end;
  }
  endAt(text.length);
  return clauses;
}

export const isForbiddenAt = ({ text, negation }: Clause, span: Span): boolean =>
  (negation !== undefined && negation.end <= span.start) || SENTENCE.BANNED_AFTER.test(text.slice(span.end));

function clauseAt(prose: Prose, sentence: Wording, span: Span): Clause {
  const text = slice(sentence.text, span);
  const quotes = sentence.quotes
    .filter(({ start }) => start >= span.start && start < span.end)
    .map((quote) => ({ ...quote, start: quote.start - span.start, end: quote.end - span.start }));
  return {
    text,
    quotes,
    original: prose.slice(span),
    offset: span.start,
    sentence,
    negation: SENTENCE.NEGATION.find(text),
  };
}

/** After "one of these phrases:" each line is a quotation, with or without marks. */
function listedLines(masked: string): Quote[] {
  const from = masked.search(ANNOUNCED);
  if (from < 0) return [];
  return [...masked.matchAll(LISTED_LINE)].flatMap(({ 1: text = '', indices }) => {
    const [start = 0, end = 0] = indices?.[1] ?? [];
    return start > from && text.trim() && !text.includes(QUOTED) ? [{ start, end, text: text.trim() }] : [];
  });
}

function wordsIn(list: Quote): Span[] {
  return Array.from(list.text.matchAll(LIST_WORD), ({ 0: word, index }) => ({
    start: list.start + index,
    end: list.start + index + word.length,
  }));
}
