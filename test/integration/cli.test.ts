import assert from 'node:assert/strict';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson, plumbline } from '../support/cli';
import { folderWith } from '../support/folder';
import { docxWith, pdfWith } from '../support/office';

const WRONG = 'So 12 × 4 = 46.\n';
const RIGHT = 'So 12 × 4 = 48.\n';
const chat = (reply) =>
  JSON.stringify({
    messages: [
      { role: 'user', content: 'How many are there?' },
      { role: 'assistant', content: reply },
    ],
  });
const pathsOf = ({ files }) => files.map(({ path }) => path);

describe('plumbline check', () => {
  describe('choice of files', () => {
    it('walks folders by .gitignore files at every level, and by exclude', () => {
      const root = folderWith({
        'plumbline.json': '{"exclude": ["docs/old"]}',
        '.gitignore': 'build/\r\n*.tmp.md\r\n',
        'docs/.gitignore': '/private.md\n!kept.tmp.md\n',
        ...Object.fromEntries(
          ['a.md', 'a.tmp.md', 'kept.tmp.md', 'private.md', '季度 报告/private.md', 'old/a.md', 'build/a.md']
            .concat('node_modules/p/a.md', 'code.ts')
            .map((name) => [`docs/${name}`, RIGHT]),
        ),
        'docs/chat.json': chat(RIGHT),
        'docs/data.json': '{"a": 1}',
      });
      const expected = ['docs/a.md', 'docs/chat.json', 'docs/kept.tmp.md', 'docs/季度 报告/private.md'];
      assert.deepEqual(pathsOf(checkAsJson(root, ['docs', 'docs\\a.md'])), expected);
      assert.deepEqual(pathsOf(checkAsJson(root, ['docs/build', 'docs/o*/a.md'])), [
        'docs/build/a.md',
        'docs/old/a.md',
      ]);
    });

    it('reports every named file, and goes on after a bad one', () => {
      const root = folderWith({
        'data.json': '[1]',
        'huge.md': 'word '.repeat(1_100_000),
        'empty.md': '',
        'z.md': WRONG,
      });
      const { status, files } = checkAsJson(root, ['gone.md', 'data.json', 'huge.md', 'empty.md', 'z.md']);
      assert.equal(status, 2);
      assert.deepEqual(
        files.map(({ decision, error, reason }) => [decision, error ?? reason]),
        [
          ['UNCHECKED', 'gone.md does not exist.'],
          ['UNCHECKED', 'JSON that is not a conversation'],
          ['UNCHECKED', 'huge.md is over the limit of 5 MB for a draft or prompt.'],
          ['UNCHECKED', 'nothing to check'],
          ['REWRITE', undefined],
        ],
      );
    });

    it('reads standard input, as a named file if asked', () => {
      const root = folderWith({ 'plumbline.json': '{"overrides": [{"files": ["p/*"], "kind": "prompt"}]}' });
      const [piped] = checkAsJson(root, [], { input: WRONG }).files;
      assert.deepEqual([piped.path, piped.decision], ['<stdin>', 'REWRITE']);
      assert.equal(checkAsJson(root, ['-'], { input: chat(WRONG) }).files[0].kind, 'transcript');
      const [named] = checkAsJson(root, ['-', '--stdin-filename', 'p/new.md'], { input: RIGHT }).files;
      assert.deepEqual([named.path, named.kind], ['p/new.md', 'prompt']);
    });
  });

  describe('exit codes', () => {
    const root = folderWith({
      'plumbline.json': '{"overrides": [{"files": ["strict.md"], "failOn": "gate"}]}',
      'wrong.md': WRONG,
      'loose.md': 'The bridge opened in 1932.\n',
      'strict.md': 'The bridge opened in 1932.\n',
      'orphan.md': '---\nsources: [gone.csv]\n---\nHello.\n',
      'broken/plumbline.json': '{"failOn": "never"}',
      'broken/a.md': RIGHT,
    });
    for (const [line, code] of [
      ['wrong.md', 1],
      ['loose.md --fail-on warning', 0],
      ['loose.md --fail-on gate', 1],
      ['strict.md', 1],
      ['strict.md --fail-on error', 0],
      ['orphan.md', 1],
      ['loose.md --source gone.csv', 2],
      ['broken/a.md', 2],
    ]) {
      it(`${line} gives ${code}`, () => assert.equal(plumbline(root, ['check', ...line.split(' ')]).status, code));
    }

    it('lists the commands by job, and says where to start', () => {
      const { stdout } = plumbline(root, ['--help']);
      assert.match(stdout, /^Checking:\n {2}check \[paths\.\.\.\][^]*^To start:\n {2}plumbline check /m);
      assert.match(stdout, /^Commands:\n {2}help .*\n\n/m, 'Every other command belongs to a group.');
    });

    it('explains a usage error in Chinese', () =>
      assert.match(plumbline(root, ['dual'], { env: { LC_ALL: 'zh_CN' } }).stderr, /^缺少参数 <file>。/));

    it('explains a usage error, with code 2', () => {
      for (const [args, explanation] of [
        [['check'], /Name a file or folder/],
        [['check', 'wrong.md', '--fxi'], /no option --fxi\. Did you mean --fix\?/],
        [['check', 'wrong.md', '--format', 'xml'], /--format takes one of text, json/],
        [['check', 'wrong.md', '--jobs', '0'], /--jobs takes a whole number from 1 to 256, not "0"/],
        [['check', 'wrong.md', '--token-cap', '1.5'], /--token-cap takes a whole number from 1 up/],
        [['check', 'wrong.md', '--tier', 'local'], /"local" tier cannot run/],
        [['rewrite'], /argument <file> is missing/],
        [['rewrite', 'board', 'report.md'], /too many arguments for "rewrite"\. A path with spaces/],
        [['model', 'install', '--from', 'a', '--mirror', 'b'], /--from <folder> does not go with --mirror/],
        [['check', '-', '--fix'], /cannot take standard input/],
      ]) {
        const { status, stdout, stderr } = plumbline(root, args);
        assert.deepEqual([status, stdout], [2, '']);
        assert.match(stderr, explanation);
      }
    });
  });

  describe('text report', () => {
    const reportOn = (files, env) => plumbline(folderWith(files), ['check', '.'], { env }).stdout;

    it('underlines by columns, and ends with a summary that leads with the count', () => {
      const lines = reportOn({ 'a.md': '合计：12 × 4 = 46。\n' }).trimEnd().split('\n');
      assert.match(lines[0], /^a\.md:1:13 error rcs\/wrong-calculation$/);
      assert.deepEqual(lines.slice(2, 4), ['     1 │ 合计：12 × 4 = 46。', `       │ ${' '.repeat(15)}^^`]);
      assert.match(lines.at(-1), /^1 error · .*REWRITE {2}a\.md/);
    });

    it('cuts long lines, and lets no text command the terminal', () => {
      const filler = 'Hello there. '.repeat(300);
      const report = reportOn({ 'a\u001b[2J.md': `${filler}\u001b]0;title\u0007 \u202e ${WRONG.trim()} ${filler}` });
      assert.doesNotMatch(report.replaceAll('\n', ''), /[\p{Cc}\u202e]/u);
      const [shown, underline] = report.split('\n').filter((line) => line.includes('│'));
      assert.ok(shown.length <= 100 && shown.includes('│ …') && shown.endsWith('…'), shown);
      assert.equal(underline.indexOf('^^'), shown.indexOf('46'));
    });

    it('shows the decoded sentence of a transcript', () => {
      const report = reportOn({ 'chat.json': chat('Let me see.\n\nFor the "boxes", 12 × 4 = 46.') });
      assert.match(report, /│ For the "boxes", 12 × 4 = 46\.\n +│ {27}\^\^\n/);
      assert.doesNotMatch(report, /"role"|--fix/);
    });

    it('shows a fault in plumbline.json there, once, and passes no draft', () => {
      const report = reportOn({ 'plumbline.json': '{\n  "sorces": {}\n}', 'a.md': RIGHT, 'b.md': RIGHT });
      assert.equal(report.match(/plumbline\.json:2:3 error input\/config/g).length, 1);
      assert.match(report, /2 files: 2 REWRITE\n$/);
    });

    it('speaks Chinese by locale', () => {
      assert.match(reportOn({ 'a.md': WRONG }, { LC_ALL: 'zh_CN.UTF-8' }), /1 个错误 · /);
    });
  });

  describe('--fix', () => {
    const claim = (staff) => `The depot employs ${staff} drivers.`;
    const draft = (staff) => `\uFEFF# Depot 📦 \r\n\r\n${claim(staff)}\r\n\n\tno last line end`;
    const sourced = { 'plumbline.json': '{"sources": {"**": "facts.txt"}}', 'facts.txt': claim(48) };

    for (const encoding of ['utf8', 'utf16le']) {
      it(`changes only the fixed span of a ${encoding} file, through a link`, () => {
        const root = folderWith({ ...sourced, 'real/a.md': Buffer.from(draft(46), encoding) });
        const real = join(root, 'real/a.md');
        chmodSync(real, 0o640);
        const { mode } = statSync(real);
        symlinkSync(real, join(root, 'link.md'));
        const { status, files } = checkAsJson(root, ['link.md', '--fix']);
        assert.deepEqual([status, files[0].fixed, files[0].findings], [0, 1, []]);
        assert.deepEqual(readFileSync(real), Buffer.from(draft(48), encoding));
        assert.equal(statSync(real).mode, mode);
        assert.ok(lstatSync(join(root, 'link.md')).isSymbolicLink());
        assert.deepEqual(readdirSync(join(root, 'real')), ['a.md']);
      });
    }

    it('changes a file under all its hard links', () => {
      const root = folderWith({ ...sourced, 'real/a.md': draft(46) });
      linkSync(join(root, 'real/a.md'), join(root, 'real/b.md'));
      assert.equal(plumbline(root, ['check', 'real/a.md', '--fix']).status, 0);
      assert.equal(readFileSync(join(root, 'real/b.md'), 'utf8'), draft(48));
      assert.deepEqual(readdirSync(join(root, 'real')), ['a.md', 'b.md']);
    });

    it('checks a PDF and a DOCX, and never writes to them', async () => {
      const documents = { 'a.pdf': await pdfWith([claim(46)]), 'a.docx': await docxWith(claim(46)) };
      const root = folderWith({ ...sourced, ...documents });
      const { status, files } = checkAsJson(root, [...Object.keys(documents), '--fix']);
      assert.deepEqual(
        [status, ...files.map(({ findings }) => findings[0].rule)],
        [1, 'fcs/wrong-number', 'fcs/wrong-number'],
      );
      for (const [name, bytes] of Object.entries(documents)) assert.ok(readFileSync(join(root, name)).equals(bytes));
    });

    it('leaves transcripts and suppressed findings alone', () => {
      const files = {
        ...sourced,
        'chat.json': chat(claim(46)),
        'chat.md': `## User\n\nHow many?\n\n## Assistant\n\n${claim(46)}`,
        'meant.md': `<!-- plumbline-disable-next-line -->\n${claim(46)}`,
      };
      const root = folderWith(files);
      assert.equal(checkAsJson(root, ['.', '--fix']).status, 1);
      for (const [name, text] of Object.entries(files)) assert.equal(readFileSync(join(root, name), 'utf8'), text);
    });
  });
});
