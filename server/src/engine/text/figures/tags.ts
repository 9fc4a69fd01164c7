import * as en from '../en/figures';
import { MEASURES as ENGLISH_MEASURES } from '../en/measures';
import { wordingOf } from '../frames';
import { matchesIn } from '../matches';
import { momentsOf, type Moment, type When } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { scratchPerProse } from '../scratch';
import { contains, overlaps, type Span } from '../span';
import { stem, termsOf } from '../terms';
import { trendsOf } from './trends';
import * as zh from '../zh/figures';
import { MEASURES as CHINESE_MEASURES } from '../zh/measures';

/** Something in a sentence or a label that says what a figure is about: a term, a letter, or one part of a date. */
export interface Tag extends Span {
  readonly key: string;
  /** Shared with other words for the same measure, in any language. */
  readonly concept?: string;
}

export const EARLIER = '@earlier';
export const CURRENT = '@current';
export const LATER = '@later';
export const PLANNED = '=budget';
export const ACTUAL = '=actual';

const CONCEPT_OF_STEM = new Map(
  ENGLISH_MEASURES.flatMap((line) => line.split(' ').map((word, _, [name]) => [stem(word), name] as const)),
);
const CHINESE_CONCEPTS = new Phrases(CHINESE_MEASURES);
const RELATIVE_PERIODS = new Phrases([
  [en.EARLIER_PERIOD, EARLIER],
  [zh.EARLIER_PERIOD, EARLIER],
  [en.CURRENT_PERIOD, CURRENT],
  [zh.CURRENT_PERIOD, CURRENT],
  [en.LATER_PERIOD, LATER],
  [zh.LATER_PERIOD, LATER],
]);
/** "Plan A" is told from "Plan B" by a letter that is otherwise a grammar word. */
const NAMING_LETTER = /(?<=\S ?)(?<![A-Za-z'’])[ADIMST](?![A-Za-z'’\d])|^[ADMST](?![A-Za-z\d]| [a-z])/g;
/** What a stemmer leaves between "leave" and "leavers", or "deliver" and "delivery". */
const DERIVING_ENDING = /(?<=[a-z]{3})(?:eri|er|or|ee|i|e)$/;
const DATE_PARTS = ['year', 'half', 'quarter', 'month', 'day', 'weekday', 'time'] as const;

export const isPeriod = (key: string): boolean => key.startsWith('@');

/** The keys of the parts that a date gives, coarsest first: `@year:2026`, `@quarter:3`. */
export function periodKeys(when: When): string[] {
  return DATE_PARTS.flatMap((part) => (when[part] === undefined ? [] : `@${part}:${when[part]}`));
}

export const tagsOf = scratchPerProse((prose): Tag[] => {
  const moments = momentsOf(prose);
  const relative = RELATIVE_PERIODS.findAll(wordingOf(prose));
  const amounts = quantitiesOf(prose).filter(({ role }) => role === 'amount');
  const taken = [
    ...moments,
    ...relative,
    ...amounts.flatMap(({ numeral, scaleSpan, unitSpan }) =>
      [numeral.form === 'digits' ? undefined : numeral, scaleSpan, unitSpan].filter((span) => span !== undefined),
    ),
  ];
  const concepts = CHINESE_CONCEPTS.findAll(prose.folded);
  const words = termsOf(prose)
    .filter((term) => !taken.some((span) => overlaps(span, term)))
    .map((term) => {
      const concept = CONCEPT_OF_STEM.get(term.key) ?? concepts.find((phrase) => contains(phrase, term))?.value;
      return {
        ...term,
        concept: concept
          ? `=${concept}`
          : term.kind === 'word'
            ? `~${term.key.replace(DERIVING_ENDING, '')}`
            : undefined,
      };
    });
  const letters = matchesIn(prose.text, NAMING_LETTER).map(({ 0: letter, index }) => ({
    start: index,
    end: index + 1,
    key: letter.toLowerCase(),
  }));
  return [
    ...words,
    ...letters.filter((letter) => !taken.some((span) => overlaps(span, letter))),
    ...moments.flatMap(({ start, end, ...when }) => periodKeys(when).map((key) => ({ start, end, key }))),
    ...moments.flatMap((moment, index) => periodsUpTo(moments[index + 1], moment, prose)),
    ...relative.map(({ start, end, value }) => ({ start, end, key: value })),
  ];
});

/** Keys of the same part compete: a sentence that names a month has left the heading's quarter, but not its year. */
export const periodPart = (key: string): 'year' | 'withinYear' =>
  key.startsWith('@year') || key === EARLIER || key === CURRENT ? 'year' : 'withinYear';

const SPANNING = /^(?: ?[–~～至到-] ?| through | to )$/;
const SPANNED_PARTS = ['month', 'quarter', 'year'] as const;
const MAX_SPANNED = 12;

/** "Between April and June" names May too. In "rose from April to June" the two are compared instead. */
function periodsUpTo(last: Moment | undefined, first: Moment, prose: Prose): Tag[] {
  const link = last ? prose.folded.slice(first.end, last.start) : '';
  const isSpan = link === ' and ' ? prose.folded.endsWith('between ', first.start) : SPANNING.test(link);
  const part = SPANNED_PARTS.find((each) => first[each] !== undefined && last?.[each] !== undefined);
  if (!isSpan || !part || first.day !== undefined || trendsOf(prose).length) return [];
  const from = first[part] ?? 0;
  const length = Math.max(0, Math.min(MAX_SPANNED, (last?.[part] ?? 0) - from));
  return Array.from({ length }, (_, step) => ({
    start: first.start,
    end: first.end,
    key: `@${part}:${from + step + 1}`,
  }));
}

const GENERIC = new Set(`${en.GENERIC_WORDS} ${zh.GENERIC_WORDS}`.split(' '));

/** Words that say what kind of value follows, and nothing about which one. */
export const isGeneric = (key: string): boolean => GENERIC.has(key);
