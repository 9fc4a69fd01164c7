import type { Span } from '../../text/span';
import type { Meanings } from '../encoder/meanings';
import { aboutness, areEnglish, nearness } from './measures';
import { confidenceOn, SCALES, type Scale } from './scales';

/** A vector costs less than a pair, and serves every subject. A text further than this from one is not about it. */
const NEAR = 0.2;
const SCORE_OF_FAR = -5;

/** The confidence that a text does not speak of a subject. */
export function confidenceOfSilence(meanings: Meanings, text: string, subject: string, at: Span): number | undefined {
  const near = nearness(meanings, [text], [subject], at);
  if (near === undefined) return undefined;
  const score = near < NEAR ? SCORE_OF_FAR : aboutness(meanings, text, subject, at);
  return score === undefined ? undefined : confidenceOn(scaleFor(text, subject), score);
}

export const scaleFor = (...texts: string[]): Scale => (areEnglish(...texts) ? SCALES.topic : SCALES.topicInChinese);
