import { convert } from '../../../evidence/figures/facts';
import { defineMessages } from '../../../text/message';
import { formatNumber, rescale, restate } from '../../../text/restate';
import { conflict, describe, figureRule } from './shared';

const say = defineMessages('fcs/wrong-scale', {
  large: {
    en: 'The source has {fact}: {figure} is {times} times too large.',
    zh: '来源为 {fact}，{figure} 是它的 {times} 倍。',
  },
  small: {
    en: 'The source has {fact}: {figure} is {times} times too small.',
    zh: '来源为 {fact}，是 {figure} 的 {times} 倍。',
  },
});

export const wrongScale = figureRule('fcs/wrong-scale', (match, claim) => {
  if (match.kind !== 'slip' || match.slip !== 'scale') return undefined;
  const { figure, fact, certainty } = match;
  const power = Math.round(
    Math.log10(Math.abs(figure.value / ((fact.amount && convert(fact.amount, figure.unit)) ?? 1))),
  );
  const sides = { fact: describe(fact), figure: claim.prose.slice(figure), times: formatNumber(10 ** Math.abs(power)) };
  const mend =
    rescale(claim.prose, figure, figure.scale / 10 ** power) ??
    restate(claim.prose, figure, figure.value / 10 ** power, true);
  return conflict(figure, certainty, [fact], power > 0 ? say.large(sides) : say.small(sides), mend);
});
