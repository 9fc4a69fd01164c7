import { HAN_CHARACTER } from '../../text/language';
import type { Span } from '../../text/span';
import type { Answer, Meanings, Question } from './meanings';

/** How a hypothesis stands to a premise. */
export interface PairReading {
  /** The log-odds that the premise does not support it. */
  readonly doubt: number;
  /** The log-odds that the premise contradicts it. */
  readonly conflict: number;
  /** For each word piece of the hypothesis, the log-odds that it is what lacks support. */
  readonly pieces: readonly (Span & { readonly doubt: number })[];
}

export function readPair(meanings: Meanings, premise: string, hypothesis: string, at: Span): PairReading | undefined {
  const answer = meanings.ask(pairQuestion(premise, hypothesis), at);
  return answer && pairReadingOf(answer);
}

/** A name or two in Chinese characters leave a text English. */
const MOST_HAN_IN_ENGLISH = 0.05;
const isEnglish = (text: string) => text.split(HAN_CHARACTER).length - 1 <= text.length * MOST_HAN_IN_ENGLISH;

export function pairQuestion(premise: string, hypothesis: string): Question & { kind: 'pair' } {
  const reader = isEnglish(premise) && isEnglish(hypothesis) ? 'entailment' : 'multilingual';
  return { kind: 'pair', reader, premise, hypothesis };
}

export const answerOf = ({ doubt, conflict, pieces }: PairReading): Answer =>
  Float32Array.from([doubt, conflict, ...pieces.flatMap((piece) => [piece.start, piece.end, piece.doubt])]);

export function pairReadingOf([doubt = 0, conflict = 0, ...rest]: Answer): PairReading {
  const pieces = Array.from({ length: rest.length / 3 }, (_, piece) => {
    const [start = 0, end = 0, doubted = 0] = rest.slice(3 * piece, 3 * piece + 3);
    return { start, end, doubt: doubted };
  });
  return { doubt, conflict, pieces };
}

/** A text's meaning, of length 1, in a space that English and Chinese share. */
export const vectorOf = (meanings: Meanings, text: string, at: Span): Answer | undefined =>
  meanings.ask({ kind: 'vector', text }, at);

/** The cosine of two vectors. */
export function similarity(a: Float32Array, b: Float32Array): number {
  let product = 0;
  for (let at = 0; at < a.length; at++) product += (a[at] as number) * (b[at] as number);
  return product;
}
