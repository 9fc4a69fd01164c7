import { overlaps, type Span } from '../../text/span';
import { anyOf } from '../arithmetic';
import type { Comparison } from '../lexical/comparison';
import { type PairReading } from './readings';

/** The doubt of a sentence that has no words of some sort. */
const NO_DOUBT = -4;
/** The backbone's own log-odds run about this much wider than the others. */
const OWN_SCALE = 3;

/** What the two heads' joint verdict reads. Each grows with the doubt. Training uses this same code. */
export function encoderFeaturesOf({ absent, confirmed }: Comparison, reading: PairReading, lexicalRisk: number) {
  const doubtOf = (isMeant: (piece: Span) => boolean) =>
    anyOf([NO_DOUBT, ...reading.pieces.filter(isMeant).map(({ doubt }) => doubt)]);
  return {
    lexicalRisk,
    doubt: reading.doubt,
    unconfirmedDoubt: doubtOf((piece) => !confirmed.some(({ span }) => overlaps(span, piece))),
    absentDoubt: doubtOf((piece) => absent.some((term) => overlaps(term, piece))),
    conflict: Math.max(0, reading.conflict),
    notEntailed: -reading.own.entails / OWN_SCALE,
    denied: Math.max(0, reading.own.denies) / OWN_SCALE,
  };
}
