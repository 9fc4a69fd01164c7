import * as en from '../en/formulas';
import { plainOf } from '../literals';
import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import * as zh from '../zh/formulas';
import { sideAt, type Side } from './chains';

const DISCLAIMERS = Phrases.of(en.DISCLAIMERS, zh.DISCLAIMERS);
const REJECTIONS = Phrases.of(en.REJECTIONS, zh.REJECTIONS);
const SUBSTITUTIONS = Phrases.of(en.SUBSTITUTIONS, zh.SUBSTITUTIONS);
const DERIVATIONS = Phrases.of(en.DERIVATIONS, zh.DERIVATIONS);
const FRESH_STARTS = Phrases.of(en.FRESH_STARTS, zh.FRESH_STARTS);
const ANSWER_LEADS = Phrases.of(en.ANSWER_LEADS, zh.ANSWER_LEADS);
const REARRANGEMENTS = Phrases.of(en.REARRANGEMENTS, zh.REARRANGEMENTS);
const IMPLIED_NUMBERS = new Phrases(en.IMPLIED_NUMBERS, zh.IMPLIED_NUMBERS);

const QUESTION = /[?？]["”')）]? *$/;
const LATEX = /\\[a-z([]|\^/;
const DIGITS = /\d+(?:,\d{3})*(?:\.\d+)?|\.\d+/g;
/** More numbers follow: the answer is a list, or is still being worked out. */
const CONTINUES = /[\d=]/;
const NAMES_AN_ANSWER = /answer|result|boxed|答|结果/;
const LABEL_END = /[:：]$/;

export const rejects = perProse((prose) => REJECTIONS.find(plainOf(prose)) !== undefined);

export const substitutes = perProse((prose) => SUBSTITUTIONS.find(plainOf(prose)) !== undefined);

/** Whether the sentence only reports its formulas, or counts in an unusual way. */
export const disclaims = perProse((prose) => DISCLAIMERS.find(plainOf(prose)) !== undefined);

export const asks = perProse(({ folded }) => QUESTION.test(folded));

export const rearranges = perProse((prose) => REARRANGEMENTS.find(plainOf(prose)) !== undefined);

export const derives = perProse((prose) => rearranges(prose) || DERIVATIONS.find(plainOf(prose)) !== undefined);

export const startsAfresh = perProse((prose) => FRESH_STARTS.find(plainOf(prose)) !== undefined);

export const usesLatex = perProse(({ folded }) => LATEX.test(folded));

/** Every run of digits, whatever it is part of. */
export const digitsOf = perProse(({ folded }) =>
  matchesIn(folded, DIGITS).map(({ 0: digits, index }) => ({
    start: index,
    end: index + digits.length,
    value: Number(digits.replaceAll(',', '')),
  })),
);

/** Such as 7 for "week". */
export const impliedNumbersOf = perProse(({ folded }) => IMPLIED_NUMBERS.findAll(folded).flatMap(({ value }) => value));

/** What follows "the answer is". */
export const answersOf = perProse((prose): Side[] => {
  const lead = NAMES_AN_ANSWER.test(prose.folded) ? ANSWER_LEADS.findAll(prose.folded).at(-1) : undefined;
  if (!lead) return [];
  // After a label the answer may be a whole sentence: "Answer: she walked 9 miles".
  const [only, another] = digitsOf(prose).filter(({ start }) => start >= lead.end);
  const isTold = only && !another && LABEL_END.test(prose.slice(lead));
  const answer = sideAt(prose, lead.end) ?? (isTold ? sideAt(prose, only.start) : undefined);
  return answer && !CONTINUES.test(prose.folded.slice(answer.end)) ? [answer] : [];
});
