import type { Result } from '../engine/scoring/checker';
import type { Scope } from '../workflows/rewrite/regions';
import { RewritePlan } from '../workflows/rewrite/rewrite';
import { fileSubject, replySubject } from '../workflows/rewrite/subject';
import type { ModelRun } from '../workflows/routes/run';
import type { Workspace } from './workspace';

/** The rewrite of a checked file; `undefined` if it has nothing to mend in that scope. A transcript's scope is one reply. */
export async function planRewrite(
  workspace: Workspace,
  result: Result,
  scope: Scope,
  run: ModelRun,
): Promise<RewritePlan | undefined> {
  const isReply = result.snapshot.document.kind === 'transcript';
  const subject = isReply
    ? await replySubject(result, scope.unit === 'all' ? undefined : scope.span)
    : await fileSubject(result, workspace.trialsOf(result));
  const plan = subject && (await RewritePlan.of(subject, isReply ? { unit: 'all' } : scope, run));
  return plan?.isEmpty ? undefined : plan;
}
