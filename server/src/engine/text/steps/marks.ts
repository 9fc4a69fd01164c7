import * as en from '../en/steps';
import { matchesIn } from '../matches';
import { splitSentences } from '../sentences';
import { shift, type Span } from '../span';
import * as zh from '../zh/steps';

/** `[Step 3]` or `[End Step 3]`. Like a bullet, it is layout and no part of a sentence. */
export interface StepMark extends Span {
  readonly opens: boolean;
}

const bracketed = (...words: string[]) => String.raw`[[【](?:${words.join('|')})[\]】](?!\()`;
export const OPENING_MARK = `${bracketed(en.STEP_OPENING, zh.STEP_OPENING)}[:：]?`;
export const ENDING_MARK = bracketed(en.STEP_ENDING, zh.STEP_ENDING);

/** Inside a sentence, as in "see [Step 2]", it only refers to a step. */
const STARTS_AFRESH = String.raw`(?<=^[ \t>#*_-]{0,8}|[.!?。！？\]】][ \t*]{0,5})`;
const MARK = new RegExp(`(?=[[【])(?:${STARTS_AFRESH}(${OPENING_MARK})|${ENDING_MARK})`, 'gim');
const LEADING_MARK = new RegExp(`^${OPENING_MARK}`, 'i');
const NUMBERED = /^\d/;

export function stepMarksIn(text: string): StepMark[] {
  if (!text.includes('[') && !text.includes('【')) return [];
  return matchesIn(text, MARK).map(({ 0: mark, 1: opening, index }) => ({
    start: index,
    end: index + mark.length,
    opens: opening !== undefined,
  }));
}

/** The sentences of one paragraph. None holds a step mark or runs across one. */
export function sentencesBetweenMarks(text: string): Span[] {
  const marks = stepMarksIn(text);
  if (!marks.length) return splitSentences(text);
  return [0, ...marks.map(({ end }) => end)].flatMap((from, index) =>
    splitSentences(text.slice(from, marks[index]?.start)).map((sentence) => shift(sentence, from)),
  );
}

export const opensWithStepMark = (text: string): boolean => LEADING_MARK.test(text);

/** Whether a list item's label is a number and not a bullet. */
export const isNumbered = (label = ''): boolean => NUMBERED.test(label);
