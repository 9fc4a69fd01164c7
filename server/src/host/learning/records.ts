import { readFile } from 'node:fs/promises';
import { LearningRecord } from '../../../../shared/src/learning';
import { judgementsIn, rowOf } from '../../workflows/learning/rows';
import { Store } from '../store/store';

export const RECORDS = 'records';

export interface Records {
  /** Oldest first. */
  readonly records: LearningRecord[];
  /** The files that hold no record of a version that we know. */
  readonly damaged: string[];
}

/** Each record is a file of its own, so that writers never meet and damage costs only itself. */
export async function readRecords(root: string): Promise<Records> {
  const store = new Store(root);
  const read: Records = { records: [], damaged: [] };
  for (const name of await store.list('learning', RECORDS)) {
    if (!name.endsWith('.json')) continue;
    try {
      read.records.push(LearningRecord.parse(JSON.parse(await readFile(await store.pathOf('learning', name), 'utf8'))));
    } catch {
      read.damaged.push(name);
    }
  }
  read.records.sort((a, b) => a.timestamp.localeCompare(b.timestamp));
  return read;
}

/** What people have judged, as labelled rows. A gated run has no person's label, and is left out. */
export async function readRecordRows(root: string) {
  const { records, damaged } = await readRecords(root);
  return { rows: judgementsIn(records).map(rowOf), damaged };
}
