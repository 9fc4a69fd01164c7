import type { Sensitivity } from '../../../../../shared/src/config';
import { SentencePassage } from '../../evidence/passages';
import { languageOf } from '../../text/language';
import { momentsOf } from '../../text/moments';
import { quantitiesOf } from '../../text/quantities';
import { overlaps } from '../../text/span';
import { hasComment } from '../../text/substance';
import { wordCount, type Comparison } from '../lexical/comparison';
import { isData, restsOnData } from '../lexical/source-kinds';
import { isWorkedOut } from '../lexical/support';
import type { PairReading } from './readings';

export interface Hearing {
  readonly comparison: Comparison;
  readonly reading: PairReading;
  /** How many stand in the text. */
  readonly claims: number;
  readonly sensitivity: Sensitivity;
}

/** Whether the heads' doubt can be trusted on this kind of claim. A lone claim is there to be checked, whatever it is like. */
export function canObject(hearing: Hearing): boolean {
  const { comparison, claims, sensitivity } = hearing;
  if (sensitivity === 'high') return !(restsOnData(comparison) && doubtsAFigure(hearing));
  if (isWorkedOut(comparison) || (restsOnData(comparison) && !contradictsRunningText(hearing))) return false;
  return claims === 1 || !(doubtsAFigure(hearing) || mayBeAnAside(hearing));
}

/** Data may back what running text does not mention, but cannot undo what it denies. */
function contradictsRunningText({
  comparison: {
    passages: [best],
  },
  reading,
}: Hearing): boolean {
  return best instanceof SentencePassage && !isData(best.source) && reading.conflict >= PLAIN_CONFLICT;
}

/** The encoder cannot round, convert or add. The rules can, and have let this figure stand. */
export function doubtsAFigure({ comparison: { claim, confirmed }, reading }: Hearing): boolean {
  const worst = reading.pieces.reduce((a, b) => (b.doubt > a.doubt ? b : a), { start: 0, end: 0, doubt: -Infinity });
  const figures = [...quantitiesOf(claim.prose), ...momentsOf(claim.prose), ...confirmed.map(({ span }) => span)];
  return figures.some((figure) => overlaps(figure, worst));
}

/** In words. */
const [LONG_CLAIM, LONG_COMMENT] = [7, 9];
const [PLAIN_DOUBT, PLAIN_CONFLICT] = [1, 0.5];

/** Texts have advice and short remarks between their facts, which no source backs and none has to. */
function mayBeAnAside({ comparison: { claim, terms, novel }, reading }: Hearing): boolean {
  if (reading.conflict >= PLAIN_CONFLICT) return false;
  if (hasComment(claim.prose)) return wordCount(novel) < LONG_COMMENT;
  return wordCount(terms) < LONG_CLAIM && reading.doubt < PLAIN_DOUBT;
}

/**
 * The Chinese head was trained on lone statements that copy their source, and takes a retelling for an invention. So
 * within a text, its objection stands only for a new matter.
 */
export const mayBeRetold = ({ comparison, claims, sensitivity }: Hearing): boolean =>
  languageOf(comparison.claim.prose) === 'zh' && claims > 1 && sensitivity === 'normal';

/** From this similarity on, a passage speaks of the same thing. */
const SAME_MATTER = 0.5;
const FEWEST_NEW_WORDS = 4;

/** Whether the claim brings new words, and no passage comes close to it in meaning. */
export const isNewMatter = ({ novel }: Comparison, similarities: Iterable<number>): boolean =>
  Math.max(0, ...similarities) < SAME_MATTER && wordCount(novel) >= FEWEST_NEW_WORDS;
