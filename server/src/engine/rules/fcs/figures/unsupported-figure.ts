import { significantDigits } from '../../../text/agreement';
import { defineMessages } from '../../../text/message';
import type { Quantity } from '../../../text/quantity';
import { figureRule } from './shared';

const say = defineMessages('fcs/unsupported-figure', {
  absent: {
    en: '{figure} is not in the sources, and does not follow from their figures.',
    zh: '来源中没有 {figure}，也无法由来源的数字算出。',
  },
  unclear: {
    en: 'It is not clear what {figure} refers to in the sources.',
    zh: '无法确定 {figure} 对应来源中的哪一项。',
  },
});

/** Small counts are mostly of things that the source names without counting them. */
const SMALL_COUNT = 12;

export const unsupportedFigure = figureRule('fcs/unsupported-figure', (match, claim) => {
  if (match.kind !== 'absent' && match.kind !== 'unclear') return undefined;
  const { figure } = match;
  const sides = { figure: claim.prose.slice(figure) };
  const isMissing = match.kind === 'absent' && claim.evidence.isComplete && isTelling(figure);
  return isMissing
    ? { measure: 'figure', verdict: 'unsupported', span: figure, severity: 'warning', message: say.absent(sides) }
    : { measure: 'figure', verdict: 'unchecked', span: figure, message: say.unclear(sides) };
});

function isTelling(figure: Quantity): boolean {
  const { numeral, unit, value } = figure;
  if (numeral.form !== 'digits') return false;
  return unit && unit.dimension !== 'time'
    ? true
    : value > SMALL_COUNT || (significantDigits(figure) > 1 && !Number.isInteger(value));
}
