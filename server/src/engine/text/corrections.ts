import * as en from './en/frames';
import { framesOf, MODALS, NEGATIONS, QUANTIFIERS, type Frame } from './frames';
import { areOpposites } from './lexicon';
import { Phrases } from './phrases';
import { Prose } from './prose';
import { quantitiesOf } from './quantities';
import { termsOf, wordsOf } from './terms';
import { hasDigit } from './wordings';
import * as zh from './zh/frames';

const LONGEST_TERM = 4;
const LONGEST_STATEMENT = 300;
const CLAUSE_PAIRS = 4;
const OPENERS = Phrases.of(en.CONJUNCTION, en.CLAUSE_OPENERS, zh.CLAUSE_OPENERS);
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n{2,}/;
const END_MARK = /[.,;:!?。，；：！？]$/;
const SPACES = /\s+/g;

/** Whether one short wording for another can hold everywhere: neither is a figure, nor do they differ in what is true. */
export function isWording(words: string, other: string): boolean {
  const sides = [new Prose(words), new Prose(other)] as const;
  const isPlain = (prose: Prose) =>
    termsOf(prose).length > 0 &&
    wordsOf(prose).length <= LONGEST_TERM &&
    !END_MARK.test(prose.text) &&
    !quantitiesOf(prose).length &&
    ![NEGATIONS, MODALS, QUANTIFIERS].some((phrases) => phrases.find(prose.folded));
  const isReversed = termsOf(sides[0]).some((ours) => termsOf(sides[1]).some(({ key }) => areOpposites(ours.key, key)));
  const onlyDigitsDiffer = hasDigit(words) && hasDigit(other);
  return words !== other && sides.every(isPlain) && !isReversed && !onlyDigitsDiffer;
}

/** The sentences of a passage, and those of their clauses that say something by themselves. */
export function statementsIn(text: string): string[] {
  const sentences = text.split(SENTENCE_END).filter(({ length }) => length <= LONGEST_STATEMENT);
  const statements = sentences.flatMap((sentence) => {
    const prose = new Prose(sentence.replace(SPACES, ' ').trim().replace(END_MARK, ''));
    const clauses = framesOf(prose)
      .filter(standsAlone)
      .map(({ start, end }) => {
        const opener = OPENERS.startingAt(prose.folded, start);
        return prose.slice({ start: opener?.end ?? start, end }).trim();
      });
    return [prose.text, ...clauses];
  });
  return [...new Set(statements)].filter((statement) => wordsOf(new Prose(statement)).length > 1);
}

/** A Chinese verb cannot always be told, so there a clause's length must do. */
const standsAlone = ({ subject, predicate, isConditional, terms }: Frame) =>
  !isConditional && (!!(subject && predicate) || terms.filter(({ kind }) => kind === 'han').length >= CLAUSE_PAIRS);
