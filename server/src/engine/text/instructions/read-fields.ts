import * as en from '../en/instructions/fields';
import { perProse } from '../prose';
import { slice, trim, type Span } from '../span';
import * as zh from '../zh/instructions/fields';
import { rangeOf } from './amounts';
import { QUOTED, type Constraint, type ValueType } from './constraint';
import { cuesOf } from './cue';
import { UNITS } from './read-counts';
import { FORM, instructionWordingOf, SENTENCE, type Quote } from './wording';

const FIELD = cuesOf(en.FIELD, zh.FIELD);
const TYPES = ['INTEGER', 'NUMBER', 'BOOLEAN', 'STRING', 'ARRAY'] as const;
const NEXT_FIELD =
  /[;；]|(?:,? and|,) (?=(?:the )?\uE001+ (?:must|should|is|field))|，(?= ?(?:\uE001+|[a-z_]+) ?(?:字段|必须|只能|[是为不]))/g;
const QUOTED_OPTIONS = /^\uE001+(?: ?(?:,? or|[,|/、或]) ?\uE001+){1,30}/;
const OPTION_LIST =
  /^[\w\u3400-\u9fff-]{1,20}?(?: ?(?:,? or|,? and|[,|/、或]) ?[\w\u3400-\u9fff-]{1,20}?){1,30} ?(?=[.。)）]|之一|中|$)/;
const OPTION_JOINT = /,? (?:or|and) |[,|/、或]/;
const KEY_NAME = /^[A-Za-z_][\w-]*$/;
const DATE_PATTERN =
  /(?<![a-z])(?:yyyy([-/.])mm\1dd|dd([-/.])mm\2yyyy|mm([-/.])dd\3yyyy|yyyy年mm?月dd?日|iso[ -]?8601)/;

/** `isMarked` when the sentence shows that it speaks of a key, by quoting it or calling it a field. */
export type FieldRule = Span & { readonly constraint: Constraint<'field'>; readonly isMarked: boolean };

/** What a sentence demands of single values: '"score" is an integer from 1 to 5'. */
export const fieldRulesOf = perProse((prose): FieldRule[] => {
  const { text, quotes } = instructionWordingOf(prose);
  const breaks = Array.from(text.matchAll(NEXT_FIELD), (hit) => ({ start: hit.index, end: hit.index + hit[0].length }));
  return [{ end: 0 }, ...breaks].flatMap(({ end }, index) => {
    const span = trim(text, { start: end, end: breaks[index]?.start ?? text.length });
    const lead = FIELD.KEY.findAll(slice(text, span)).at(-1);
    if (!lead?.parts.key) return [];
    const at = span.start + lead.parts.key.start;
    const quoted = quotes.find(({ start }) => start === at);
    const key = quoted?.text ?? lead.parts.key.text;
    const rest = { start: span.start + lead.end, end: span.end };
    const own = quotes.filter(({ start }) => start >= rest.start && start < rest.end);
    const demands = KEY_NAME.test(key) ? demandsIn(slice(text, rest), own) : undefined;
    const isMarked = !!(quoted ?? lead.parts.marked) || key.includes('_');
    return demands ? [{ ...span, isMarked, constraint: { kind: 'field', key, ...demands } }] : [];
  });
});

/** "Write dates as YYYY-MM-DD". */
export const dateFormatOf = perProse((prose): Constraint<'dates'> | undefined => {
  const written = DATE_PATTERN.exec(prose.folded);
  if (!written) return undefined;
  const before = prose.folded.slice(0, written.index);
  const isOwn = FIELD.ABOUT_DATES.test(prose.folded.replaceAll('_', ' ')) && !FIELD.OF_THE_INPUT.test(before);
  if (!isOwn || SENTENCE.NEGATION.test(before)) return undefined;
  return { kind: 'dates', pattern: written[0].startsWith('iso') ? 'YYYY-MM-DD' : written[0].toUpperCase() };
});

function demandsIn(text: string, quotes: readonly Quote[]): Omit<Constraint<'field'>, 'kind' | 'key'> | undefined {
  if (FIELD.OPTIONAL.test(text)) return undefined;
  const type = TYPES.find((name) => FIELD[name].test(text))?.toLowerCase() as ValueType | undefined;
  const options = type === 'array' ? undefined : optionsIn(text, quotes);
  const { low, high, from = low, to = high } = FIELD.SPAN.find(text)?.parts ?? {};
  const bounds = from && to ? { min: Number(from.text), max: Number(to.text) } : undefined;
  const size = bounds ? undefined : sizeIn(text);
  return (type ?? options ?? bounds ?? size) ? { type, options, bounds, size } : undefined;
}

function optionsIn(text: string, quotes: readonly Quote[]): string[] | undefined {
  const lead = FIELD.ONE_OF.find(text);
  const list = text.slice(lead?.end);
  const quoted = QUOTED_OPTIONS.exec(list)?.[0];
  if (quoted) return quotes.slice(0, quoted.split(QUOTED).filter(Boolean).length + 1).map((quote) => quote.text);
  return (
    lead &&
    OPTION_LIST.exec(list)?.[0]
      .split(OPTION_JOINT)
      .map((option) => option.trim())
  );
}

function sizeIn(text: string): Constraint<'field'>['size'] {
  const amount = FORM.AMOUNT.find(text);
  if (!amount) return undefined;
  const unit = UNITS.find(text, { start: amount.end, end: text.length });
  const wording = { text, quotes: [] };
  const clause = { ...wording, original: text, offset: 0, sentence: wording, negation: SENTENCE.NEGATION.find(text) };
  const { bound, min, max } = rangeOf(clause, amount, unit?.end ?? amount.end);
  const counted = (['words', 'characters', 'hanzi', 'sentences'] as const).find((name) => name === unit?.value);
  return bound && bound !== 'about' ? { unit: counted ?? 'items', range: { min, max } } : undefined;
}
