import type { LearningRecord, Reading } from '../../../../../shared/src/learning';
import type { Result } from '../../../engine/scoring/checker';
import type { Finding } from '../../../engine/scoring/findings';
import { overlaps, type Span } from '../../../engine/text/span';
import { readingsOf } from '../records';
import type { Labelled } from '../validation';

/** A labelled text, as the heads read it. */
export interface Example extends Labelled {
  /** Whether a rule flags it, whatever the head says. */
  readonly isCaught: boolean;
  /** `isMarked` where the label places the fault in that claim. */
  readonly claims: readonly { readonly reading: Reading; readonly isMarked: boolean }[];
  /** Claims of the same document that nobody objected to. */
  readonly unremarked: readonly Reading[];
}

/** A row of a corpus, checked with the settings in force. */
export interface CheckedExample extends Pick<Labelled, 'faulty' | 'cluster'> {
  readonly result: Result;
  readonly underlines: readonly Finding[];
  readonly judged: Span;
  readonly marked?: readonly Span[];
}

export function exampleOfRow({ faulty, cluster, result, underlines, judged, marked = [] }: CheckedExample): Example {
  const claims = result.claims.filter(({ sentence }) => overlaps(sentence.span, judged));
  return {
    faulty,
    cluster,
    wasFlagged: underlines.length > 0,
    isCaught: underlines.some(({ readings, severity }) => !readings || severity === 'error'),
    claims: claims.flatMap((claim) => {
      const isMarked = marked.some((span) => overlaps(span, claim.sentence.span));
      return readingsOf(claim).map((reading) => ({ reading, isMarked }));
    }),
    unremarked: [],
  };
}

export function exampleOfRecord({ faulty, path, finding, readings, unremarked }: LearningRecord): Example {
  const wasFlagged = finding !== undefined && finding.severity !== 'info';
  return {
    faulty: faulty === true,
    cluster: path,
    wasFlagged,
    isCaught: wasFlagged && !finding.isOfHead,
    claims: readings.map((reading) => ({ reading, isMarked: false })),
    unremarked,
  };
}

/** The examples as they bear on one head with one set of weights. Those that only another head has read are left out. */
export function examplesFor(
  examples: readonly Example[],
  { head, weights }: Pick<Reading, 'head' | 'weights'>,
): Example[] {
  const isOwn = (reading: Reading) => reading.head === head && reading.weights === weights;
  return examples.flatMap((example) => {
    const claims = example.claims.filter(({ reading }) => isOwn(reading));
    if (example.claims.length && !claims.length) return [];
    return { ...example, claims, unremarked: example.unremarked.filter(isOwn) };
  });
}
