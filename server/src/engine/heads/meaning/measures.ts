/** What the encoder is asked about meaning. Each gives `undefined` while an answer is still to come. */
import { HAN_CHARACTER } from '../../text/language';
import type { Span } from '../../text/span';
import { dot } from '../arithmetic';
import type { Meanings } from '../encoder/meanings';
import { readPair, vectorOf } from '../encoder/readings';

/** The entailment backbone was trained on English alone. It reads Chinese, but finds conflicts in any two sentences. */
export const areEnglish = (...texts: string[]): boolean => !texts.some((text) => HAN_CHARACTER.test(text));

/** Brings a cosine to the spread of log-odds. The two backbones err in different places. */
const WEIGHT_OF_COSINE = 10;

/** How surely a text speaks of a subject. */
export function aboutness(meanings: Meanings, text: string, subject: string, at: Span): number | undefined {
  const reading = readPair(meanings, text, `This is about ${subject}.`, at);
  const near = nearness(meanings, [text], [subject], at);
  return reading && near !== undefined ? reading.own.entails + WEIGHT_OF_COSINE * near : undefined;
}

/**
 * The log-odds that two English texts cannot both hold. The model often takes a change of subject for a contradiction,
 * but seldom in both directions.
 */
export function conflictBetween(meanings: Meanings, earlier: string, later: string, at: Span): number | undefined {
  const forwards = readPair(meanings, earlier, later, at)?.own.denies;
  if (forwards === undefined || forwards < 0) return forwards;
  const backwards = readPair(meanings, later, earlier, at)?.own.denies;
  return backwards === undefined ? undefined : Math.min(forwards, backwards);
}

/** The highest cosine between one of `texts` and one of `others`. All are asked for at once. */
export function nearness(
  meanings: Meanings,
  texts: readonly string[],
  others: readonly string[],
  at: Span,
): number | undefined {
  const [ours, theirs] = [texts, others].map((list) => whenAll(list.map((text) => vectorOf(meanings, text, at))));
  if (!ours || !theirs) return undefined;
  return ours.reduce((most, one) => Math.max(most, ...theirs.map((other) => dot(one, other))), -1);
}

export const whenAll = <T>(answers: readonly (T | undefined)[]): readonly T[] | undefined =>
  answers.includes(undefined) ? undefined : (answers as readonly T[]);
