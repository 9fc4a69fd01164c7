import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { folderWith } from '../../support/folder';
import { claudeLog, fixture, jsonLines } from '../../support/logs';
import { eventually } from '../../support/sales';
import { connect, stopServers } from './client';

const EXTENSION = { initializationOptions: { isExtension: true } };

async function openView(text, params = {}) {
  const client = await connect({ 'log.jsonl': text }, { ...EXTENSION, ...params });
  const uri = `${client.uriOf('log.jsonl').replace('file://', 'plumbline-conversation:')}.conversation`;
  const view = await client.connection.sendRequest('plumbline/conversation', { uri });
  const page = TextDocument.create(uri, '', 1, view.text);
  const at = (method, words) =>
    client.connection.sendRequest(method, {
      textDocument: { uri },
      position: page.positionAt(view.text.indexOf(words) + 1),
    });
  return { client, uri, view, page, at };
}

describe('the conversation view', () => {
  afterEach(stopServers);
  const log = claudeLog();
  const text = [
    log.user('Run the "tide" tests.'),
    log.run('npm test', `${'noise\n'.repeat(3000)}Tests: 2 failed, 7 passed, 9 total`, true),
    log.run('cat notes.md', `\`\`\`\n## Turn 9\r\n${'filler\n'.repeat(3000)}`),
    log.say('I ran the "tide" suite.\n\nAll tests pass.'),
    log.user('What is the fare?'),
    log.say('The fare is 4 + 3 = 7 euros.'),
  ].join('');

  it('shows decoded turns with their verdicts, folds calls and marks failures', async () => {
    const { view } = await openView(text);
    const lines = view.text.split('\n');
    assert.match(view.text, /### Assistant\n\n▸ Bash {2}npm test {2}\(✗ failed\)\n/);
    assert.match(view.text, /\nI ran the "tide" suite\.\n\nAll tests pass\.\n/);
    assert.match(view.text, /\n````\n```\n## Turn 9 \n[^]*characters are left out/);
    assert.deepEqual(
      view.turns.map(({ line }) => lines[line]),
      view.turns.map(({ title }) => `## ${title}`),
    );
    assert.match(view.turns[0].title, /^Turn 1 · Rewrite · 1 error · HRI \d\.\d\d/);
    assert.equal(view.turns.length, 2);
    assert.deepEqual(
      view.folds.map(({ line, lastLine, hasFailed }) => [lines[line].slice(0, 11), lines[lastLine], hasFailed]),
      [
        ['▸ Bash  npm', '```', true],
        ['▸ Bash  cat', '````', false],
      ],
    );
  });

  it('has the underlines and hovers, and leads to the evidence and to the raw record', async () => {
    const { client, uri, view, page, at } = await openView(text);
    assert.deepEqual(
      view.diagnostics.map(({ range }) => page.getText(range)),
      ['All tests pass'],
    );
    assert.match(
      (await at('textDocument/hover', 'tests pass')).contents.value,
      /Contradicted[^]*plumbline-conversation:/,
    );
    assert.equal(await at('textDocument/hover', 'Assistant'), null);
    const [evidence] = await at('textDocument/definition', 'tests pass');
    assert.equal(evidence.uri, uri);
    assert.match(page.getText(evidence.range), /2 failed/);

    const raw = await at('plumbline/rawRecord', 'All');
    assert.equal(raw.uri, client.uriOf('log.jsonl'));
    assert.match(text.split('\n')[raw.range.start.line].slice(raw.range.start.character), /^ll tests pass/);
    const report = await client.connection.sendRequest('plumbline/report', { uri });
    assert.equal(report.findings[0].location.uri, uri);
    const { latest, worst } = client.heard('plumbline/status').at(-1).status;
    assert.deepEqual([latest.name, worst.name, worst.errors], ['Turn 2', 'Turn 1', 1]);
  });

  it('follows the log as it grows, in Chinese too', async () => {
    const { client, uri } = await openView(text, { locale: 'zh-cn' });
    appendFileSync(join(client.root, 'log.jsonl'), log.user('再算一次。') + log.say('票价是 4 + 3 = 8 元。'));
    await eventually(() => client.heard('plumbline/conversationChanged').length);
    const { turns, diagnostics } = await client.connection.sendRequest('plumbline/conversation', { uri });
    assert.match(turns[2].title, /^第 3 轮 · 需改写 · 1 个错误/);
    assert.equal(diagnostics.length, 2);
  });

  it('says so when the file is no conversation', () =>
    assert.rejects(openView('{"a":1}\n'), /log\.jsonl is not a conversation/));
});

describe('recent sessions', () => {
  afterEach(stopServers);

  it('are those of this workspace only, latest first', async () => {
    const [home, environment] = [folderWith({}), { ...process.env }];
    const stores = {
      CLAUDE_CONFIG_DIR: join(home, 'claude'),
      CODEX_HOME: join(home, 'codex'),
      COPILOT_HOME: join(home, 'copilot'),
    };
    Object.assign(process.env, { HOME: home, USERPROFILE: home, ...stores });
    const client = await connect({}, EXTENSION).finally(() => {
      for (const name of ['HOME', 'USERPROFILE', ...Object.keys(stores)]) Reflect.deleteProperty(process.env, name);
      Object.assign(process.env, environment);
    });
    const { root } = client;
    const slug = root.replace(/[^a-z\d]/gi, '-');
    const codex = (cwd) =>
      jsonLines({ type: 'session_meta', payload: { cwd } }) + fixture('codex.jsonl').replace(/.*\n/, '');
    Object.entries({
      [`claude/projects/${slug}/a.jsonl`]: claudeLog(root).user('Fix the\nferry.'),
      [`claude/projects/${slug}-two/b.jsonl`]: claudeLog(`${root}-two`).user('Another project'),
      'codex/sessions/2025/05/01/rollout-a.jsonl': codex(join(root, 'src')),
      'codex/sessions/2025/05/01/rollout-b.jsonl': codex(home),
      [`.gemini/tmp/${createHash('sha256').update(root).digest('hex')}/chats/c.json`]: fixture('gemini-cli.json'),
      'storage/chatSessions/d.jsonl': fixture('copilot-chat.jsonl'),
    }).forEach(([name, content], age) => {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), content);
      utimesSync(join(home, name), 1000 - age, 1000 - age);
    });
    const storage = URI.file(join(home, 'storage/plumbline')).toString();
    const sessions = await client.connection.sendRequest('plumbline/recentSessions', { storage });
    assert.deepEqual(
      sessions.map(({ agent }) => agent),
      ['Claude Code', 'Codex', 'Gemini CLI', 'Copilot Chat'],
    );
    assert.deepEqual(
      sessions.slice(0, 2).map(({ title }) => title),
      ['Fix the ferry.', 'Run the "tide" tests.'],
    );
  });
});
