import { convert, type Operand } from '../../../evidence/figures/facts';
import { trendMatchesOf, type TrendMatch } from '../../../evidence/figures/trends';
import { reversed } from '../../../text/figures/trends';
import { defineMessages, type Message } from '../../../text/message';
import { formatNumber } from '../../../text/restate';
import type { ClaimRule } from '../../rule';
import { conflict, describe, factsOf, support } from './shared';

const say = defineMessages('fcs/wrong-direction', {
  higher: { en: 'The source has {subject}, which is higher than {other}.', zh: '来源为 {subject}，高于 {other}。' },
  lower: { en: 'The source has {subject}, which is lower than {other}.', zh: '来源为 {subject}，低于 {other}。' },
  same: { en: 'The source has {subject}, the same as {other}.', zh: '来源为 {subject}，与 {other} 相同。' },
  rise: { en: 'The source has a rise of {fact}.', zh: '来源为上升 {fact}。' },
  fall: { en: 'The source has a fall of {fact}.', zh: '来源为下降 {fact}。' },
  total: { en: '{value} in total', zh: '合计 {value}' },
  wrong: { en: '“{cue}” does not fit. {finding}', zh: '“{cue}”与来源不符。{finding}' },
});

export const wrongDirection: ClaimRule = {
  id: 'fcs/wrong-direction',
  judge: (claim, _, { thresholds }) =>
    trendMatchesOf(claim, thresholds.hedge).map(({ cue, holds, basis, certainty }) => {
      const facts = 'subject' in basis ? factsOf([basis.subject, basis.other]) : [basis];
      if (holds) return support(cue, facts, findingOf(basis));
      const observation = conflict(
        cue,
        certainty,
        facts,
        say.wrong({ cue: claim.prose.slice(cue), finding: findingOf(basis) }),
      );
      // The opposite word is true, but what the text builds on it may not be: a person should look.
      const text = reversed(claim.prose.slice(cue));
      return text ? { ...observation, fix: { span: cue, text, safe: false } } : observation;
    }),
};

function findingOf(basis: TrendMatch['basis']): Message {
  if (!('subject' in basis)) return (basis.trend === 'up' ? say.rise : say.fall)({ fact: describe(basis) });
  const change = basis.subject.value - (convert(basis.other, basis.subject.unit) ?? 0);
  const wording = change === 0 ? say.same : change > 0 ? say.higher : say.lower;
  return wording({ subject: valueOf(basis.subject), other: valueOf(basis.other) });
}

const valueOf = ({ facts: [fact, ...others], value }: Operand): Message =>
  fact && !others.length ? describe(fact) : say.total({ value: formatNumber(value) });
