import { isFaulty, type Row } from '../../../../shared/src/corpus';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';

const say = defineMessages('assess/corpus', {
  allFaulty: {
    en: '{names} has only one class: every row ({count} in all) is labelled faulty, so false alarms cannot be measured, and a checker that flags everything would look perfect. Add clean rows.',
    zh: '{names} 只有一类标签：全部 {count} 行都标为有误，因此无法测量误报，逢文必报的检查器也会显得完美。请加入无误的行。',
  },
  allClean: {
    en: '{names} has only one class: every row ({count} in all) is labelled clean, so recall cannot be measured, and a checker that passes everything would look perfect. Add faulty rows.',
    zh: '{names} 只有一类标签：全部 {count} 行都标为无误，因此无法测量召回率，一律放行的检查器也会显得完美。请加入有误的行。',
  },
});

/** The rows of one file, or of the user's records, in an order in which any number of the first is a fair sample. */
export interface Corpus {
  readonly name: string;
  /** Of the rows that are taken. */
  readonly sha256: string;
  readonly rows: readonly Row[];
  readonly isOwnRecords: boolean;
  /** How many of those could not be read. */
  readonly damaged?: number;
}

/** All rows, mixed so that any number of the first is still a fair sample. Throws a Refusal unless both labels occur. */
export function rowsOf(corpora: readonly Corpus[]): Row[] {
  const rows = corpora
    .flatMap((corpus) => corpus.rows.map((row, at) => ({ row, place: at / corpus.rows.length })))
    .sort((a, b) => a.place - b.place)
    .map(({ row }) => row);
  const about = { names: corpora.map(({ name }) => name).join(' + '), count: rows.length };
  if (rows.every(isFaulty)) throw new Refusal(say.allFaulty(about));
  if (!rows.some(isFaulty)) throw new Refusal(say.allClean(about));
  return rows;
}
