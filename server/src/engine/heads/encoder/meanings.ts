import type { Span } from '../../text/span';

/** What the encoder can be asked. An answer depends on nothing but its question, so it can be kept for good. */
export type Question =
  | { readonly kind: 'vector'; readonly text: string }
  | { readonly kind: 'pair'; readonly premise: string; readonly hypothesis: string };

/** The numbers that `readings.ts` gives names to. */
export type Answer = Float32Array;

/**
 * The encoder, as the engine sees it. A check never waits: it takes the answers that are there, and the host runs it again
 * once it has the others. One answer can lead to further questions.
 */
export interface Meanings {
  /** `undefined` while the answer is still to come. `at` is the text in the file that waits for it. */
  ask(question: Question, at: Span): Answer | undefined;
  /** For workflows, on `Snapshot.meanings`: resolves once `ask` has these answers, or `signal` aborts. Throws a Refusal. */
  supply?(questions: readonly Question[], signal?: AbortSignal): Promise<void>;
}

/** Where a claim stands, for the encoder. */
export interface Setting {
  readonly meanings: Meanings;
  readonly at: Span;
  /** How many claims its text has. */
  readonly claims: number;
}
