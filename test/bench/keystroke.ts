import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lint } from 'markdownlint/sync';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN } from '../support/cli';
import { folderWith } from '../support/folder';
import { generate, KB } from './corpus';
import { compare, timed } from './timing';
import { WORDINGS } from './wordings';

const SIZES = [
  { kilobytes: 10, atLeast: 5 },
  { kilobytes: 100, atLeast: 10 },
];

/** From an edit to fresh diagnostics over LSP, beside markdownlint's library on the same text. `prepare` gives more text. */
export async function* keystroke({ sizes = SIZES, variant = '', prepare = async () => '' } = {}) {
  for (const { kilobytes, atLeast } of sizes) {
    for (const wording of Object.values(WORDINGS)) {
      const { files, editable } = generate(wording, kilobytes * KB, 5 * kilobytes * KB);
      const root = folderWith(files);
      const editor = await openDraft(root, files['draft.md'] + (await prepare(root)));
      const round = editRound(editor, wording, editable);
      const label = `Edit to diagnostics, ${kilobytes} KB, ${wording.language}${variant}`;
      yield compare({ label, atLeast, warmUps: 20, rounds: 41, round }).finally(editor.close);
    }
  }
}

/** Each call makes one edit, and times both sides. */
export function editRound(editor, wording, editable) {
  const sentences = editable.map((fact) => wording.edited(fact, fact.then));
  let edits = 0;
  return async () => {
    // Each edit lands elsewhere, and gives its sentence a wrong figure that no sentence has had.
    const index = (++edits * 37) % editable.length;
    const [before, after] = [sentences[index], wording.edited(editable[index], editable[index].then + 1013 * edits)];
    sentences[index] = after;
    const ours = await editor.replace(before, after);
    return { ours, peer: await timed(() => lint({ strings: { draft: editor.text() } })) };
  };
}

export async function openDraft(root, text, name = 'draft.md', env = {}) {
  const server = spawn(process.execPath, [BIN, 'lsp', '--stdio'], {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const uri = pathToFileURL(join(root, name)).href;
  const draft = TextDocument.create(uri, 'markdown', 1, text);
  const pull = async () => (await connection.sendRequest('textDocument/diagnostic', { textDocument: { uri } })).items;

  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(root).href,
    capabilities: { textDocument: { diagnostic: { relatedInformation: true } } },
  });
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'markdown', version: 1, text },
  });
  await pull();

  /** The time from sending the change to having the diagnostics, which must show the new fault. */
  async function replace(before, after) {
    const start = draft.getText().indexOf(before);
    const range = { start: draft.positionAt(start), end: draft.positionAt(start + before.length) };
    const contentChanges = [{ range, text: after }];
    const { version } = TextDocument.update(draft, contentChanges, draft.version + 1);
    let diagnostics;
    const time = await timed(async () => {
      await connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
      diagnostics = await pull();
    });
    const isFresh = ({ range: found, message }) =>
      found.start.line === range.start.line &&
      after.includes(draft.getText(found)) &&
      message.includes(draft.getText(found));
    assert.ok(diagnostics.some(isFresh), `no diagnostic for: ${after}`);
    return time;
  }

  return { replace, pull, pid: server.pid, text: () => draft.getText(), close: () => server.kill() };
}
