import {
  CancellationTokenSource,
  Disposable,
  l10n,
  Uri,
  window,
  type CancellationToken,
  type OutputChannel,
} from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { ModelParams } from '../../../shared/src/model-protocol';
import {
  DraftPauseRequest,
  DraftRequest,
  DraftTextNotification,
  type DraftSummary,
} from '../../../shared/src/monitor-protocol';
import { asPlainText } from '../notices';
import { DraftEditor } from './draft-editor';
import { answerTo } from './pause';

/** Draft with Monitor: one draft at a time, and the list of what the monitor did in each. */
export class Drafting implements Disposable {
  private isRunning = false;
  private channel?: OutputChannel;

  /** `params.uri` is the prompt's. */
  async run(client: LanguageClient, params: ModelParams, token: CancellationToken): Promise<void> {
    if (this.isRunning) throw new Error(l10n.t('A draft is being written. Let it finish, or cancel it.'));
    this.isRunning = true;
    const stop = new CancellationTokenSource();
    const listeners = [stop, token.onCancellationRequested(() => stop.cancel())];
    try {
      const editor = await DraftEditor.beside(Uri.parse(params.uri), () => stop.cancel());
      listeners.push(
        client.onNotification(DraftTextNotification, ({ text }) => editor.show(text)),
        client.onRequest(DraftPauseRequest, async (pause) => {
          // Opening the draft takes the focus, which the question must have.
          await editor.settled();
          return answerTo(pause, stop.token);
        }),
      );
      const summary = await client.sendRequest(DraftRequest, { ...params, draft: editor.uri.toString() }, stop.token);
      await editor.settled();
      if (summary) void this.announce(editor.uri, summary);
    } finally {
      this.isRunning = false;
      Disposable.from(...listeners).dispose();
    }
  }

  dispose(): void {
    this.channel?.dispose();
  }

  private async announce({ path }: Uri, { isComplete, notes, interventions }: DraftSummary): Promise<void> {
    const channel = (this.channel ??= window.createOutputChannel(l10n.t('Plumbline Monitor')));
    const entries = interventions.map((lines) => lines.join('\n  '));
    channel.appendLine([path.slice(path.lastIndexOf('/') + 1), ...entries, ...notes, ''].join('\n'));
    const [message, list] = [asPlainText(notes.join(' ')), l10n.t('Show Interventions')];
    const button = entries.length ? list : l10n.t('Close');
    const answer = await (isComplete
      ? window.showInformationMessage(message, button)
      : window.showWarningMessage(message, button));
    if (answer === list) channel.show();
  }
}
