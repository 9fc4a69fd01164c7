import assert from 'node:assert/strict';
import { readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { render } from '../../server/src/engine/text/message';
import { slice } from '../../server/src/engine/text/span';
import { attachmentOf } from '../../server/src/host/project-edits';
import { Workspace } from '../../server/src/host/workspace';
import { folderWith } from '../support/folder';

const BODY = 'The bridge opened in 1932.\n';
const citing = (...sources) => `---\nsources: ${JSON.stringify(sources)}\n---\n${BODY}`;

/** A workspace over new files, with `draft.md` open if there is one. */
function open(files, options = {}) {
  const root = folderWith(files);
  const workspace = new Workspace({ folders: [root], ...options });
  const at = (name) => join(root, name);
  if (files['draft.md']) workspace.setBuffer(at('draft.md'), files['draft.md']);
  return { root, workspace, at, draft: at('draft.md'), check: (name = 'draft.md') => workspace.check(at(name)) };
}

const namesOf = ({ snapshot }) => snapshot.evidence.declared.map(({ source }) => source && basename(source.path));
const textsOf = ({ snapshot }) => snapshot.evidence.sources.map(({ text }) => text);

/** Each input problem as its rule, severity and the text at its cause. */
const problemsOf = ({ findings, snapshot }) =>
  findings
    .filter(({ rule }) => rule.startsWith('input/'))
    .map(({ rule, severity, span, evidence: [place] = [] }) => {
      const cause = place ? slice(place.file.text, place.span) : slice(snapshot.document.text, span);
      return `${rule} ${severity} ${cause}`;
    });

describe('Workspace', () => {
  describe('sources', () => {
    it('come in declared order, and one that fails keeps its place', async () => {
      const extra = join(folderWith({ 'extra.txt': 'E.' }), 'extra.txt');
      const { check } = open(
        {
          'plumbline.json': '{"sources": {"*.md": ["paired.txt", "n/2.txt"], "other.md": "unused.txt"}}',
          'draft.md': citing('gone.txt', '资料 一\\[a] (1).txt', 'https://example.org/a', 'n/*.txt', 'none/*.csv'),
          '资料 一/[a] (1).txt': 'A.',
          'n/10.txt': 'Ten.',
          'n/2.txt': 'Two.',
          'paired.txt': 'P.',
        },
        { sources: [extra] },
      );
      const result = await check();
      const names = [undefined, '[a] (1).txt', undefined, '2.txt', '10.txt', undefined, 'paired.txt', 'extra.txt'];
      assert.deepEqual(namesOf(result), names);
      assert.deepEqual(problemsOf(result), [
        'input/source error "gone.txt"',
        'input/unfetched info "https://example.org/a"',
        'input/source error "none/*.csv"',
      ]);
      assert.equal(result.snapshot.evidence.isComplete, false);
    });

    it('are refused outside the root, by any route', async () => {
      const outside = folderWith({ 'secret.txt': 'Secret.' });
      const up = `../${basename(outside)}`;
      const names = [`${up}/secret.txt`, join(outside, 'secret.txt'), `${up}/*.txt`, 'link.txt', 'door/*', 'l*.txt'];
      const { check, at } = open({ 'draft.md': citing(...names).replace('\n---', '\nprompt: link.txt\n---') });
      symlinkSync(join(outside, 'secret.txt'), at('link.txt'));
      symlinkSync(outside, at('door'), 'junction');
      const result = await check();
      assert.deepEqual([textsOf(result), result.snapshot.instructions], [[], []]);
      const refusals = result.findings.filter(({ message }) => message.id === 'input/source.outside');
      assert.equal(refusals.length, names.length + 1);
    });

    it('are found beside the draft, then in the root, and never include the draft', async () => {
      const { check } = open({ 'r/a.md': citing('*.md', 'data'), 'r/b.md': 'B.', 'c.md': 'C.', 'data/d.txt': 'D.' });
      assert.deepEqual(namesOf(await check('r/a.md')), ['b.md', 'd.txt']);
      assert.deepEqual(problemsOf(await open({ 'draft.md': citing('draft.md') }).check()), [
        'input/source error "draft.md"',
      ]);
    });

    it('past the limit are left out unread', async () => {
      const { check, at } = open({ 'draft.md': citing('big/*', 'a.txt'), 'big/1': '', 'big/2': '', 'a.txt': 'A.' });
      for (const name of ['big/1', 'big/2']) truncateSync(at(name), 51 * 2 ** 20);
      const result = await check();
      assert.deepEqual([problemsOf(result), textsOf(result)], [['input/limit error "big/*"'], ['A.']]);
    });

    it('of an untitled buffer can be a file, another buffer or pasted text', async () => {
      const { workspace } = open({ 'a.txt': 'A.' });
      workspace.setBuffer('untitled:1', citing('a.txt'));
      workspace.setBuffer('untitled:2', 'B.');
      workspace.setLocalSources('untitled:1', [{ path: 'untitled:2' }, { path: 'Clipboard', text: 'C.' }]);
      assert.deepEqual(textsOf(await workspace.check('untitled:1')), ['A.', 'B.', 'C.']);
      assert.deepEqual(workspace.setBuffer('untitled:2', 'New.'), ['untitled:1']);
      assert.deepEqual(textsOf(await workspace.check('untitled:1')), ['A.', 'New.', 'C.']);
    });
  });

  describe('while editing', () => {
    it('hands the engine the same inputs after a keystroke, without reading the disk', async () => {
      const text = citing('a.txt').replace('\n---', '\nprompt: Be brief.\n---');
      const { workspace, check, draft, at } = open({ 'draft.md': text, 'a.txt': 'A.' });
      const before = (await check()).snapshot;
      rmSync(at('a.txt'));
      assert.deepEqual(workspace.setBuffer(draft, `${text}More.`), []);
      const after = (await check()).snapshot;
      for (const name of ['evidence', 'settings', 'instructions']) assert.equal(after[name], before[name], name);
      assert.equal(after.document.turns[0].sentences[0].prose, before.document.turns[0].sentences[0].prose);
    });

    it('follows a source through edit, close, creation and deletion', async () => {
      const { workspace, check, draft, at } = open({ 'draft.md': citing('n/*.txt'), 'n/a.txt': 'Disk.' });
      await check();
      assert.deepEqual(workspace.changed(at('n/other.csv')), []);
      assert.deepEqual(workspace.setBuffer(at('n/a.txt'), 'Unsaved.'), [draft]);
      assert.deepEqual(textsOf(await check()), ['Unsaved.']);
      assert.deepEqual(workspace.closeBuffer(at('n/a.txt')), [draft]);
      assert.deepEqual(textsOf(await check()), ['Disk.']);
      writeFileSync(at('n/b.txt'), 'New.');
      assert.deepEqual(workspace.changed(at('n/b.txt')), [draft]);
      assert.deepEqual(textsOf(await check()), ['Disk.', 'New.']);
      rmSync(at('n'), { recursive: true });
      assert.deepEqual(workspace.changed(at('n')), [draft]);
      assert.deepEqual(textsOf(await check()), []);
    });

    it('follows an unsaved plumbline.json, and keeps evidence that did not change', async () => {
      const { workspace, check, draft, at } = open({ 'draft.md': citing('a.txt'), 'a.txt': 'A.' });
      const before = (await check()).snapshot;
      assert.deepEqual(workspace.setBuffer(at('plumbline.json'), '{"sensitivity": "high"}'), [draft]);
      const after = (await check()).snapshot;
      assert.equal(after.settings.sensitivity, 'high');
      assert.equal(after.evidence, before.evidence);
    });

    it('shares a source between drafts, until the last one closes', async () => {
      const { workspace, check, draft } = open({ 'draft.md': citing('a.txt'), 'b.md': citing('a.txt'), 'a.txt': 'A.' });
      const sourceOf = async (name) => (await check(name)).snapshot.evidence.sources[0];
      const shared = await sourceOf('draft.md');
      assert.equal(await sourceOf('b.md'), shared);
      workspace.closeBuffer(draft);
      assert.notEqual(await sourceOf('b.md'), shared);
    });
  });

  describe('limits', () => {
    it('refuse Markdown that nests more than 200 deep', async () => {
      const indented = (depth) => Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- a\n`).join('');
      for (const nested of [(depth) => `${'> '.repeat(depth)}a`, indented]) {
        assert.ok(await open({ 'draft.md': nested(200) }).check());
        await assert.rejects(open({ 'draft.md': nested(201) }).check(), /200 levels of nesting/);
      }
    });

    it('count bytes, and let a transcript be longer than a draft', async () => {
      const code = `\`\`\`\n${'字'.repeat(1_800_000)}\n\`\`\`\n`;
      await assert.rejects(open({ 'draft.md': code }).check(), /limit of 5 MB/);
      const { snapshot } = await open({ 'draft.md': `## 用户\n\n${code}\n## 助手\n\n好的。` }).check();
      assert.equal(snapshot.document.kind, 'transcript');
    });
  });

  describe('settings', () => {
    it('merge by glob, with the later override and then the caller winning', async () => {
      const config = {
        sensitivity: 'high',
        thresholds: { fcs: { pass: 0.95, block: 0.5 } },
        overrides: [
          { files: ['r'], failOn: 'warning', task: 'qa', thresholds: { fcs: { block: 0.6 } } },
          { files: ['r\\b*.md'], failOn: 'gate' },
        ],
      };
      const { workspace, at } = open({ 'plumbline.json': JSON.stringify(config) }, { settings: { task: 'dialogue' } });
      const { sensitivity, failOn, task, thresholds } = await workspace.settingsOf(at('r/b.md'));
      assert.deepEqual([sensitivity, failOn, task], ['high', 'gate', 'dialogue']);
      assert.deepEqual(thresholds.fcs, { pass: 0.95, block: 0.6 });
      assert.equal((await workspace.settingsOf(at('b.md'))).failOn, 'error');
    });

    for (const [config, ...expected] of [
      ['\uFEFF{ // why\n"sensitivity": "high", }'],
      ['{"sensitivity": "high", "teir": 1, "failOn": "all"}', 'input/config error "all"', 'input/config error "teir"'],
      ['{"sensitivity": "high", "overrides": [{"task": "qa"}]}', 'input/config error {"task": "qa"}'],
      ['{"sensitivity": "high" "task": "qa"}', 'input/config error "task"'],
      ['{"sensitivity": "high", "tier": "local"}', 'input/tier error "local"'],
      ['{"sensitivity": "high", "sources": {"*": ["gone.csv"]}}', 'input/source error "gone.csv"'],
    ]) {
      it(`${config.replace('\n', ' ')} applies, with ${expected.length} problems in place`, async () => {
        const text = `<!-- plumbline-disable-file -->\n${BODY}`;
        const result = await open({ 'plumbline.json': config, 'draft.md': text }).check();
        assert.deepEqual(problemsOf(result), expected);
        assert.equal(result.snapshot.settings.sensitivity, 'high');
      });
    }

    it('come from the nearest root', async () => {
      const { workspace, at } = open({ 'repo/.git/HEAD': '', 'repo/inner/plumbline.json': '{}' });
      assert.equal(await workspace.rootOf(at('repo/docs/a.md')), at('repo'));
      assert.equal(await workspace.rootOf(at('repo/inner/a.md')), at('repo/inner'));
    });
  });

  describe('instructions', () => {
    it('point to where they are written', async () => {
      const { check } = open({
        'plumbline.json': '{"constraints": ["Never say \\"cheap\\". Use metres."]}',
        'draft.md': `---\nprompt: >\n  Summarise notes.md\n  for the board. Be brief.\n---\n${BODY}`,
      });
      const written = (await check()).snapshot.instructions.flatMap(({ role, file, sentences }) =>
        sentences.map(({ span }) => `${role}: ${slice(file.text, span)}`),
      );
      assert.deepEqual(written, [
        'system: Never say \\"cheap\\".',
        'system: Use metres.',
        'user: Summarise notes.md\n  for the board.',
        'user: Be brief.',
      ]);
    });

    it('come from a file, which must exist if the prompt looks like a path', async () => {
      const prompted = (prompt) => open({ 'draft.md': `---\nprompt: ${prompt}\n---\n`, 'my brief.md': 'Hi.' }).check();
      assert.equal((await prompted('my brief.md')).snapshot.instructions[0].text, 'Hi.');
      assert.deepEqual(problemsOf(await prompted('gone.md')), ['input/prompt error gone.md']);
      for (const words of ['Summarise notes.md', '请总结notes.md', 'Summarise docs/notes.md', '请总结docs/notes.md']) {
        assert.equal((await prompted(words)).snapshot.instructions[0].text, words);
      }
    });
  });

  describe('attaching a source', () => {
    it('keeps the comments and layout of plumbline.json', async () => {
      const config = '\uFEFF{\r\n\t// Ours.\r\n\t"exclude": ["a",  "b"],\r\n\t"failOn": "gate"\r\n}\r\n';
      const { workspace, check, draft, at } = open({
        'plumbline.json': config,
        'draft.md': BODY,
        a: 'A.',
        'd/b': 'B.',
      });
      await check();
      for (const name of ['a', 'd/b', 'a']) await workspace.save(await attachmentOf(workspace, draft, at(name)));
      const added = ',\r\n\t"sources": {\r\n\t\t"draft.md": [\r\n\t\t\t"a",\r\n\t\t\t"d/b"\r\n\t\t]\r\n\t}';
      assert.equal(readFileSync(at('plumbline.json'), 'utf8'), config.replace('"gate"', `"gate"${added}`));
      assert.deepEqual(textsOf(await check()), ['A.', 'B.']);
    });

    it('creates plumbline.json, and refuses a broken one or a file outside the root', async () => {
      const { workspace, draft, at } = open({ 'repo/.git/HEAD': '', 'plumbline.json': '{"sources": ' });
      const edit = await attachmentOf(workspace, at('repo/a.md'), at('repo/a.csv'));
      assert.deepEqual(
        [edit.path, JSON.parse(edit.text)],
        [at('repo/plumbline.json'), { sources: { 'a.md': ['a.csv'] } }],
      );
      await assert.rejects(attachmentOf(workspace, at('repo/a.md'), at('a.csv')), /outside the workspace root/);
      await assert.rejects(attachmentOf(workspace, draft, at('a.csv')), /not valid JSON/);
      const [fault] = (await workspace.projectOf(at('plumbline.json'))).faults;
      assert.match(render(fault.message, 'zh'), /不是有效的 JSON/);
    });
  });
});
