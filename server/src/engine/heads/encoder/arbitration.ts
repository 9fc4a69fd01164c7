import type { Sensitivity } from '../../../../../shared/src/config';
import { languageOf } from '../../text/language';
import { momentsOf } from '../../text/moments';
import { quantitiesOf } from '../../text/quantities';
import { overlaps } from '../../text/span';
import { hasComment, hasOpinion } from '../../text/substance';
import { wordCount, type Comparison } from '../lexical/comparison';
import { thresholdOf, type Head } from '../lexical/model';
import { restsOnData } from '../lexical/source-kinds';
import { isWorkedOut } from '../lexical/support';
import type { Inquiry } from './inquiry';

export interface Hearing {
  readonly comparison: Comparison;
  readonly inquiry: Inquiry;
  readonly head: Head;
  /** Of both heads together. */
  readonly risk: number;
  readonly claims: number;
  readonly sensitivity: Sensitivity;
}

/** Where all evidence was read, retrieval cannot have missed anything, so this much doubt tells in a text of any length. */
const PLAIN_DOUBT = 1;

/** Whether the heads' joint risk is worth an underline. */
export function isObjectedTo(hearing: Hearing): boolean {
  const { comparison, inquiry, head, risk, claims, sensitivity } = hearing;
  const { prose } = comparison.claim;
  if (hasOpinion(prose)) return false;
  if (sensitivity === 'high') return risk > thresholdOf(head, sensitivity, claims);
  if (restsOnData(comparison) || isWorkedOut(comparison) || doubtsAFigure(hearing)) return false;
  if (hasComment(prose) && claims > 1) return risk > thresholdOf(head, sensitivity, Infinity);
  const isPlain = inquiry.isShort && inquiry.reading.doubt >= PLAIN_DOUBT && languageOf(prose) === 'en';
  return risk > thresholdOf(head, sensitivity, isPlain ? 1 : claims);
}

/** The encoder cannot round, convert or add. The rules can, and have let this figure stand. */
function doubtsAFigure({ comparison: { claim, confirmed }, inquiry: { reading } }: Hearing): boolean {
  const worst = reading.pieces.reduce((a, b) => (b.doubt > a.doubt ? b : a), { start: 0, end: 0, doubt: -Infinity });
  const figures = [...quantitiesOf(claim.prose), ...momentsOf(claim.prose), ...confirmed.map(({ span }) => span)];
  return figures.some((figure) => overlaps(figure, worst));
}

/** From this similarity on, a passage speaks of the same thing. */
const SAME_MATTER = 0.5;
const FEWEST_NEW_WORDS = 3;

/**
 * The Chinese head was trained on lone statements that copy their source, and takes a retelling for an invention. So
 * within a text, its objection stands only for new words on a matter that no passage speaks of.
 */
export const mayBeRetold = ({ comparison, claims, sensitivity }: Hearing): boolean =>
  languageOf(comparison.claim.prose) === 'zh' && claims > 1 && sensitivity === 'normal';

export const isNewMatter = ({ claim, novel }: Comparison, closest: number): boolean =>
  closest < SAME_MATTER && wordCount(novel) >= FEWEST_NEW_WORDS && !hasComment(claim.prose);
