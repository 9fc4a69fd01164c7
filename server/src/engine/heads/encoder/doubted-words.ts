import { cover, overlaps, type Span } from '../../text/span';
import { wordsOf } from '../../text/terms';
import type { Comparison } from '../lexical/comparison';
import { restsOnData } from '../lexical/source-kinds';
import type { Piece } from './readings';

/** Pieces within this much of the most doubted one share its fault. All wording is new beside data, so less stands out. */
const AS_DOUBTED = { inText: 2, inData: 0.5 };

export function mostDoubted(pieces: readonly Piece[], within = AS_DOUBTED.inText): Piece[] {
  const worst = Math.max(...pieces.map(({ doubt }) => doubt));
  return pieces.filter(({ doubt }) => doubt >= worst - within);
}

/** From the first doubted word to the last. */
export function doubtedWordsOf(comparison: Comparison, pieces: readonly Piece[]): Span {
  const { prose } = comparison.claim;
  const doubted = mostDoubted(pieces, AS_DOUBTED[restsOnData(comparison) ? 'inData' : 'inText']);
  const words = wordsOf(prose).filter((word) => doubted.some((piece) => overlaps(word, piece)));
  return words.reduce(cover, words[0] ?? prose.whole);
}
