import { decoded } from '../addresses';
import { HAN_CHARACTER } from '../language';
import { matchesIn } from '../matches';
import { perWord } from '../prose';
import type { Span } from '../span';

/** A URL or DOI where it is written. */
export interface WebAddress extends Span {
  /** In the form of `addressOf`. */
  readonly address: string;
  /** False where it runs into Chinese text, so that nothing shows where it ends. */
  readonly isExact: boolean;
}

const DOI_PREFIX = 'doi:';
const WIDE_PUNCTUATION = '\\u2018-\\u201f\\u2026\\u3000-\\u303f\\uff00-\\uffef';
const CHARACTER = `[^\\s<>"\`|()\\[\\]${WIDE_PUNCTUATION}]`;
/** Brackets belong to an address only in pairs. Older DOIs have angle brackets around a page and its author. */
const PART = `${CHARACTER}|\\(${CHARACTER}{0,100}\\)|\\[[\\da-f:.]{2,45}\\]|<\\d{1,6}:${CHARACTER}{1,60}>`;
const DOI_START = '10\\.\\d{4,9}/';
const WRITTEN = new RegExp(
  `(?:(?<![\\w/=])https?://|(?<=\\bdoi[:： ] ?|\\bdoi\\.org/)${DOI_START})(?:${PART}){1,2000}`,
  'gi',
);
const CLOSING_MARKS = ".,;:!?'*_~\\";
const MARKDOWN_ESCAPE = /\\(?=[!-/:-@[-`{-~])|(?<=&)amp;/g;
const PLACEHOLDER = /[{}]|\$[A-Z(]|\/\.\.\.|\/:[a-z]|\/\*/;
const CITATION_AFTER = /\[\d+\]$/;
const OPENS_LINK = /(?:\]\(|<|\]: )$/;
const BARE_DOI = new RegExp(`^${DOI_START}.`);
const DOI_HOST = /^(?:dx\.|www\.)?doi\.org$/;

export function webAddressesIn(text: string): WebAddress[] {
  return matchesIn(text, WRITTEN).flatMap(({ 0: run, index: start }) => {
    const isEnclosed = OPENS_LINK.test(text.slice(Math.max(0, start - 3), start));
    const written = isEnclosed ? run : withoutClosingMarks(withoutRunOn(run).replace(CITATION_AFTER, ''));
    const isTemplate = PLACEHOLDER.test(run) || (run.endsWith('/') && text[start + run.length] === '<');
    const address = isTemplate ? undefined : addressOf(written.replace(MARKDOWN_ESCAPE, ''));
    const isExact = isEnclosed || !HAN_CHARACTER.test(run);
    return address ? { start, end: start + written.length, address, isExact } : [];
  });
}

const ANY_ADDRESS = new RegExp(`https?://|${DOI_START}`, 'i');

/** A quick first test. */
export const mayCiteWeb = (text: string): boolean => ANY_ADDRESS.test(text);

/** One name for all spellings: a URL as in `urlOf`, or for a DOI, also at its resolver, `doi:10.…`. */
const addressOf = perWord((written) => {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  const doi = url && DOI_HOST.test(url.hostname) ? decoded(url.pathname.slice(1), decodeURIComponent) : written;
  return BARE_DOI.test(doi) ? DOI_PREFIX + withoutClosingMarks(doi, '/').toLowerCase() : (urlOf(written) ?? '');
});

/** Without its fragment, which is never sent. */
export function urlOf(written: string): string | undefined {
  if (!URL.canParse(written)) return undefined;
  const url = new URL(written);
  url.hash = '';
  return ['http:', 'https:'].includes(url.protocol) ? url.href : undefined;
}

export const doiOf = (address: string): string | undefined =>
  address.startsWith(DOI_PREFIX) ? address.slice(DOI_PREFIX.length) : undefined;

const EXAMPLE_HOST = /(?:^|\.)(?:example\.(?:com|org|net)|example|invalid|test)$/;
const HOME_PAGE = /^\/(?:[a-z]{2}(?:[-_][a-z]{2,4})?\/?)?(?:index\.\w{3,4})?$/i;
const LOGIN_PAGE = /(?:^|[/.])(?:log-?in|sign-?in|sso|passport|accounts?|consent|captcha)(?:$|[/.])/i;

/** These names are reserved for documentation. */
export const isExample = (url: string): boolean => EXAMPLE_HOST.test(new URL(url).hostname);

export function isHomePage(url: string): boolean {
  const { pathname, search } = new URL(url);
  return !search && HOME_PAGE.test(pathname);
}

export function isLoginPage(url: string): boolean {
  const { hostname, pathname } = new URL(url);
  return LOGIN_PAGE.test(hostname + pathname);
}

const NOT_IN_A_NAME = /[^\p{L}\p{N}]+/u;
const PAGE_EXTENSION = /\.[a-z]{2,5}$/i;
const LONGEST_NAME = 50;

/** A file name, without extension, that shows which page this is and is valid on every system. */
export function fileNameFor(url: string): string {
  const { hostname, pathname } = new URL(url);
  const last = decoded(pathname.split('/').findLast(Boolean) ?? '').replace(PAGE_EXTENSION, '');
  const words = `${hostname} ${last}`.split(NOT_IN_A_NAME).filter(Boolean);
  return Array.from(words.join('-')).slice(0, LONGEST_NAME).join('');
}

const LETTER_OR_DIGIT = /[a-z\d]/i;

/** Chinese may follow an address without a space. After a slash or a sign it is taken to be a part of it. */
function withoutRunOn(run: string): string {
  const first = run.search(HAN_CHARACTER);
  return LETTER_OR_DIGIT.test(run.charAt(first - 1)) ? run.slice(0, first) : run;
}

function withoutClosingMarks(written: string, marks = CLOSING_MARKS): string {
  let end = written.length;
  while (end && marks.includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}
