import type { Claim } from '../../../evidence/claims';
import { peakMatchesOf } from '../../../evidence/records/peaks';
import { rangeMatchesOf } from '../../../evidence/records/ranges';
import { defineMessages } from '../../../text/message';
import { formatNumber } from '../../../text/restate';
import type { ClaimRule, Observation } from '../../rule';
import { conflict, describe, support } from '../figures/shared';
import { isFaulted } from '../statements/conflict';

const say = defineMessages('fcs/wrong-range', {
  least: { en: 'The lowest value in the source is {fact}.', zh: '来源中的最低值为 {fact}。' },
  most: { en: 'The highest value in the source is {fact}.', zh: '来源中的最高值为 {fact}。' },
  within: { en: 'The source runs from {least} to {most}.', zh: '来源的数值介于 {least} 与 {most} 之间。' },
  mean: { en: 'The mean in the source is {value}.', zh: '来源中的平均值为 {value}。' },
  wrong: { en: '{figure} does not fit. {finding}', zh: '{figure} 与来源不符。{finding}' },
});

/** A range, a lowest or highest value, or a day's value that a series does not have. */
export const wrongRange: ClaimRule = {
  id: 'fcs/wrong-range',
  judge: (claim, earlier) =>
    [...judgeFigures(claim), ...judgePeaks(claim)].filter(({ span }) => !isFaulted(earlier, span)),
};

const judgePeaks = (claim: Claim): Observation[] =>
  peakMatchesOf(claim).map(({ days: { start, end }, reach, fact, holds }) => {
    const finding = say[reach]({ fact: describe(fact) });
    const span = { start, end };
    return holds
      ? support(span, [fact], finding)
      : conflict(span, 'likely', [fact], say.wrong({ figure: claim.prose.slice(span), finding }));
  });

const judgeFigures = (claim: Claim): Observation[] =>
  rangeMatchesOf(claim).flatMap((match) => {
    const { figure, reach, holds, least, most, mean, average } = match;
    if (holds && !reach) return [];
    const facts = reach ? [match[reach].fact] : [least.fact, most.fact];
    const finding = reach
      ? say[reach]({ fact: describe(match[reach].fact) })
      : mean
        ? say.mean({ value: formatNumber(average) })
        : say.within({ least: describe(least.fact), most: describe(most.fact) });
    if (holds) return support(figure, facts, finding);
    return conflict(figure, 'likely', facts, say.wrong({ figure: claim.prose.slice(figure), finding }));
  });
