import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import type { Numeral } from '../quantity';
import { MULTIPLE, PERCENT, SCALES, UNITS } from '../units';
import { DENOMINATORS, MULTIPLES, ONES, TENS } from './numbers';

const VALUES = new Map([
  ...ONES.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, (index + 2) * 10] as const),
]);
const PARTS = new Phrases(DENOMINATORS);
const MULTIPLE_WORDS = new Phrases(MULTIPLES);

const anyOf = (words: string) => `(?:${words.replaceAll(' ', '|')})\\b`;
const UNDER_100 = `(?:${anyOf(TENS)}(?:[- ]${anyOf(ONES)})?|${anyOf(ONES)})`;
const UNDER_1000 = `(?:(?:a|${UNDER_100}) hundred\\b(?: (?:and )?${UNDER_100})?|${UNDER_100})`;
const CARDINAL = `${UNDER_1000}(?: thousand,? (?:and )?${UNDER_1000})?`;
const LARGE = '(?:dozen|thousand|million|billion|trillion)\\b';

const ODDS = `(?<some>${UNDER_100}|\\d)[- ](?:\\w+ )?(?:in|out of)(?: every)?[- ](?<every>${UNDER_100}|10\\b|[2-9]\\b(?![.,]\\d))`;
const FRACTION = `(?<count>a|an|${anyOf(ONES)})[- ](?<part>${PARTS.pattern})(?<ofOne> of an?(?= ))?`;
const HALF = '(?<half>(?:a |one[- ])?half\\b(?<halfOfOne> an?(?= )|(?=[- ]hour))?)';
const WHOLE = `(?<cardinal>${CARDINAL}|an?(?= ${LARGE}))(?<andHalf>[- ]and[- ]a[- ]half)?`;
const ONE_AND_HALF = 'an? (?<once>[a-z]+) and a half';
const NUMERAL = new RegExp(
  `\\b(?:${ODDS}|${FRACTION}|${ONE_AND_HALF}|${HALF}|${WHOLE}|(?<multiple>${MULTIPLE_WORDS.pattern}))`,
  'g',
);

const NOT_A_COUNT =
  /\b(?:the|this|that|no|any|each|every|which|another|new|last|next|first|second|other|only|[a-z]{2,}est|better|worse) $/;
const PRONOUN_ONE = /^(?: of| another| that| who| which| to| can| could| might| may| must| is|'s|-| day|[.,;:]|$)/;
const AFTER_A_SHARE =
  /^(?: (?:of|more|less|fewer|higher|lower|as|the|to|in|on|from|and|said|say|were|are|was|had|have|since|over|compared)\b|[.,;:)]|$)/;
const HALF_OF = /^(?:-hour| point| degree)/;
const WORD_BREAK = /[- ,]+/;

/** Numbers written in English words. */
export function englishNumerals(folded: string): Numeral[] {
  return matchesIn(folded, NUMERAL)
    .map((hit) => read(hit, folded))
    .filter((numeral) => numeral !== undefined);
}

function read(hit: RegExpExecArray, folded: string): Numeral | undefined {
  const { some, every, count, part, ofOne, once, half, halfOfOne, cardinal, andHalf, multiple } = hit.groups ?? {};
  const span = { start: hit.index, end: hit.index + hit[0].length };
  const before = folded.slice(Math.max(0, span.start - 12), span.start);
  const after = folded.slice(span.end, span.end + 12);
  const words = (value: number, step: number): Numeral => ({ ...span, value, step, form: 'words' });
  const share = (top: number, bottom: number): Numeral => {
    return { ...span, value: (100 * top) / bottom, step: 100 / bottom, form: 'fraction', unit: PERCENT };
  };
  const measures = SCALES.startingAt(folded, span.end) ?? UNITS.startingAt(folded, span.end);

  if (some && every) {
    const [top, bottom] = [cardinalValue(some), cardinalValue(every)];
    return top < bottom && !measures ? share(top, bottom) : undefined;
  }
  if (count && part) {
    const [top, bottom] = [cardinalValue(count), PARTS.get(part) ?? 1];
    if (ofOne && measures) return words(top / bottom, 1 / bottom / 5);
    const isOrdinalOrPeriod = count.startsWith('a') && !ofOne && !AFTER_A_SHARE.test(after);
    return isOrdinalOrPeriod || top >= bottom ? undefined : share(top, bottom);
  }
  if (once) {
    const unit = UNITS.get(once);
    return unit && { ...words(1.5, 0.25), unit };
  }
  if (half) {
    if (halfOfOne !== undefined && (measures ?? HALF_OF.test(after))) return words(0.5, 0.1);
    return NOT_A_COUNT.test(before) || after.startsWith('-') ? undefined : share(1, 2);
  }
  if (multiple) {
    return after.startsWith('-') ? undefined : { ...words(MULTIPLE_WORDS.get(multiple) ?? 1, 0.5), unit: MULTIPLE };
  }
  if (!cardinal) return undefined;
  if (cardinal === 'one' && !andHalf && (NOT_A_COUNT.test(before) || PRONOUN_ONE.test(after))) return undefined;
  return andHalf ? words(cardinalValue(cardinal) + 0.5, 0.25) : words(cardinalValue(cardinal), 1);
}

function cardinalValue(text: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of text.split(WORD_BREAK)) {
    if (word === 'hundred') rest *= 100;
    else if (word === 'thousand') [thousands, rest] = [rest * 1000, 0];
    else if (word === 'a' || word === 'an') rest = 1;
    else if (word !== 'and') rest += VALUES.get(word) ?? Number(word);
  }
  return thousands + rest;
}

/** A whole number under 100 in words. */
export function englishWordsFor(value: number): string | undefined {
  const [ones, tens] = [ONES.split(' '), TENS.split(' ')];
  if (!Number.isInteger(value) || value < 0 || value > 99) return undefined;
  return value < 20
    ? ones[value]
    : [tens[Math.floor(value / 10) - 2], ones[value % 10 || NaN]].filter(Boolean).join('-');
}
