import type { IssueRecord, JointIssue, Observed } from '../../../../shared/src/dual';
import { dot } from '../../engine/heads/arithmetic';
import type { Meanings, Question } from '../../engine/heads/encoder/meanings';
import { vectorOf } from '../../engine/heads/encoder/readings';
import { Prose } from '../../engine/text/prose';
import { Refusal } from '../../engine/text/refusal';
import { keysOf } from '../../engine/text/terms';
import { ratio } from '../statistics/classification';
import { jointIssues } from './pairing';

/** Dice's coefficient over the terms of two reasons. It is a token overlap, and no cosine. */
const BY_WORDS = 'term-dice';
/** The cosine of the two reasons' sentence vectors. */
const BY_MEANING = 'multilingual-minilm-cosine';

export type Cosines = Observed['reason_cosines'];

export const methodOf = (cosines: Cosines): string => (cosines ? BY_MEANING : BY_WORDS);

/** How alike the two reasons for an issue are, 0 to 1; `null` where one of them says nothing. */
export function reasonSimilarity({ id, a, b }: JointIssue, cosines: Cosines): number | null {
  if (cosines) return cosines[id] ?? null;
  const [ofA, ofB] = [termsOfReason(a), termsOfReason(b)];
  if (!ofA.size || !ofB.size) return null;
  return ratio(2 * [...ofA].filter((key) => ofB.has(key)).length, ofA.size + ofB.size);
}

/** All pairs or none, so that one S never mixes two methods. Reviews that were paid for outlive a failing encoder. */
export async function cosinesOf(
  reviews: Observed['reviews'],
  meanings: Meanings | undefined,
  signal?: AbortSignal,
): Promise<Cosines> {
  if (!meanings) return undefined;
  const pairs = jointIssues(reviews.a.issues, reviews.b.issues, []).flatMap(({ id, a, b }) =>
    a && b && termsOfReason(a).size && termsOfReason(b).size ? { id, sides: [a, b] } : [],
  );
  const questions = pairs.flatMap(({ sides }) =>
    sides.map(({ reason }): Question => ({ kind: 'vector', text: reason })),
  );
  try {
    await meanings.supply?.(questions, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
  const cosines: Cosines = {};
  for (const { id, sides } of pairs) {
    const [a, b] = sides.map((issue) => vectorOf(meanings, issue.reason, issue));
    if (!a || !b) return undefined;
    cosines[id] = Math.min(1, Math.max(0, dot(a, b)));
  }
  return cosines;
}

const termsOfReason = (issue?: IssueRecord) => keysOf(new Prose(issue?.reason ?? ''));
