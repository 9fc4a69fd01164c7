import type { LearningRecord } from '../../../../../shared/src/learning';
import { groupBy } from '../../../engine/text/collections';
import { isWording, statementsIn } from '../../../engine/text/corrections';
import { plainWording } from '../../../engine/text/wordings';
import { wordDiff } from '../../rewrite/edits';

/** The same thing, done to the same words in several places. */
export interface Habit {
  readonly words: string;
  /** What took their place, the name that the source has for them, or the rule that was dismissed. */
  readonly other: string;
  readonly records: readonly LearningRecord[];
}

type Seen = Pick<Habit, 'words' | 'other'>;

const REPEATS = 3;

/** The fix of a figure, a date or a direction is right for one source only, and makes no rule. */
const ABOUT_WORDING = ['fcs/wrong-name', 'fcs/unsupported-claim', 'fcs/model-review', 'sas/'];

const isAboutWording = ({ event, rule_triggered: rule }: LearningRecord) =>
  event === 'wrong' || !rule || ABOUT_WORDING.some((start) => rule.startsWith(start));

const isDismissal = ({ event, faulty, finding }: LearningRecord) =>
  (event === 'ignore' || faulty === false) && !!finding;

/** Words that were replaced, and always by the same others. */
export function replacementsIn(judgements: readonly LearningRecord[]): Habit[] {
  const corrected = judgements.filter((record) => record.faulty && isAboutWording(record));
  const swaps = groupBy(corrected.flatMap(swapsIn), ({ words }) => plainWording(words));
  const isSettled = (words: string) =>
    new Set(swaps.get(plainWording(words))?.map(({ other }) => plainWording(other))).size === 1;
  return habitsIn(corrected, (record) => swapsIn(record).filter(({ words, other }) => isWording(words, other))).filter(
    ({ words }) => isSettled(words),
  );
}

/** Statements that were marked as wrong or taken out. */
export const rejectionsIn = (judgements: readonly LearningRecord[]): Habit[] =>
  habitsIn(
    judgements.filter((record) => record.faulty && isAboutWording(record)),
    (record) => {
      const { accepted = '', words = record.output_snippet } = record;
      const isGone = (statement: string) => !plainWording(accepted).includes(plainWording(statement));
      return statementsIn(words).flatMap((statement) => (isGone(statement) ? { words: statement, other: '' } : []));
    },
  );

/** Names that were called correct where the source has another. */
export const otherNamesIn = (records: readonly LearningRecord[]): Habit[] =>
  habitsIn(records.filter(isDismissal), ({ faulty, words, finding }) =>
    faulty === false && words && finding?.sourceName ? [{ words, other: finding.sourceName }] : [],
  );

export const dismissalsIn = (records: readonly LearningRecord[]): Habit[] =>
  habitsIn(records.filter(isDismissal), ({ words, rule_triggered: other }) =>
    words && other ? [{ words, other }] : [],
  );

function habitsIn(records: readonly LearningRecord[], seenIn: (record: LearningRecord) => Seen[]): Habit[] {
  const seen = records.flatMap((record) => seenIn(record).map((one) => ({ ...one, record })));
  return [...groupBy(seen, ({ words, other }) => [words, other].map(plainWording).join('\n')).values()].flatMap(
    (same) => {
      const places = new Map(same.map(({ record }) => [[record.path, record.output_snippet].join('\n'), record]));
      // A capital may be only that of a sentence's start, so a spelling without one is preferred.
      const { words, other } = same.reduce((best, one) => (one.other === one.other.toLowerCase() ? one : best));
      return places.size >= REPEATS && plainWording(words) ? { words, other, records: [...places.values()] } : [];
    },
  );
}

/** Longer texts are rewritten as a whole, and comparing them word by word is slow. */
const LONGEST_COMPARED = 2000;

/** The stretches that differ between a snippet and what was accepted for it. */
function swapsIn({ output_snippet: before, accepted: after, words = '' }: LearningRecord): Seen[] {
  if (after === undefined || before.length > LONGEST_COMPARED) return [];
  const [lead = '', tail = '', ...more] = words ? before.split(words) : [];
  const other = after.slice(lead.length, after.length - tail.length);
  const isSelected = words && !more.length && lead + other + tail === after && isWording(words, other);

  const swaps = [{ words: '', other: '' }];
  for (const { text, change } of wordDiff(before, after)) {
    const open = swaps.at(-1) as { words: string; other: string };
    if (!change && text.trim()) swaps.push({ words: '', other: '' });
    else {
      if (change !== 'added') open.words += text;
      if (change !== 'removed') open.other += text;
    }
  }
  // The selected words come first, as the more exact rule; but people often select more than they change.
  return [...(isSelected ? [{ words, other }] : []), ...swaps]
    .map((swap) => ({ words: swap.words.trim(), other: swap.other.trim() }))
    .filter((swap) => swap.words);
}
