import type { DualRecord, Ruling } from '../../../../shared/src/dual';
import type { Result } from '../../engine/scoring/checker';
import { leadOf } from '../../workflows/dual/pairing';
import type { Workspace } from '../workspace';
import { record } from './recorder';

/** Records rulings on a dual verification. `result` is of the text that was verified. */
export async function recordRulings(
  workspace: Workspace,
  result: Result,
  { issues }: DualRecord,
  rulings: readonly Omit<Ruling, 'at'>[],
): Promise<void> {
  for (const { subject, decision } of rulings) {
    const issue = issues.find(({ id }) => id === subject);
    const lead = issue && leadOf(issue);
    // A ruling on the form gate is about no statement, and labels none.
    const about = lead
      ? { span: { start: lead.start, end: lead.end }, dimension: lead.dimension, faulty: decision === 'uphold' }
      : ({ dimension: 'form', faulty: null } as const);
    await record(workspace, result, { event: 'ruling', ...about });
  }
}
