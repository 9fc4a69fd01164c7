import { dateMatchesOf } from '../../../evidence/figures/dates';
import { redate } from '../../../text/figures/dates';
import { defineMessages } from '../../../text/message';
import type { ClaimRule, Observation } from '../../rule';
import { conflict, describe, support } from './shared';

const say = defineMessages('fcs/wrong-date', {
  agrees: { en: 'The source has {fact}.', zh: '来源为 {fact}。' },
  differs: { en: 'The source has {fact}, not {date}.', zh: '来源为 {fact}，而不是 {date}。' },
  absent: { en: 'The sources do not give {date}.', zh: '来源中没有 {date}。' },
});

export const wrongDate: ClaimRule = {
  id: 'fcs/wrong-date',
  judge: (claim) =>
    dateMatchesOf(claim).flatMap(({ moment, fact, wrong }): Observation | [] => {
      const date = claim.prose.slice(moment);
      if (!fact) {
        return moment.day === undefined
          ? []
          : { measure: 'figure', verdict: 'unchecked', span: moment, message: say.absent({ date }) };
      }
      if (!wrong || !fact.date) return support(moment, [fact], say.agrees({ fact: describe(fact) }));
      return conflict(
        moment,
        wrong,
        [fact],
        say.differs({ fact: describe(fact), date }),
        redate(claim.prose, moment, fact.date),
      );
    }),
};
