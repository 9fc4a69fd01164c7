import type { Span } from '../../text/span';
import type { Answer, Meanings } from './meanings';

/** How a hypothesis stands to a premise in the same language. All are log-odds. */
export interface PairReading {
  /** That the premise does not support it. */
  readonly doubt: number;
  /** That the premise contradicts it. */
  readonly conflict: number;
  /** The backbone's own verdict, which was trained on English alone. */
  readonly own: { readonly entails: number; readonly denies: number };
  /** For each word piece of the hypothesis, that it is what lacks support. */
  readonly pieces: readonly Piece[];
}

export interface Piece extends Span {
  readonly doubt: number;
}

export function readPair(meanings: Meanings, premise: string, hypothesis: string, at: Span): PairReading | undefined {
  const answer = meanings.ask({ kind: 'pair', premise, hypothesis }, at);
  return answer && pairReadingOf(answer);
}

export function answerOf({ doubt, conflict, own, pieces }: PairReading): Answer {
  const ofPieces = pieces.flatMap((piece) => [piece.start, piece.end, piece.doubt]);
  return Float32Array.from([doubt, conflict, own.entails, own.denies, ...ofPieces]);
}

function pairReadingOf([doubt = 0, conflict = 0, entails = 0, denies = 0, ...rest]: Answer): PairReading {
  const pieces = Array.from({ length: rest.length / 3 }, (_, piece) => {
    const [start = 0, end = 0, doubted = 0] = rest.slice(3 * piece, 3 * piece + 3);
    return { start, end, doubt: doubted };
  });
  return { doubt, conflict, own: { entails, denies }, pieces };
}

/** A text's meaning, of length 1, in a space that English and Chinese share. */
export const vectorOf = (meanings: Meanings, text: string, at: Span): Answer | undefined =>
  meanings.ask({ kind: 'vector', text }, at);
