import type { Draft } from '../../workflows/monitor/drafter';
import type { Workspace } from '../workspace';
import { record, recordGatedRun } from './recorder';

/** Keeps the run, and what the user chose in it, for learning. */
export async function recordDraft(workspace: Workspace, { result, choices }: Draft): Promise<void> {
  for (const { trouble, words } of choices) {
    const { trial, step, faults } = trouble;
    await record(workspace, trial.result, {
      event: 'rewrite',
      span: step.span,
      finding: faults[0],
      replacement: words,
      faulty: true,
    });
  }
  if (result.claims.length) await recordGatedRun(workspace, result);
}
