import type { Settings } from '../../../../../shared/src/config';
import type { LearningRecord } from '../../../../../shared/src/learning';
import { isExcepted } from '../../../engine/scoring/workspace-rules';
import { defineMessages, type Message } from '../../../engine/text/message';
import { Prose } from '../../../engine/text/prose';
import { restatementOf } from '../../../engine/text/wordings';
import { effectOf, type Lessons, type Proposal } from '../proposal';
import { judgementsIn } from '../rows';
import { dismissalsIn, otherNamesIn, rejectionsIn, replacementsIn, type Habit } from './habits';
import { mentions, replayException, replayRule, type Check, type Replay } from './replay';

const say = defineMessages('learning/rules', {
  term: { en: 'Write “{other}”, not “{words}”', zh: '使用“{other}”，不用“{words}”' },
  alias: { en: 'Take “{words}” as another name for “{other}”', zh: '把“{words}”视为“{other}”的别名' },
  forbidden: { en: 'Forbid the statement “{words}”', zh: '禁止“{words}”这一说法' },
  exception: { en: 'Stop warning of “{words}” ({other})', zh: '不再就“{words}”发出警告（{other}）' },
  corrected: { en: 'You made this correction {count} times.', zh: '你做过 {count} 次这样的更正。' },
  rejected: { en: 'You rejected it {count} times.', zh: '你否定过它 {count} 次。' },
  dismissed: { en: 'You dismissed this warning {count} times.', zh: '你驳回过该警告 {count} 次。' },
  proved: {
    en: 'You dismissed {other} on “{words}” {count} times, but it is a proved error, and no learning silences one. Correct the source, or keep ignoring it case by case.',
    zh: '你驳回过“{words}”上的 {other} {count} 次，但它是已证实的错误，学习不会屏蔽这类错误。请更正来源，或继续逐条忽略。',
  },
  provedName: {
    en: 'You called “{words}” correct {count} times where the source has “{other}”. No learning silences a proved error: if they are the same, list them under "aliases" yourself.',
    zh: '来源写的是“{other}”，而你有 {count} 次认定“{words}”无误。学习不会屏蔽已证实的错误：若两者相同，请自行写入“aliases”。',
  },
  conflict: {
    en: 'Not proposed, since it would go against {count} of your other decisions: {title}',
    zh: '未予建议，因为它与你的另外 {count} 个决定相抵触：{title}',
  },
});

interface Candidate extends Pick<Proposal, 'kind' | 'edits'> {
  readonly kind: 'term' | 'alias' | 'forbidden' | 'exception';
  readonly habit: Habit;
  replay(): Replay | Promise<Replay>;
}

/** Hooks add gated runs by the thousand, and the latest show well enough what a rule would touch. */
const MOST_RUNS = 300;

const BASES = { term: say.corrected, alias: say.dismissed, forbidden: say.rejected, exception: say.dismissed };

/** A rule for each thing that was done again and again, unless its replay goes against a decision or hides an error. */
export async function ruleLessons(all: readonly LearningRecord[], settings: Settings, check: Check): Promise<Lessons> {
  const judgements = judgementsIn(all);
  const runs = all.filter(({ event }) => event === 'gate').slice(-MOST_RUNS);
  const records = [...judgements, ...all.filter(({ event }) => event === 'ignore'), ...runs];
  const proposals: Proposal[] = [];
  const notes: Message[] = [];
  const settled: Habit[] = [];
  for (const candidate of candidatesIn(judgements, records, settings, check)) {
    const { kind, edits, habit } = candidate;
    // One rule is enough for the same decisions, and the more exact kinds come first.
    if (
      settled.some((other) => habit.records.every((record) => other.records.includes(record)) && isAlike(other, habit))
    )
      continue;
    const about = { words: habit.words, other: habit.other, count: habit.records.length };
    const { texts, silencesError } = await candidate.replay();
    const effect = effectOf(texts);
    const isSilencing = kind === 'alias' || kind === 'exception';
    const against = effect.alarms + effect.missed;
    if (silencesError || (isSilencing && habit.records.some(({ finding }) => finding?.severity === 'error')))
      notes.push((kind === 'alias' ? say.provedName : say.proved)(about));
    else if (against) notes.push(say.conflict({ count: against, title: say[kind](about) }));
    else if (effect.caught + effect.cleared)
      proposals.push({
        kind,
        edits,
        effect,
        title: say[kind](about),
        basis: BASES[kind](about),
        records: habit.records,
      });
    else continue;
    settled.push(habit);
  }
  return { proposals, notes };
}

const isAlike = (a: Habit, b: Habit) => mentions(a.words, b.words) || mentions(b.words, a.words);

function candidatesIn(
  judgements: LearningRecord[],
  records: LearningRecord[],
  settings: Settings,
  check: Check,
): Candidate[] {
  const { terms, aliases, forbidden, exceptions } = settings;
  const quotes = records.flatMap(({ evidence_used }) => evidence_used.map(({ quote }) => quote));
  // What a source says somewhere is not wrong everywhere.
  const isUnsourced = ({ words }: Habit) => !quotes.some((quote) => quote.includes(words));
  const isNewTo =
    (known: readonly string[]) =>
    ({ words }: Habit) =>
      !known.some((one) => mentions(words, one));
  const replayed = (habit: Habit, rule: Parameters<Check>[1]) => () => {
    const statement = new Prose(habit.words);
    const mayChange = (text: string) => mentions(text, habit.words) || !!restatementOf(statement, new Prose(text));
    return replayRule(records, rule, mayChange, check);
  };
  const otherNames = Object.entries(aliases).flat(2);
  const isOpen = ({ words, other: rule }: Habit) =>
    !isExcepted({ rule, severity: 'warning' }, words, words, exceptions);
  return [
    ...replacementsIn(judgements)
      .filter(isUnsourced)
      .filter(isNewTo(Object.keys(terms)))
      .map((habit): Candidate => {
        const { words, other } = habit;
        return {
          kind: 'term',
          habit,
          edits: [{ key: ['terms', words], value: other }],
          replay: replayed(habit, { terms: { [words]: other } }),
        };
      }),
    ...rejectionsIn(judgements)
      .filter(isUnsourced)
      .filter(isNewTo([...forbidden, ...Object.keys(terms)]))
      .map((habit): Candidate => {
        const edits: Candidate['edits'] = [{ key: ['forbidden'], value: habit.words, isItem: true }];
        return { kind: 'forbidden', habit, edits, replay: replayed(habit, { forbidden: [...forbidden, habit.words] }) };
      }),
    ...otherNamesIn(records)
      .filter(isNewTo(otherNames))
      .map((habit): Candidate => {
        const { words, other } = habit;
        const rule = { aliases: { [other]: [...(aliases[other] ?? []), words] } };
        return {
          kind: 'alias',
          habit,
          edits: [{ key: ['aliases', other], value: words, isItem: true }],
          replay: replayed(habit, rule),
        };
      }),
    ...dismissalsIn(records)
      .filter(isOpen)
      .filter(({ words }) => !otherNames.includes(words))
      .map((habit): Candidate => {
        const value = { words: habit.words, rule: habit.other };
        return {
          kind: 'exception',
          habit,
          edits: [{ key: ['exceptions'], value, isItem: true }],
          replay: () => replayException(records, value),
        };
      }),
  ];
}
