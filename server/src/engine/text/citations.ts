import * as en from './en/citations';
import { CITATION_MARK, literalsOf, plainOf } from './literals';
import { matchesIn } from './matches';
import { Phrases } from './phrases';
import { perProse, type Prose } from './prose';
import type { Span } from './span';
import * as zh from './zh/citations';
import { chineseValue, CHINESE_INTEGER } from './zh/numerals';

/** `[1]`, `[2, 4-6]`, `[^note]` or 【1】. */
export interface Mark extends Span {
  /** `1` or `^note`. */
  readonly labels: readonly string[];
}

/** "Section 4.2" or 第三条, in a sentence or at the head of that part. */
export interface ArticleName extends Span {
  /** In digits, whatever the spelling. */
  readonly number: string;
  readonly numeral: Span;
  /** The text that the sentence says it is a part of. */
  readonly work?: string;
}

const LIST_SEPARATOR = /[,，]/;
const RANGE = /^(\d+)[–-](\d+)$/;
const LONGEST_RANGE = 30;

export const marksOf = perProse((prose): Mark[] =>
  literalsOf(prose)
    .filter(({ kind }) => kind === 'citation')
    .map(({ start, end }) => ({ start, end, labels: labelsIn(prose.folded.slice(start + 1, end - 1)) })),
);

const AUTHOR_YEAR = new RegExp(`${en.AUTHOR_YEAR}|${zh.AUTHOR_YEAR}`, 'gu');

/** Works that are cited by author and year. */
export const worksCitedIn = ({ text }: Prose): Span[] =>
  matchesIn(text, AUTHOR_YEAR).map(({ 0: work, index }) => ({ start: index, end: index + work.length }));

function labelsIn(inner: string): string[] {
  if (inner.startsWith('^')) return [inner];
  return inner
    .replaceAll(' ', '')
    .split(LIST_SEPARATOR)
    .flatMap((part) => {
      const [, from, to] = RANGE.exec(part) ?? [];
      const length = Math.min(LONGEST_RANGE, Number(to) - Number(from) + 1);
      return length > 0 ? Array.from({ length }, (_, step) => String(Number(from) + step)) : part;
    });
}

const DOTTED = '\\d{1,3}(?:\\.\\d{1,2}){0,3}(?!\\d)';
const NAMED = `(?<![a-z])(?:${en.ARTICLE_WORDS}) ?(${DOTTED})|第 ?(${CHINESE_INTEGER}|${DOTTED}) ?条`;
const MENTION = new RegExp(NAMED, 'gd');
const LINE_START = '(?<=^|\\n)[ \\t#>*_-]{0,12}';
const NAMED_HEAD = new RegExp(`(?:${LINE_START}|(?<=。) ?(?=第.{1,6}条\\s))(?:${NAMED})`, 'gdi');
const NUMBERED_HEAD = new RegExp(
  `${LINE_START}(?:(${DOTTED})(?:[.)、]|(?<=\\.\\d+|# \\d+)(?= ))(?!\\d)|(${CHINESE_INTEGER})、)`,
  'gd',
);
const WORK_BEFORE = /《([^《》]{1,60})》[的中 ]{0,2}$/;
const WORK_AFTER = /^(?:\(\w{1,3}\)){0,2} of (?:the )?((?:[A-Z][\w'-]{0,30} ?){1,8})/;
const WORK_REACH = 80;
const POINTERS = Phrases.of(en.POINTERS, zh.POINTERS);

/** The articles that a sentence rests on. */
export const articlesCitedIn = perProse((prose): ArticleName[] => {
  const text = plainOf(prose);
  return matchesIn(text, MENTION)
    .map(articleOf)
    .filter(({ start, end }) => !POINTERS.endingAt(text, start) && !POINTERS.startingAt(text, end))
    .map((article) => {
      const before = prose.text.slice(Math.max(0, article.start - WORK_REACH), article.start);
      const after = prose.text.slice(article.end, article.end + WORK_REACH);
      return { ...article, work: (WORK_BEFORE.exec(before) ?? WORK_AFTER.exec(after))?.[1]?.trim() };
    });
});

/** Where the numbered parts of a text start. Bare numbers count only when none comes twice, as they would in lists. */
export function articleHeadsIn(text: string): ArticleName[] {
  const named = matchesIn(text, NAMED_HEAD).map(articleOf);
  const bare = matchesIn(text, NUMBERED_HEAD)
    .map(articleOf)
    .filter(({ number }) => !named.length || number.includes('.'));
  const isOutline = new Set(bare.map(({ number }) => number)).size === bare.length;
  return [...named, ...(isOutline ? bare : [])].sort((a, b) => a.start - b.start);
}

function articleOf(hit: RegExpExecArray): ArticleName {
  const written = hit[1] ?? hit[2] ?? '';
  const [start = 0, end = 0] = hit.indices?.[1] ?? hit.indices?.[2] ?? [];
  const number = isNaN(parseInt(written)) ? String(chineseValue(written)) : written;
  return { start: hit.index, end: hit.index + hit[0].length, number, numeral: { start, end } };
}

const REFERENCE_HEADING = new RegExp(
  `^(?:[\\d一二三四五六七八九十]{1,2}[.、)] ?)?(?:${en.REFERENCE_HEADINGS}|${zh.REFERENCE_HEADINGS}) ?[:：]?$`,
);
const ENTRY_START = new RegExp(`(?<=^|\\n)[ \\t]{0,8}(?:${CITATION_MARK})`, 'g');
const LABEL = /\^[^\]]+|\d+/;

export const isReferenceHeading = perProse((prose) => REFERENCE_HEADING.test(prose.folded));

/** The marks that open a line, as they do in a list of references. */
export const entryMarksOf = perProse((prose): Mark[] =>
  matchesIn(prose.text, ENTRY_START).map(({ 0: mark, index }) => ({
    start: index,
    end: index + mark.length,
    labels: [LABEL.exec(mark.toLowerCase())?.[0] ?? ''],
  })),
);

/** Words that credit a source. */
export const CREDITS = Phrases.of(en.CREDITS, zh.CREDITS);
