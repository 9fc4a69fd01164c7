import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN } from '../support/cli';
import { timed } from './timing';

/** A bare client of the built language server. */
export async function startEditor(root) {
  const server = spawn(process.execPath, [BIN, 'lsp', '--stdio'], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(root).href,
    capabilities: { textDocument: { diagnostic: { relatedInformation: true } } },
  });
  await connection.sendNotification('initialized', {});
  return { open: (path, text) => open(connection, path, text), pid: server.pid, close: () => server.kill() };
}

/** A new server with one file open. */
export async function openDraft(root, text, name = 'draft.md') {
  const editor = await startEditor(root);
  return { ...editor, ...(await editor.open(join(root, name), text)) };
}

/** Resolves once the file has its first diagnostics. */
async function open(connection, path, text) {
  const uri = pathToFileURL(path).href;
  const languageId = path.endsWith('.md') ? 'markdown' : 'jsonl';
  const draft = TextDocument.create(uri, languageId, 1, text);
  const pull = async () => (await connection.sendRequest('textDocument/diagnostic', { textDocument: { uri } })).items;
  await connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
  const first = await pull();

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

  return {
    first,
    replace,
    pull,
    ask: (method) => connection.sendRequest(method, { uri }),
    text: () => draft.getText(),
  };
}
