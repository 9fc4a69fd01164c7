import type { DraftRow } from '../../../../shared/src/corpus';
import type { LearningRecord } from '../../../../shared/src/learning';
import { localeOfText } from '../../engine/text/language';
import { groupBy } from '../../engine/text/collections';

/** The records in which a person judged a passage, oldest first. Of two on the same words, the later stands. */
export function judgementsIn(records: readonly LearningRecord[]): LearningRecord[] {
  const judged = records.filter(({ faulty }) => faulty !== null);
  const inOrder = judged.toSorted((a, b) => a.timestamp.localeCompare(b.timestamp));
  const byPlace = groupBy(inOrder, ({ path, output_snippet, words }) => [path, output_snippet, words].join('\n'));
  const latest = new Set([...byPlace.values()].map((same) => same.at(-1)));
  return inOrder.filter((record) => latest.has(record));
}

/** A judgement as a labelled row of a corpus, with the recorded passages as its sources. */
export function rowOf({ id, output_snippet: text, words, faulty, prompt, task, ...record }: LearningRecord): DraftRow {
  const start = words ? text.indexOf(words) : -1;
  const passages = [...groupBy(record.evidence_used, ({ path }) => path).values()];
  const spans: [number, number][] | null = !faulty ? [] : words && start >= 0 ? [[start, start + words.length]] : null;
  return {
    id,
    set: 'records',
    lang: localeOfText(text),
    labelled_by: 'people',
    task,
    dimension: (['rcs', 'sas'] as const).find((name) => record.rule_triggered?.startsWith(name)) ?? 'fcs',
    text,
    prompt,
    sources: passages.map((some, at) => ({
      name: `source-${at + 1}.txt`,
      text: some.map(({ quote }) => quote).join('\n\n'),
    })),
    faulty: faulty === true,
    spans,
  };
}
