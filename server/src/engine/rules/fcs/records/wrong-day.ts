import { stateMatchesOf } from '../../../evidence/records/states';
import { defineMessages } from '../../../text/message';
import type { ClaimRule, Observation } from '../../rule';
import { isFaulted } from '../statements/conflict';

const say = defineMessages('fcs/wrong-day', {
  other: {
    en: 'The source has no “{words}” on {day}. It has: {found}.',
    zh: '来源中{day}没有“{words}”，当天的记录是：{found}。',
  },
  absent: {
    en: 'The text has “{words}” on {day}, but the source has no rows for that day.',
    zh: '文中说{day}有“{words}”，但来源没有这一天的记录。',
  },
});

const MAX_REFERENCES = 12;

/** A state that is said to hold on a day whose rows do not have it. */
export const wrongDay: ClaimRule = {
  id: 'fcs/wrong-day',
  judge(claim, earlier) {
    const { prose, evidence } = claim;
    const faults: Observation[] = [];
    for (const { words, day, holds, found } of stateMatchesOf(claim)) {
      const span = { start: day.start, end: day.end };
      if (holds || isFaulted([...earlier, ...faults], span) || (!found.length && !evidence.isComplete)) continue;
      const args = { words: prose.slice(words), day: prose.slice(day) };
      const texts = [...new Set(found.map(({ text }) => text))].join(', ');
      faults.push({
        measure: 'statement',
        verdict: found.length ? 'contradicted' : 'unsupported',
        severity: 'warning',
        span,
        message: found.length ? say.other({ ...args, found: texts }) : say.absent(args),
        evidence: found.slice(0, MAX_REFERENCES).map((state) => state.refer()),
      });
    }
    return faults;
  },
};
