import { defineMessages, type Message } from '../../engine/text/message';
import { ratesOf } from '../statistics/classification';
import { compareBalanced, type PairedTest } from '../statistics/significance';

const say = defineMessages('learning/validation', {
  figures: {
    en: 'Cross-validated on {count} labels, balanced accuracy goes from {before}% to {after}% (p = {p}), and false alarms from {alarmsBefore}% to {alarmsAfter}%.',
    zh: '在 {count} 条标注上交叉验证，平衡准确率由 {before}% 变为 {after}%（p = {p}），误报率由 {alarmsBefore}% 变为 {alarmsAfter}%。',
  },
  tooFew: {
    en: 'it takes {least} labels of each kind, from at least {folds} documents. So far: faulty {faulty}, correct {clean}, documents {documents}.',
    zh: '有误和无误的标注各需 {least} 条，且至少来自 {folds} 份文档。目前：有误 {faulty} 条，无误 {clean} 条，文档 {documents} 份。',
  },
});

export interface Labelled {
  readonly faulty: boolean;
  /** By the settings in force. */
  readonly wasFlagged: boolean;
  /** Examples from one document share it, and are never parted between training and test. */
  readonly cluster: string;
}

export interface Validation extends PairedTest {
  /** Each example, as judged by what was learned without its document. */
  readonly replayed: readonly (Labelled & { readonly isFlagged: boolean })[];
  readonly figures: Message;
}

const FOLDS = 5;
const LEAST_OF_EACH = 10;

/** Why these examples are too few to learn from, as a clause. */
export function shortageIn(examples: readonly Labelled[]): Message | undefined {
  const faulty = examples.filter((example) => example.faulty).length;
  const clean = examples.length - faulty;
  const documents = new Set(examples.map(({ cluster }) => cluster)).size;
  const isEnough = Math.min(faulty, clean) >= LEAST_OF_EACH && documents >= FOLDS;
  return isEnough ? undefined : say.tooFew({ least: LEAST_OF_EACH, folds: FOLDS, faulty, clean, documents });
}

/** For each example, in order, the answer of a judge that was trained without its document. */
export function heldOut<Example extends Labelled, Answer>(
  examples: readonly Example[],
  train: (some: readonly Example[]) => (example: Example) => Answer,
): Answer[] {
  const clusters = [...new Set(examples.map(({ cluster }) => cluster))];
  const folds = new Map(clusters.map((cluster, at) => [cluster, at % FOLDS]));
  const answers = new Array<Answer>(examples.length);
  for (const fold of new Set(folds.values())) {
    const judge = train(examples.filter(({ cluster }) => folds.get(cluster) !== fold));
    for (const [at, example] of examples.entries())
      if (folds.get(example.cluster) === fold) answers[at] = judge(example);
  }
  return answers;
}

/** Holds the verdicts of a change, one for each example, against those of the settings in force. */
export function validationOf(examples: readonly Labelled[], flags: readonly boolean[]): Validation {
  const replayed = examples.map((example, at) => ({ ...example, isFlagged: flags[at] === true }));
  const calls = replayed.map((one) => ({ ...one, flagged: one.isFlagged, flaggedByOther: one.wasFlagged }));
  const test = compareBalanced(calls);
  const [before, after] = [ratesOf(calls.map((one) => ({ ...one, flagged: one.wasFlagged }))), ratesOf(calls)];
  const figures = say.figures({
    count: examples.length,
    before: percent(before.balancedAccuracy),
    after: percent(after.balancedAccuracy),
    p: Number(test.p.toPrecision(2)),
    alarmsBefore: percent(before.falseAlarms),
    alarmsAfter: percent(after.falseAlarms),
  });
  return { ...test, replayed, figures };
}

const percent = (share: number | null) => (100 * (share ?? 0)).toFixed(1);

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
