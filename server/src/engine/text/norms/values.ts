import * as en from '../en/norms';
import { rangeOf } from '../instructions/amounts';
import { isLengthUnit, type Constraint, type Range } from '../instructions/constraint';
import { directivesOf } from '../instructions/directives';
import { LANGUAGE_NAMES } from '../instructions/languages';
import { UNITS } from '../instructions/read-counts';
import { FORM, type Clause } from '../instructions/wording';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { codeIn } from '../repository/cues';
import { contains, cover, overlaps, shift, slice, type Span } from '../span';
import { isStopWord, stem } from '../terms';
import * as zh from '../zh/norms';
import { NORM } from './cues';

/** One of several options that rule each other out: a language, a tool, a format. */
export interface Choice extends Span {
  readonly matter: string;
  readonly option: string;
  /** Named by a command that runs it, which is a use of it and no rule for all uses. */
  readonly isUse: boolean;
}

export interface Limit extends Span {
  readonly unit: string;
  readonly range: Range;
}

const OPTIONS = new Phrases<Pick<Choice, 'matter' | 'option'>>([
  ...Object.entries(en.CHOICES).flatMap(([matter, { options }]) =>
    options.map((phrases, index) => {
      const all = [phrases, zh.CHOICES[matter]?.options[index]].filter(Boolean).join('|');
      return [all, { matter, option: phrases.split('|')[0] ?? '' }] as const;
    }),
  ),
]);
const ABOUT = new Map(
  Object.entries(en.CHOICES).map(([matter, { about }]) => [
    matter,
    new Set(`${about} ${zh.CHOICES[matter]?.about ?? ''}`.split(' ').map(stem)),
  ]),
);
const PART_OF_A_NAME = /[\w./@-]/;
/** One of these is a length; one of anything else is as often an article as a number. */
const COUNTED_FROM_ONE = ['sentences', 'paragraphs', 'words'];

/** Whether a key says no more than the choice itself: "indent" beside "tabs". */
export const isImpliedBy = (matter: string, key: string): boolean => ABOUT.get(matter)?.has(key) ?? false;

export function choicesIn(prose: Prose, within: Span): Choice[] {
  const { folded } = prose;
  if (mirrorsUser(prose, within)) return [{ ...within, matter: 'language', option: 'user', isUse: false }];
  const options = OPTIONS.findAll(folded, within);
  const languages = LANGUAGE_NAMES.findAll(folded, within)
    .filter((name) => !options.some((option) => overlaps(option, name)))
    .map(({ value, ...span }) => ({ ...span, value: { matter: 'language', option: value } }));
  return [...options, ...languages].flatMap(({ start, end, value }) => {
    const code = codeIn(prose).find((span) => contains(span, { start, end }));
    const isInName = code ? code.start < start || PART_OF_A_NAME.test(folded.charAt(end)) : folded[start - 1] === '.';
    const span = code ?? { start, end };
    return isInName ? [] : [{ ...value, start: span.start, end: span.end, isUse: span.end > end }];
  });
}

const mirrorsUser = (prose: Prose, within: Span): boolean =>
  NORM.LANGUAGE.test(slice(prose.folded, within)) &&
  directivesOf(prose).some(
    (directive) =>
      overlaps(directive, within) &&
      directive.constraint.kind === 'language' &&
      directive.constraint.language === 'user',
  ) &&
  !LANGUAGE_NAMES.find(prose.folded, within);

/** What a clause asks of the form of a reply, and the words that say so. */
export function layoutIn(prose: Prose, within: Span): { forms: Constraint[]; words: Span[] } {
  const units = UNITS.findAll(prose.folded, within).filter(({ value }) => !isLengthUnit(value));
  if (!units.length && !FORM.DATA.test(slice(prose.folded, within))) return { forms: [], words: [] };
  const forms = directivesOf(prose)
    .filter((directive) => overlaps(directive, within) && !directive.condition)
    .map(({ constraint }) => constraint)
    .filter(
      (form) =>
        (form.kind === 'data' && form.isAlone) ||
        (form.kind === 'count' && units.some(({ value }) => value === form.unit)) ||
        (form.kind === 'count' && form.range.max === 0),
    );
  return {
    forms,
    words: units.filter(({ value }) => forms.some((form) => form.kind === 'count' && form.unit === value)),
  };
}

/** Spans are in the clause's sentence. */
export function limitsIn(clause: Clause): Limit[] {
  // The constraint reader takes no share for an amount.
  const text = clause.text.replaceAll('%', ' ');
  return FORM.AMOUNT.findAll(text).flatMap((amount) => {
    const rest = clause.text.slice(amount.end);
    const named = NORM.UNIT_BEFORE.find(text.slice(0, amount.start));
    const after = NORM.UNIT.find(rest)?.parts.unit;
    const isWord = after && !isStopWord(after.text) && NORM.BOUND_WORDS.find(rest.slice(after.start))?.start !== 0;
    const word = isWord ? shift(after, amount.end) : undefined;
    const span = UNITS.startingAt(text, word?.start ?? amount.end) ?? word;
    const written = named?.parts.columns ? 'characters' : span ? slice(clause.text, span) : named?.parts.unit?.text;
    if (!written) return [];
    const { bound, ...range } = rangeOf({ ...clause, text }, amount, span?.end ?? amount.end);
    const unit = unitOf(written);
    const isArticle = !bound && range.max === 1 && !COUNTED_FROM_ONE.includes(unit);
    if (isArticle || range.isLoose || !(range.min <= range.max)) return [];
    return [{ ...shift(cover(named ?? amount, span ?? amount), clause.offset), unit, range }];
  });
}

function unitOf(written: string): string {
  const unit = UNITS.get(written);
  return unit && unit !== 'things' ? unit : stem(written === '%' ? 'percent' : written);
}
