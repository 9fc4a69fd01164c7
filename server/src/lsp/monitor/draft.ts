import type { CancellationToken } from 'vscode-languageserver';
import {
  DraftPauseRequest,
  DraftTextNotification,
  type DraftParams,
  type DraftSummary,
} from '../../../../shared/src/monitor-protocol';
import { draftSubject } from '../../host/draft-subject';
import { recordDraft } from '../../host/learning/drafts';
import { Drafter } from '../../workflows/monitor/drafter';
import { linesOf } from '../../workflows/monitor/interventions';
import { notesOf } from '../../workflows/monitor/outcome';
import type { Context } from '../context';
import { ModelSession } from '../models/session';
import { pathOf } from '../uris';

/** Draft with Monitor. The client writes the text into its editor, and puts each pause to the user. */
export async function draft(
  context: Context,
  params: DraftParams,
  token: CancellationToken,
): Promise<DraftSummary | null> {
  const { connection, documents, workspace, tell } = context;
  const session = new ModelSession(context, params, token);
  const [prompt, run, path] = [await session.checked(), session.start(params.route), pathOf(params.draft)];
  try {
    const subject = await draftSubject(workspace, prompt.snapshot.document.path, path);
    const show = (text: string) =>
      void connection.sendNotification(DraftTextNotification, { text: subject.head + text });
    const drafter = new Drafter(subject, run, {
      onText: show,
      onIntervention: (intervention) => session.report(linesOf(intervention)[0]),
      choose: ({ title, faults, ...pause }) =>
        connection.sendRequest(DraftPauseRequest, { ...pause, title: tell(title), faults: faults.map(tell) }, token),
    });
    if (!(await session.consent(prompt, [{ run, tokens: drafter.estimate }], 'whole'))) return null;
    const written = await drafter.write();
    await recordDraft(workspace, written);
    return {
      isComplete: written.ending === 'complete',
      notes: [...notesOf(written), run.usageInWords].map(tell),
      interventions: written.interventions.map((intervention) => linesOf(intervention).map(tell)),
    };
  } finally {
    if (!documents.at(path)) documents.invalidate(workspace.closeBuffer(path));
  }
}
