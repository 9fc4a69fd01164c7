import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  commands,
  DiagnosticSeverity,
  extensions,
  languages,
  Range,
  Uri,
  window,
  workspace,
  WorkspaceEdit,
} from 'vscode';
import { eventually } from '../support/sales';

export const plumbline = () => extensions.getExtension('plumbline.plumbline').activate();

/** A project of its own in one of the workspace's two folders. Returns a function from a file's name to its URI. */
export function project(files, folderIndex = 0) {
  const root = mkdtempSync(join(workspace.workspaceFolders[folderIndex].uri.fsPath, 'p'));
  for (const [name, content] of Object.entries({ 'plumbline.json': '{}', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    if (content !== null) writeFileSync(join(root, name), content);
  }
  return (name) => Uri.file(join(root, name));
}

export const open = async (uri) => (await window.showTextDocument(uri, { preview: false })).document;

export async function closeAll() {
  while (window.activeTextEditor) await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  await commands.executeCommand('workbench.action.closeAllEditors');
}

export function rangeOf(document, words) {
  const start = document.getText().indexOf(words);
  return new Range(document.positionAt(start), document.positionAt(start + words.length));
}

export function replace(document, words, text) {
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, words), text);
  return workspace.applyEdit(edit);
}

export const faultsIn = (uri) =>
  languages
    .getDiagnostics(uri)
    .filter((found) => found.source === 'Plumbline' && found.severity <= DiagnosticSeverity.Warning);

/** Waits until just these words are underlined. */
export const expectUnderlined = (document, ...words) =>
  eventually(() => {
    const found = faultsIn(document.uri).map(({ range }) => document.getText(range));
    if (found.join('|') !== words.join('|')) throw new Error(`Underlined: [${found}], expected: [${words}]`);
    return true;
  });

export const expectStatus = async (pattern) => {
  const { decision } = (await plumbline()).statusBar;
  return eventually(() => {
    if (!pattern.test(decision.text)) throw new Error(`The status bar says "${decision.text}", not ${pattern}`);
    return decision;
  });
};

/** Runs the code action with that title. The first request is lost while the Markdown extension starts. */
export async function runAction(document, words, title) {
  const { edit, command } = await eventually(async () => {
    const toResolve = 20;
    const args = [document.uri, rangeOf(document, words), 'quickfix', toResolve];
    return (await commands.executeCommand('vscode.executeCodeActionProvider', ...args)).find((it) =>
      title.test(it.title),
    );
  });
  await (edit ? workspace.applyEdit(edit) : commands.executeCommand(command.command, ...command.arguments));
}

/** Runs a command, and answers each of its quick picks with the item whose label matches. */
export async function runPicking(labels, command, ...args) {
  const { showQuickPick } = window;
  window.showQuickPick = async (items) => {
    const wanted = labels.shift();
    return items.find(({ label }) => wanted.test(label));
  };
  try {
    await commands.executeCommand(command, ...args);
  } finally {
    window.showQuickPick = showQuickPick;
  }
}
