import * as en from '../en/formulas';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/formulas';
import { sideAt, type Side } from './chains';

const DISCLAIMERS = Phrases.of(en.DISCLAIMERS, zh.DISCLAIMERS);
const DERIVATIONS = Phrases.of(en.DERIVATIONS, zh.DERIVATIONS);
const FRESH_STARTS = Phrases.of(en.FRESH_STARTS, zh.FRESH_STARTS);
const ANSWER_LEADS = Phrases.of(en.ANSWER_LEADS, zh.ANSWER_LEADS);
const REWRITES = Phrases.of(en.REWRITES, zh.REWRITES);
const IMPLIED_NUMBERS = new Phrases(en.IMPLIED_NUMBERS, zh.IMPLIED_NUMBERS);

const QUESTION = /[?？]["”')）]? *$/;
const QUOTED = /"[^"]{1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」/g;
const LATEX = /\\[a-z([]|\^/;
const DIGITS = /\d+(?:,\d{3})*(?:\.\d+)?|\.\d+/g;
const NAMES_AN_ANSWER = /answer|result|boxed|答案|结果/;

/** Whether the sentence calls something wrong, or counts in an unusual way. */
export const disclaims = perProse((prose) => DISCLAIMERS.find(plainOf(prose)) !== undefined);

export const asks = perProse(({ folded }) => QUESTION.test(folded));

export const derives = perProse((prose) => DERIVATIONS.find(plainOf(prose)) !== undefined);

export const startsAfresh = perProse((prose) => FRESH_STARTS.find(plainOf(prose)) !== undefined);

export const usesLatex = perProse(({ folded }) => LATEX.test(folded));

export const quotedIn = perProse(({ folded }): Span[] =>
  Array.from(folded.matchAll(QUOTED), ({ 0: quote, index }) => ({ start: index, end: index + quote.length })),
);

/** Every run of digits, whatever it is part of. */
export const digitsOf = perProse(({ folded }) =>
  Array.from(folded.matchAll(DIGITS), ({ 0: digits, index }) => ({
    start: index,
    end: index + digits.length,
    value: Number(digits.replaceAll(',', '')),
  })),
);

/** Such as 7 for "week". */
export const impliedNumbersOf = perProse(({ folded }) => IMPLIED_NUMBERS.findAll(folded).flatMap(({ value }) => value));

/** What follows "the answer is". */
export const answersOf = perProse((prose): Side[] =>
  NAMES_AN_ANSWER.test(prose.folded) ? sidesAfter(ANSWER_LEADS.findAll(prose.folded).slice(-1), prose) : [],
);

/** What follows "can be written as". */
export const rewritesOf = perProse((prose): Side[] => sidesAfter(REWRITES.findAll(prose.folded).slice(0, 1), prose));

const sidesAfter = (leads: Span[], prose: Prose): Side[] => leads.flatMap(({ end }) => sideAt(prose, end) ?? []);
