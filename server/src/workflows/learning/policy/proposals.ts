import type { Settings } from '../../../../../shared/src/config';
import type { SettingEdit } from '../../../../../shared/src/learning';
import { defineMessages } from '../../../engine/text/message';
import { SIGNIFICANT } from '../../statistics/significance';
import { effectOf, type Lessons } from '../proposal';
import { heldOut, shortageIn, validationOf } from '../validation';
import type { Gated } from './examples';
import { isStopped, policyOf, tuned } from './tuning';

const say = defineMessages('learning/policy', {
  title: { en: 'Tune the gate: {changes}', zh: '调整决策门：{changes}' },
  tooFew: { en: 'The gate is not tuned yet: {shortage}', zh: '尚无法调整决策门：{shortage}' },
  noGain: {
    en: 'The gate stays as it is: tuning would gain no more than noise. {figures}',
    zh: '决策门保持不变：调整的收益未超出噪声。{figures}',
  },
});

const MOST_EXAMPLES = 2000;

/** Other thresholds and weights for the gate, where cross-validation shows a gain beyond noise. */
export function policyLessons(gated: readonly Gated[], settings: Settings): Lessons {
  if (!gated.length) return { proposals: [], notes: [] };
  const examples = gated.slice(-MOST_EXAMPLES).map((one) => ({ ...one, wasFlagged: isStopped(one, settings) }));
  const shortage = shortageIn(examples);
  if (shortage) return { proposals: [], notes: [say.tooFew({ shortage })] };

  const flags = heldOut(examples, (some) => {
    const learned = tuned(some, settings);
    return (example) => isStopped(example, learned);
  });
  const { difference, p, figures, replayed } = validationOf(examples, flags);
  const before = policyOf(settings);
  const changes = policyOf(tuned(examples, settings))
    .map((setting, at) => ({ ...setting, old: before[at]?.value ?? 0 }))
    .filter(({ value, old }) => value !== old);
  if (difference <= 0 || p >= SIGNIFICANT || !changes.length)
    return { proposals: [], notes: [say.noGain({ figures })] };

  const title = say.title({
    changes: changes.map(({ key, old, value }) => `${key.join('.')} ${old} → ${value}`).join(', '),
  });
  const edits = changes.map(({ key, value }): SettingEdit => ({ key: [...key], value }));
  return {
    proposals: [{ kind: 'policy', title, edits, basis: figures, records: [], effect: effectOf(replayed) }],
    notes: [],
  };
}
