import type { Prose } from '../../text/prose';
import { cover, overlaps, type Span } from '../../text/span';
import { wordsOf } from '../../text/terms';
import type { Piece } from './readings';

/** Pieces this close to the most doubted one share its fault. */
const AS_DOUBTED = 2;

export function mostDoubted(pieces: readonly Piece[]): Piece[] {
  const worst = Math.max(...pieces.map(({ doubt }) => doubt));
  return pieces.filter(({ doubt }) => doubt >= worst - AS_DOUBTED);
}

/** From the first doubted word to the last. */
export function doubtedWordsOf(prose: Prose, pieces: readonly Piece[]): Span {
  const doubted = mostDoubted(pieces);
  const words = wordsOf(prose).filter((word) => doubted.some((piece) => overlaps(word, piece)));
  return words.reduce(cover, words[0] ?? prose.whole);
}
