import { overlaps, type Span } from '../../text/span';
import { anyOf } from '../arithmetic';
import type { Comparison } from '../lexical/comparison';
import { restsOnData } from '../lexical/source-kinds';
import { alignmentOf } from '../lexical/support';
import { mostDoubted } from './doubted-words';
import { hypothesisOf } from './hypothesis';
import type { Meanings } from './meanings';
import { premiseOf, type Premise } from './premise';
import { readPair, type PairReading } from './readings';
import { passagesLike } from './retrieval';

/** What the encoder makes of a claim beside its evidence. */
export interface Inquiry extends Pick<Premise, 'passages'> {
  readonly reading: PairReading;
}

/** Past this doubt, the fault may be in what was retrieved. */
const SECOND_LOOK = 0;
/** A claim with less of its wording in its passages may be a paraphrase of some other. */
const REWORDED = 0.4;

/** Reads the claim beside its best passages and, if in doubt, beside others. `undefined` while an answer is to come. */
export function inquire(comparison: Comparison, meanings: Meanings, at: Span): Inquiry | undefined {
  const { claim, terms } = comparison;
  const hypothesis = hypothesisOf(claim.prose);
  const first = premiseOf(comparison);
  const reading = readPair(meanings, first.text, hypothesis, at);
  if (!reading || reading.doubt < SECOND_LOOK || first.isWhole) return reading && { ...first, reading };

  const doubted = mostDoubted(reading.pieces);
  const keys = new Set(terms.flatMap((term) => (doubted.some((piece) => overlaps(piece, term)) ? term.key : [])));
  // All wording is new beside data, whose many rows would take long to read and tell little.
  const isReworded = alignmentOf(comparison) < REWORDED && !restsOnData(comparison);
  const alike = isReworded ? passagesLike(claim, meanings, at) : new Map<never, number>();
  if (!alike) return undefined;
  const second = premiseOf(comparison, { keys, alike });
  if (second.passages.every((passage) => first.passages.includes(passage))) return { ...first, reading };
  const again = readPair(meanings, second.text, hypothesis, at);
  if (!again) return undefined;
  const [better, other] = again.doubt < reading.doubt ? [second, first] : [first, second];
  return { ...first, reading: merged(reading, again), passages: [...new Set([...better.passages, ...other.passages])] };
}

/** Words that either premise backs are backed. */
function merged(first: PairReading, second: PairReading): PairReading {
  const pieces = first.pieces.map((piece, at) => ({
    ...piece,
    doubt: Math.min(piece.doubt, second.pieces[at]?.doubt ?? Infinity),
  }));
  const doubtOf = (some: PairReading['pieces']) => anyOf(some.map(({ doubt }) => doubt));
  const better = second.doubt < first.doubt ? second : first;
  return { ...better, pieces, doubt: better.doubt + doubtOf(pieces) - doubtOf(better.pieces) };
}
