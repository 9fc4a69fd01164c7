import { defineMessages } from '../../../text/message';
import { formatNumber, restate, withUnit } from '../../../text/restate';
import { convert } from '../../../evidence/figures/facts';
import { PERCENT } from '../../../text/units';
import { conflict, factsOf, figureRule } from './shared';

const say = defineMessages('fcs/percent-points', {
  confused: {
    en: 'From {from}% to {to}% is a change of {points} percentage points, which is {percent}%. The text says {figure}.',
    zh: '从 {from}% 到 {to}% 是变化了 {points} 个百分点，即 {percent}%，而文中写的是 {figure}。',
  },
});

export const percentPoints = figureRule('fcs/percent-points', (match, { prose }) => {
  if (match.kind !== 'points') return undefined;
  const { figure, derivation, certainty } = match;
  const [to = 0, from = 0] = derivation.operands.map((operand) => convert(operand, PERCENT));
  const points = Math.abs(to - from);
  const message = say.confused({
    from: formatNumber(from),
    to: formatNumber(to),
    points: formatNumber(points),
    percent: formatNumber((100 * points) / from),
    figure: prose.slice(figure),
  });
  const { unit } = derivation.amount;
  const mend =
    unit?.dimension === 'points'
      ? withUnit(prose, figure, unit)
      : restate(prose, figure, points / (figure.unit?.factor ?? 1));
  return conflict(figure, certainty, factsOf(derivation.operands), message, mend);
});
