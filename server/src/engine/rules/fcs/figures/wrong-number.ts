import { defineMessages } from '../../../text/message';
import { conflict, correction, describe, figureRule, support } from './shared';

const say = defineMessages('fcs/wrong-number', {
  agrees: { en: 'The source has {fact}.', zh: '来源为 {fact}。' },
  counted: { en: 'The source lists {count}.', zh: '来源共列出 {count} 项。' },
  differs: { en: 'The source has {fact}, not {figure}.', zh: '来源为 {fact}，而不是 {figure}。' },
  dissent: {
    en: 'The sources disagree: one has {fact}, another {other}.',
    zh: '来源之间不一致：一处为 {fact}，另一处为 {other}。',
  },
});

export const wrongNumber = figureRule('fcs/wrong-number', (match, claim) => {
  const { figure } = match;
  if (match.kind === 'counted') return support(figure, [], say.counted({ count: figure.value }));
  if (match.kind === 'stated') {
    const { fact, dissent } = match;
    if (!dissent) return support(figure, [fact], say.agrees({ fact: describe(fact) }));
    const message = say.dissent({ fact: describe(fact), other: describe(dissent) });
    return { ...support(figure, [fact, dissent], message), severity: 'info' };
  }
  if (match.kind !== 'wrong') return undefined;
  const { fact, certainty } = match;
  const message = say.differs({ fact: describe(fact), figure: claim.prose.slice(figure) });
  return conflict(figure, certainty, [fact], message, correction(claim, figure, fact.amount, true));
});
