import type { Derivation } from '../../../evidence/figures/derivations';
import { convert, type Operand } from '../../../evidence/figures/facts';
import { defineMessages, type Message } from '../../../text/message';
import { formatNumber } from '../../../text/restate';
import { conflict, correction, factsOf, figureRule, support } from './shared';

const say = defineMessages('fcs/wrong-derived-value', {
  agrees: { en: 'Worked out from the source: {working}.', zh: '由来源算得：{working}。' },
  differs: { en: 'From the source, {working}, not {figure}.', zh: '由来源算得 {working}，而不是 {figure}。' },
  formula: { en: '{formula} = {result}', zh: '{formula} = {result}' },
  many: { en: 'the sum of {count} values', zh: '{count} 项之和' },
  mean: { en: 'the mean of {count} values is {result}', zh: '{count} 项的平均数为 {result}' },
  median: { en: 'the median of {count} values is {result}', zh: '{count} 项的中位数为 {result}' },
  growth: { en: '{from} to {to} is a change of {result}', zh: '从 {from} 到 {to} 变化了 {result}' },
});

const SIGNS = { difference: '−', points: '−', multiple: '÷', share: '÷', quotient: '÷', product: '×' } as const;
const MAX_TERMS = 6;

export const wrongDerivedValue = figureRule('fcs/wrong-derived-value', (match, claim) => {
  if (match.kind !== 'derived' && match.kind !== 'miscalculated') return undefined;
  const { figure, derivation } = match;
  const facts = factsOf(derivation.operands);
  const working = workingOf(derivation);
  if (match.kind === 'derived') return support(figure, facts, say.agrees({ working }));
  const message = say.differs({ working, figure: claim.prose.slice(figure) });
  return conflict(figure, match.certainty, facts, message, correction(claim, figure, derivation.amount, false));
});

function workingOf({ operation, operands, amount }: Derivation): Message {
  const [first, second] = operands as [Operand, Operand?];
  const result = formatNumber(amount.value) + (amount.unit?.dimension === 'percent' ? '%' : '');
  const count = first.facts.length;
  const [a, b] = [first.value, (second && (convert(second, first.unit) ?? second.value)) ?? 0];
  switch (operation) {
    case 'sum': {
      const terms = first.facts.map((fact) => formatNumber(fact.amount?.value ?? 0));
      return say.formula({ formula: count > MAX_TERMS ? say.many({ count }) : terms.join(' + '), result });
    }
    case 'mean':
    case 'median':
      return say[operation]({ count, result });
    case 'growth':
    case 'remainder':
      return say.growth({ from: formatNumber(b), to: formatNumber(a), result });
    default: {
      const terms = SIGNS[operation] === '−' && a < b ? [b, a] : [a, b];
      return say.formula({ formula: terms.map((term) => formatNumber(term)).join(` ${SIGNS[operation]} `), result });
    }
  }
}
