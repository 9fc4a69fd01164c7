import type { Settings } from '../../../../../shared/src/config';
import { adapt } from '../../../engine/heads/adapter';
import { trainedHeads } from '../../../engine/heads/trained';
import { defineMessages } from '../../../engine/text/message';
import { SIGNIFICANT } from '../../statistics/significance';
import { effectOf, type Lessons } from '../proposal';
import { heldOut, shortageIn, validationOf } from '../validation';
import { examplesFor, type Example } from './examples';
import { scorerOf, trainAdapter } from './training';

const say = defineMessages('learning/adapter', {
  title: {
    en: 'Adapt the head {head} to this workspace ({count} parameters)',
    zh: '让判别头 {head} 适应本工作区（{count} 个参数）',
  },
  unsure: { en: '{figures} With so few labels, this may still be chance.', zh: '{figures}标注尚少，这仍可能是偶然。' },
  tooFew: { en: 'No adapter for {head} yet: {shortage}', zh: '尚无法为 {head} 训练适配器：{shortage}' },
  noGain: {
    en: 'No adapter for {head}: it would gain no more than noise. {figures}',
    zh: '未建议 {head} 的适配器：其收益未超出噪声。{figures}',
  },
  stale: {
    en: 'The adapter for {head} in plumbline.json was trained on other weights than this version has, so it does not apply.',
    zh: 'plumbline.json 中 {head} 的适配器是在另一版本的权重上训练的，因此不生效。',
  },
});

/** Training takes time in step with the examples, and a few dozen parameters need no more than these. */
const MOST_EXAMPLES = 600;
/** The smallest detectable gain is this many standard errors. */
const DETECTABLE_IN_ERRORS = 2.8;

/** An adapter for each head that has read enough of the examples, where it gains more than one standard error. */
export function adapterLessons(examples: readonly Example[], settings: Settings): Lessons {
  const heads = trainedHeads();
  const stale = Object.entries(settings.adapters).filter(([head, { weights }]) => heads[head] !== weights);
  const lessons = Object.entries(heads).map(([head, weights]) =>
    lessonsFor(head, weights, examplesFor(examples, { head, weights }).slice(-MOST_EXAMPLES), settings),
  );
  return {
    proposals: lessons.flatMap(({ proposals }) => proposals),
    notes: [...stale.map(([head]) => say.stale({ head })), ...lessons.flatMap(({ notes }) => notes)],
  };
}

function lessonsFor(head: string, weights: string, recorded: readonly Example[], settings: Settings): Lessons {
  const read = recorded.filter(({ claims }) => claims.length);
  if (!read.length) return { proposals: [], notes: [] };
  const shortage = shortageIn(read);
  if (shortage) return { proposals: [], notes: [say.tooFew({ head, shortage })] };

  const examples = recorded.map((example) => underAdapterInForce(example, settings));
  const verdicts = heldOut(examples, (some) => {
    const adapter = trainAdapter(some, weights);
    const threshold = adapter.thresholds[settings.sensitivity];
    return (example) => {
      const { isCaught, risk, unremarkedRisks } = scorerOf(adapter)(example);
      return { isFlagged: isCaught || risk > threshold, others: unremarkedRisks.map((other) => other > threshold) };
    };
  });
  const { difference, detectable, p, figures, replayed } = validationOf(
    examples,
    verdicts.map(({ isFlagged }) => isFlagged),
  );
  if (difference <= detectable / DETECTABLE_IN_ERRORS) return { proposals: [], notes: [say.noGain({ head, figures })] };

  const adapter = trainAdapter(examples, weights);
  const others = verdicts.flatMap((verdict) =>
    verdict.others.map((isFlagged) => ({ faulty: null, wasFlagged: false, isFlagged })),
  );
  const { inputs, thresholds, intercept, slope } = adapter;
  const count = Object.keys({ ...inputs, ...thresholds, intercept, slope }).length;
  const proposal = {
    kind: 'adapter',
    title: say.title({ head, count }),
    edits: [{ key: ['adapters', head] as ['adapters', string], value: adapter }],
    basis: p < SIGNIFICANT ? figures : say.unsure({ figures }),
    records: [],
    effect: effectOf([...replayed, ...others]),
  } as const;
  return { proposals: [proposal], notes: [] };
}

/** A record may be older than the adapter that is in force now, which a new one has to beat. */
function underAdapterInForce(example: Example, settings: Settings): Example {
  const verdicts = example.claims.flatMap(({ reading }) => adapt(reading, settings) ?? []);
  if (!verdicts.length) return example;
  return { ...example, wasFlagged: example.isCaught || verdicts.some(({ isDoubted }) => isDoubted) };
}
