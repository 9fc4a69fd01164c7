import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { BIN } from '../../support/cli';
import { folderWith } from '../../support/folder';

export const PUSH = {};
export const PULL = {
  workspace: { diagnostics: { refreshSupport: true }, workspaceEdit: { documentChanges: true }, applyEdit: true },
  textDocument: { diagnostic: {} },
};

const LANGUAGES = { '.md': 'markdown', '.json': 'json' };
const running = new Set();

export const stopServers = () => Promise.all([...running].map((stop) => stop()));

/** The built server over stdio, in a new folder that holds the files. */
export async function connect(files, { capabilities = PULL, nodeArgs = [], ...params } = {}) {
  const root = folderWith(files);
  const child = spawn(process.execPath, [...nodeArgs, BIN, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(child.stdout, child.stdin);
  const heard = [];
  const texts = new Map();
  const uriOf = (name) => (name.includes(':') ? name : URI.file(join(root, name)).toString());
  const exited = once(child, 'exit');
  const stop = async () => {
    running.delete(stop);
    await connection.sendRequest('shutdown');
    await connection.sendNotification('exit');
    const [code] = await exited;
    connection.dispose();
    return code;
  };
  running.add(stop);
  // Fails what is pending if the server dies.
  void exited.then(() => running.delete(stop) && connection.dispose());
  connection.onNotification((method, params) => void heard.push({ method, ...params }));
  connection.onRequest((method, params) => (heard.push({ method, ...params }), { applied: true }));
  connection.listen();
  const initialized = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: URI.file(root).toString(),
    locale: 'en',
    capabilities,
    ...params,
  });
  await connection.sendNotification('initialized', {});

  const client = {
    root,
    connection,
    stop,
    uriOf,
    capabilities: initialized.capabilities,
    heard: (wanted) => heard.filter(({ method }) => method === wanted),
    published: (name) => client.heard('textDocument/publishDiagnostics').filter(({ uri }) => uri === uriOf(name)),
    textOf: (name) => texts.get(name).getText(),
    async open(
      name,
      text = readFileSync(join(root, name), 'utf8'),
      languageId = LANGUAGES[extname(name)] ?? 'plaintext',
    ) {
      texts.set(name, TextDocument.create(uriOf(name), languageId, 1, text));
      await connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri: uriOf(name), languageId, version: 1, text },
      });
    },
    close: (name) => connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } }),
    rangeOf(name, words) {
      const start = client.textOf(name).indexOf(words);
      if (start < 0) throw new Error(`${name} does not hold "${words}".`);
      return { start: texts.get(name).positionAt(start), end: texts.get(name).positionAt(start + words.length) };
    },
    replace: (name, words, newText) => client.edit(name, [{ range: client.rangeOf(name, words), newText }]),
    async edit(name, edits) {
      const contentChanges = edits.toReversed().map(({ range, newText }) => ({ range, text: newText }));
      const { uri, version } = TextDocument.update(texts.get(name), contentChanges, texts.get(name).version + 1);
      await connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
    },
    ask: (method, name, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params }),
    at: (method, name, words) => client.ask(method, name, { position: client.rangeOf(name, words).start }),
    actions: (name, words, only) =>
      client.ask('codeAction', name, { range: client.rangeOf(name, words), context: { diagnostics: [], only } }),
    pull: async (name) => (await client.ask('diagnostic', name)).items,
    underlined: async (name) =>
      (await client.pull(name))
        .filter(({ severity }) => severity <= 2)
        .map(({ range }) => texts.get(name).getText(range)),
    run: (name, { edit, command }) =>
      command
        ? connection.sendRequest('workspace/executeCommand', command)
        : client.edit(name, edit.documentChanges[0].edits),
  };
  return client;
}
