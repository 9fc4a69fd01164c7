import { commands, Range, window, workspace, type CodeAction } from 'vscode';
import { FIX_ALL_KIND } from '../../shared/src/protocol';

/** Applies the safe fixes of the active document, as one step to undo. */
export async function fixAll(): Promise<void> {
  const document = window.activeTextEditor?.document;
  if (!document) return;
  const { uri, version } = document;
  const toResolve = 1;
  const [action] = await commands.executeCommand<CodeAction[]>(
    'vscode.executeCodeActionProvider',
    ...[uri, new Range(0, 0, 0, 0), FIX_ALL_KIND, toResolve],
  );
  if (action?.edit && document.version === version) await workspace.applyEdit(action.edit);
}
