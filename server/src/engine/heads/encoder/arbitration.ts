import type { Sensitivity } from '../../../../../shared/src/config';
import { languageOf } from '../../text/language';
import { momentsOf } from '../../text/moments';
import { quantitiesOf } from '../../text/quantities';
import { overlaps } from '../../text/span';
import { hasComment } from '../../text/substance';
import { wordCount, type Comparison } from '../lexical/comparison';
import { thresholdOf, type Head } from '../lexical/model';
import { restsOnData } from '../lexical/source-kinds';
import { isWorkedOut } from '../lexical/support';
import type { PairReading } from './readings';

export interface Hearing {
  readonly comparison: Comparison;
  readonly reading: PairReading;
  readonly head: Head;
  /** Of both heads together. */
  readonly risk: number;
  readonly claims: number;
  readonly sensitivity: Sensitivity;
}

/** Whether the heads' joint risk is worth an underline. A lone claim is there to be checked, whatever it is like. */
export function isObjectedTo(hearing: Hearing): boolean {
  const { comparison, head, risk, claims, sensitivity } = hearing;
  if (risk <= thresholdOf(head, sensitivity, claims)) return false;
  if (sensitivity === 'high') return true;
  if (restsOnData(comparison) || isWorkedOut(comparison)) return false;
  return claims === 1 || !(doubtsAFigure(hearing) || mayBeAnAside(hearing));
}

const [LONG_CLAIM, LONG_COMMENT, PLAIN_DOUBT] = [7, 7, 1];

/** Texts have advice and short remarks between their facts, which no source backs and none has to. */
function mayBeAnAside({ comparison: { claim, terms, novel }, reading }: Hearing): boolean {
  if (hasComment(claim.prose)) return wordCount(novel) < LONG_COMMENT;
  return wordCount(terms) < LONG_CLAIM && reading.doubt < PLAIN_DOUBT;
}

/** The encoder cannot round, convert or add. The rules can, and have let this figure stand. */
function doubtsAFigure({ comparison: { claim, confirmed }, reading }: Hearing): boolean {
  const worst = reading.pieces.reduce((a, b) => (b.doubt > a.doubt ? b : a), { start: 0, end: 0, doubt: -Infinity });
  const figures = [...quantitiesOf(claim.prose), ...momentsOf(claim.prose), ...confirmed.map(({ span }) => span)];
  return figures.some((figure) => overlaps(figure, worst));
}

/** From this similarity on, a passage speaks of the same thing. */
const SAME_MATTER = 0.5;
const FEWEST_NEW_WORDS = 4;

/**
 * The Chinese head was trained on lone statements that copy their source, and takes a retelling for an invention. So
 * within a text, its objection stands only for new words on a matter that no passage speaks of.
 */
export const mayBeRetold = ({ comparison, claims, sensitivity }: Hearing): boolean =>
  languageOf(comparison.claim.prose) === 'zh' && claims > 1 && sensitivity === 'normal';

export const isNewMatter = ({ novel }: Comparison, closest: number): boolean =>
  closest < SAME_MATTER && wordCount(novel) >= FEWEST_NEW_WORDS;
