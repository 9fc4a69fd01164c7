import { defineMessages } from '../../../text/message';
import { withUnit } from '../../../text/restate';
import { conflict, describe, figureRule } from './shared';

const say = defineMessages('fcs/wrong-unit', {
  unit: { en: 'The source has {fact}, in another unit than {figure}.', zh: '来源为 {fact}，单位与 {figure} 不同。' },
  rate: {
    en: 'The source gives {fact} per another unit than the text does.',
    zh: '来源中的 {fact} 所按的计量单位或周期与此不同。',
  },
});

export const wrongUnit = figureRule('fcs/wrong-unit', (match, { prose }) => {
  if (match.kind !== 'slip' || match.slip === 'scale') return undefined;
  const { figure, fact, certainty } = match;
  if (match.slip === 'rate') return conflict(figure, certainty, [fact], say.rate({ fact: describe(fact) }));
  const message = say.unit({ fact: describe(fact), figure: prose.slice(figure) });
  return conflict(
    figure,
    certainty,
    [fact],
    message,
    fact.amount?.unit && withUnit(prose, figure, fact.amount.unit, fact.written),
  );
});
