import { l10n, QuickPickItemKind, window, type CancellationToken, type QuickPickItem } from 'vscode';
import type { DraftAnswer, DraftPause } from '../../../shared/src/monitor-protocol';
import { asLabel, asPlainText } from '../notices';

interface Choice extends QuickPickItem {
  readonly answer?: DraftAnswer;
}

/** Puts a failed step to the user. Dismissing the question stops the draft. */
export async function answerTo(pause: DraftPause, token: CancellationToken): Promise<DraftAnswer> {
  const { title, words, faults, corrections } = pause;
  const why = faults.join(' ');
  const choices: Choice[] = [
    ...corrections.map((text) => ({
      label: `$(pass) ${asLabel(text)}`,
      description: l10n.t('passes the check'),
      answer: { words: text },
    })),
    { label: '', kind: QuickPickItemKind.Separator },
    { label: `$(edit) ${l10n.t('Write the step myself')}` },
    { label: `$(warning) ${l10n.t('Keep it as it is')}`, detail: asLabel(words), answer: 'keep' },
    { label: `$(debug-stop) ${l10n.t('Stop the draft here')}`, answer: 'stop' },
  ];
  for (;;) {
    const choice = await window.showQuickPick(choices, { title: `${title} ${why}`, ignoreFocusOut: true }, token);
    if (!choice || choice.answer) return choice?.answer ?? 'stop';
    const options = { title, prompt: asPlainText(why), value: words, ignoreFocusOut: true };
    const typed = (await window.showInputBox(options, token))?.trim();
    if (typed) return { words: typed };
  }
}
