import { createHash } from 'node:crypto';
import type { DraftRow, Row as CorpusRow } from '../../../shared/src/corpus';
import { readCorpus } from '../../src/host/corpus/reader';

export interface Row extends DraftRow {
  /** Rows written from the same document share a fold, so that none is tested on a document that it was trained on. */
  readonly fold: number;
}

export const FOLDS = 4;
const TRAINING_FILE = /\.train(?:\.jsonl)?$/;

const draw = (seed: string, text: string) => createHash('sha256').update(`${seed}\n${text}`).digest().readUInt32BE();

/** A seeded sample of at most `limit` drafts from each file. */
export async function readRows(files: readonly string[], seed: string, limit: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const set of await readSets(files)) {
    const sample = set
      .filter((row) => 'text' in row)
      .map((row) => ({ row, place: draw(seed, row.id) }))
      .sort((a, b) => a.place - b.place)
      .slice(0, limit);
    for (const { row } of sample) rows.push({ ...row, fold: draw(seed, row.sources[0]?.text ?? '') % FOLDS });
  }
  return rows;
}

/** All the rows of each file. */
export function readSets(files: readonly string[]): Promise<CorpusRow[][]> {
  const refused = files.find((file) => !TRAINING_FILE.test(file));
  if (refused) throw new Error(`${refused} is not a training file: only *.train and *.train.jsonl are trained on.`);
  return Promise.all(files.toSorted().map(readCorpus));
}
