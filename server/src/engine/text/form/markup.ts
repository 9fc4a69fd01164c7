import { decoded } from '../addresses';
import { matchesIn } from '../matches';
import type { Span } from '../span';

/** An address as it stands in raw Markdown. */
export interface Target extends Span {
  readonly target: string;
}

const FENCE = /^(?:`{3,}|~{3,})/;

/** The fence that opens a code block, if none closes it. */
export function unclosedFenceOf(raw: string): string | undefined {
  const [fence] = FENCE.exec(raw) ?? [];
  return fence && !raw.slice(fence.length).trimEnd().endsWith(fence) ? fence : undefined;
}

const DELIMITER_ROW = /^\|(?: {0,3}:?-+:? {0,3}\|)+$/;
const BARS = /(?<!\\)\|/;

/** Whether a block opens like a table whose header and delimiter row differ in their number of columns. */
export function hasUnevenHeader(raw: string): boolean {
  const [header = '', delimiter = ''] = raw.split('\n', 2).map((line) => line.trim());
  const isRow = header.startsWith('|') && header.endsWith('|');
  return isRow && DELIMITER_ROW.test(delimiter) && header.split(BARS).length !== delimiter.split(BARS).length;
}

const SUBSCRIPTED = /(?<![a-z])[a-z]$|_[a-z\d]{1,20}$/;

/** Whether a bracket after these words indexes a variable, as in "S[1]". */
export const takesSubscript = (before: string): boolean => SUBSCRIPTED.test(before.slice(-24));

const ELEMENT = /<[a-z]/i;

/** HTML makes no block of its own, yet is content. */
export const hasHtml = (raw: string): boolean => ELEMENT.test(raw);

const TITLE_MARKUP = /^title ?:|<h1[ >]/im;

export const declaresTitle = (raw: string): boolean => TITLE_MARKUP.test(raw);

const NOT_IN_SLUG = /[^\p{L}\p{N}]/gu;
const EXPLICIT_ID = /\b(?:id|name) ?= ?["']?([^"'\s>]{1,200})|\{ ?#([^\s}]{1,200})/g;

/** Sites differ in what they make of spaces and punctuation, so only letters and digits are compared. */
export const slugOf = (text: string): string => text.toLowerCase().replace(NOT_IN_SLUG, '');

export const explicitIdsIn = (raw: string): string[] =>
  matchesIn(raw, EXPLICIT_ID).map((hit) => hit[1] ?? hit[2] ?? '');

const IMAGE = /(?<!`)!\[([^\]\n]{0,300})\]\(<?([^\s)>]{1,500})/dg;

export const imagesIn = (raw: string): (Target & { alt: string })[] =>
  matchesIn(raw, IMAGE).map(({ 1: alt = '', 2: target = '', indices }) => {
    const [start = 0, end = 0] = indices?.[2] ?? [];
    return { start, end, target, alt };
  });

const LABEL = /\[([^[\]\n]{1,100})\](?![:(])/g;

/** The labels that links may refer to, in lower case. */
export const labelsUsedIn = (raw: string): Set<string> =>
  new Set(matchesIn(raw, LABEL).map(({ 1: label = '' }) => label.toLowerCase()));

const NOT_LOCAL = /^(?:[a-z][a-z\d+.-]{0,30}:|\/\/|www\.|[#[{$])/i;
const AFTER_PATH = /[#?].*$/s;
const SITE_ROUTE = /^\/[^.]*$/;

/** The file that a link names, unless it leads to the web, an anchor or a site's own route. */
export function localPathOf(target: string): string | undefined {
  const path = target.replace(AFTER_PATH, '');
  return path && !NOT_LOCAL.test(target) && !SITE_ROUTE.test(path) ? decoded(path) : undefined;
}
