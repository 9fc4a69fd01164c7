import { LearningRecord } from '../../../../shared/src/learning';
import { judgementsIn, rowOf } from '../../workflows/learning/rows';
import { Store } from '../store/store';
import { readFolder } from './stored';

export const RECORDS = 'records';

/** Oldest first, with the names of the files that hold no record. */
export async function readRecords(root: string): Promise<{ records: LearningRecord[]; damaged: string[] }> {
  const { items: records, damaged } = await readFolder(new Store(root), RECORDS, LearningRecord);
  return { records, damaged };
}

/** What people have judged, as labelled rows. A gated run has no person's label, and is left out. */
export async function readRecordRows(root: string) {
  const { records, damaged } = await readRecords(root);
  return { rows: judgementsIn(records).map(rowOf), damaged };
}
