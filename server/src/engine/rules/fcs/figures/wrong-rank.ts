import { rankMatchesOf } from '../../../evidence/figures/rankings';
import { type Standing } from '../../../evidence/figures/standings';
import { reranked } from '../../../text/figures/rankings';
import { defineMessages, type Message } from '../../../text/message';
import type { ClaimRule } from '../../rule';
import { conflict, describe, support } from './shared';

const say = defineMessages('fcs/wrong-rank', {
  holds: { en: 'In the source that place goes to {subject}.', zh: '来源中这一名次正是 {subject}。' },
  wrong: {
    en: '“{cue}” does not fit: in the source that is {holder}, against {subject}.',
    zh: '“{cue}”与来源不符：来源中应是 {holder}，而此项为 {subject}。',
  },
  ratio: { en: '{fact} (of {whole})', zh: '{fact}，基数为 {whole}' },
  change: { en: '{fact} (from {since})', zh: '{fact}，此前为 {since}' },
});

export const wrongRank: ClaimRule = {
  id: 'fcs/wrong-rank',
  judge: (claim, _, { thresholds }) =>
    rankMatchesOf(claim, thresholds.hedge).map(({ cue, holds, certainty, subject, holder, place }) => {
      if (holds) return support(cue, [subject.fact], say.holds({ subject: standingOf(subject) }));
      const message = say.wrong({
        cue: claim.prose.slice(cue),
        holder: standingOf(holder),
        subject: standingOf(subject),
      });
      const text = reranked(claim.prose, cue, place);
      return {
        ...conflict(cue, certainty, [holder.fact, subject.fact], message),
        fix: text ? { span: cue, text, safe: false } : undefined,
      };
    }),
};

const standingOf = ({ fact, since, whole }: Standing): Message =>
  since
    ? say.change({ fact: describe(fact), since: since.written })
    : whole
      ? say.ratio({ fact: describe(fact), whole: whole.written })
      : describe(fact);
