import type { Binding } from '../../state/preferences';
import { isLengthUnit, isWithin, type Constraint, type Range, type Unit } from '../../text/instructions/constraint';
import { isMarkUnit, marksIn, withoutMark } from '../../text/instructions/marks';
import { defineMessages } from '../../text/message';
import { slice } from '../../text/span';
import { constraintRule, type Breach, type Judgement } from './constraint-rule';
import { dividerOf, piecesOf, type Piece } from './pieces';
import { talliesOf } from './tally';

const say = defineMessages('sas/length', {
  reply: { en: 'The text has {count}', zh: '文中实为 {count}' },
  piece: { en: 'This has {count}', zh: '此处实为 {count}' },
  none: { en: 'The text has none', zh: '文中没有' },
  mark: { en: 'The text has "{mark}"', zh: '文中有“{mark}”' },
  here: { en: 'The text has one here', zh: '文中在此处用到了' },
});

/** How far a text may stray from "about 200 words". */
const LOOSE = 0.3;
const COUNTING_ERROR = 0.03;

export const lengthRule = constraintRule(
  'sas/length',
  (constraint): constraint is Constraint<'count'> => constraint.kind === 'count' && isSize(constraint),
  judgeCount,
);

/** A limit on how much there is, as against a wish for one form or another. */
export const isSize = ({ unit, range }: Constraint<'count'>): boolean =>
  isLengthUnit(unit) || (!isMarkUnit(unit) && range.max > 0 && (range.min > 1 || range.max < Infinity));

export function judgeCount({ unit, range: stated, part }: Constraint<'count'>, binding: Binding): Judgement {
  const { min, max, isLoose } = stated;
  const range = isLoose ? { min: Math.floor(min * (1 - LOOSE)), max: Math.ceil(max * (1 + LOOSE)), isLoose } : stated;
  if (part?.of === 'item' && !isLengthUnit(unit) && !isMarkUnit(unit)) return undefined;
  const judgements = piecesOf(binding, part).map((piece) =>
    judgePiece(piece, unit, range, part ? undefined : dividerOf(binding)),
  );
  return judgements.some((judgement) => judgement) ? judgements.flatMap((judgement) => judgement ?? []) : undefined;
}

function judgePiece(piece: Piece, unit: Unit, range: Range, divider?: string): Judgement {
  const tallies = talliesOf(piece, unit, range, divider);
  const [tally] = tallies;
  if (!tally) return undefined;
  if (tallies.some(({ count }) => isWithin(count, range))) return [];
  if (range.max === 0 && isMarkUnit(unit) && unit !== 'capitalWords') return forbiddenMarks(piece, unit);
  const { count } = tally;
  // No two word counters agree to the last word on a long text.
  if (isLengthUnit(unit) && range.min === range.max && Math.abs(count - range.min) <= range.min * COUNTING_ERROR)
    return undefined;
  const excess = count > range.max ? tally.at(range.max) : undefined;
  const fault =
    range.max === 0 ? say.here() : piece.site ? say.piece({ count }) : count ? say.reply({ count }) : say.none();
  return [{ fault, span: piece.site ?? excess, severity: range.isLoose || unit === 'things' ? 'warning' : 'error' }];
}

function forbiddenMarks(piece: Piece, unit: Parameters<typeof marksIn>[1]): Breach[] {
  return marksIn(piece.text, unit).map((mark) => {
    const edit = piece.site ? undefined : withoutMark(piece.text, mark, unit);
    return {
      fault: say.mark({ mark: slice(piece.text, mark) }),
      span: piece.locate(mark),
      fix: edit && { span: piece.locate(edit), text: edit.text, safe: true },
    };
  });
}
