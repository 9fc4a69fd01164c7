import type { Task } from '../../../../../shared/src/config';
import type { LearningRecord } from '../../../../../shared/src/learning';
import type { Scores } from '../../../../../shared/src/report';
import { isFault } from '../../../engine/scoring/findings';
import { decidingTurn } from '../../../engine/scoring/turns';
import { groupBy } from '../../../engine/text/collections';
import type { CheckedExample } from '../adapter/examples';

/** One version of a document, with what the gate read of it and whether it should have been stopped. */
export interface Gated {
  readonly faulty: boolean;
  readonly cluster: string;
  readonly task: Task;
  readonly scores: Pick<Scores, 'fcs' | 'rcs' | 'sas'>;
  readonly faults: LearningRecord['faults'];
}

export function gatedOfRow({ faulty, cluster, result }: CheckedExample): Gated {
  const { scores, findings } = decidingTurn(result) ?? result;
  const faults = findings
    .filter(isFault)
    .map(({ dimension, severity, fingerprint }) => ({ dimension, severity, fingerprint }));
  return { faulty, cluster, task: result.task, scores, faults };
}

/**
 * A version is faulty once a person has found any fault in it, and correct once they have called every one of its errors
 * and warnings wrong. Of other versions nothing is known. `judgements` are oldest first.
 */
export function gatedInRecords(judgements: readonly LearningRecord[]): Gated[] {
  const cleared = new Set(
    judgements.flatMap(({ faulty, path, finding }) => (faulty ? [] : [path, finding?.fingerprint].join())),
  );
  return [...groupBy(judgements, ({ path, input_hash }) => `${path} ${input_hash}`).values()].flatMap((records) => {
    // Each dismissal takes a finding out of the scores, so only the first record has them as the gate saw them.
    const { path, task, scores, faults } = records[0] as LearningRecord;
    const faulty = records.some((record) => record.faulty);
    if (!faulty && !faults.every(({ fingerprint }) => cleared.has([path, fingerprint].join()))) return [];
    return { faulty, cluster: path, task, faults, scores: { fcs: scores.FCS, rcs: scores.RCS, sas: scores.SAS } };
  });
}
