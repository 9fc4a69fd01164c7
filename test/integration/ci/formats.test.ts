import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { logOf, run, user } from '../../support/agent';
import { checkAsJson, plumbline } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { docxWith } from '../../support/office';
import { draftOf, RIGHT, SALES, WRONG } from '../../support/sales';

const SCHEMA = 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
const ODD_NAME = 'reports/季报 #1, 100%.md';
/** A row label reaches the message, and the note reaches the quotation. */
const MARKUP = '[x](command:run) {0} ##[error]x %0A::error::x \u001b[31m';

const FILES = {
  '.git/HEAD': '',
  'sales.csv': SALES,
  'plumbline.json': '{"sources": {"word.docx": "sales.csv", "shared/*": "gone.csv"}}',
  'right.md': draftOf(RIGHT),
  [ODD_NAME]: draftOf(`😀 ${WRONG}\n\n${WRONG}`).replaceAll('\n', '\r\n'),
  'marked.md': '\uFEFFThe total is 12 + 30 = 43.\n',
  'bare.md': 'The harbour was quiet in 2019.\n',
  'shared/a.md': 'One text.\n',
  'shared/b.md': 'Another text.\n',
  'log.json': logOf(user('Run the tests.'), run('npm test', '2 failed, 5 passed', 1), 'All tests pass.'),
  'notes.txt': `The depot holds 410 pallets ${MARKUP} in winter.\n`,
  'markup.md': draftOf('The depot holds 480 pallets in winter.', `notes.txt, ${JSON.stringify(MARKUP)}`),
};

describe('reports for CI', () => {
  let root;
  const ALL = ['.', 'word.docx', 'lost.md'];
  before(async () => (root = folderWith({ ...FILES, 'word.docx': await docxWith(WRONG) })));

  describe('--format sarif', () => {
    let isValid;
    let log;
    function sarifOf(args, cwd = root) {
      const { status, stdout } = plumbline(cwd, ['check', '--format=sarif', ...args]);
      const parsed = JSON.parse(stdout);
      assert.ok(isValid(parsed), JSON.stringify(isValid.errors));
      return { status, parsed, ...parsed.runs[0] };
    }
    const placeOf = ({ locations }) => locations[0].physicalLocation;
    const resultsIn = (name) =>
      log.results.filter((result) => decodeURIComponent(placeOf(result).artifactLocation.uri) === name);

    before(() => {
      const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
      isValid = ajv.compile(JSON.parse(readFileSync(SCHEMA, 'utf8')));
      log = sarifOf(ALL);
    });

    it('is valid, also when empty, under a schema that rejects a wrong log', () => {
      const empty = sarifOf(['.'], folderWith({}));
      assert.deepEqual([empty.status, empty.results], [0, []]);
      const wrong = structuredClone(log.parsed);
      wrong.runs[0].results[0].level = 'info';
      assert.equal(isValid(wrong), false);
    });

    it('has the findings and the exit code of the JSON report', () => {
      const { status, files } = checkAsJson(root, ALL);
      assert.deepEqual([log.status, status, log.invocations[0].executionSuccessful], [2, 2, false]);
      for (const { path, findings } of files.filter(({ path }) => !/^(shared|lost)/.test(path)))
        assert.deepEqual(
          resultsIn(path).map(({ ruleId }) => ruleId),
          findings.map(({ rule }) => rule),
        );
      assert.ok(resultsIn('log.json').length);
    });

    it('gives the words, the evidence, the fix and the rule', () => {
      const [first, second] = resultsIn(ODD_NAME);
      const region = { startLine: 5, startColumn: 33, endLine: 5, endColumn: 38 };
      assert.deepEqual(placeOf(first).region, region);
      assert.deepEqual(first.fixes[0].artifactChanges[0].replacements, [
        { deletedRegion: region, insertedContent: { text: '1,840' } },
      ]);
      assert.equal(first.relatedLocations[0].physicalLocation.artifactLocation.uri, 'sales.csv');
      assert.notDeepEqual(first.partialFingerprints, second.partialFingerprints);
      const rule = log.tool.driver.rules[first.ruleIndex];
      assert.equal(rule.id, 'fcs/wrong-number');
      assert.match(rule.shortDescription.text, /^A figure differs[^.]*\.$/);
      assert.equal(placeOf(resultsIn('marked.md')[0]).region.startColumn, 24);
    });

    it('puts a finding in a DOCX on the file, and a fault of the settings on its line, once', () => {
      const [inWord] = resultsIn('word.docx');
      assert.deepEqual([placeOf(inWord).region, inWord.fixes], [undefined, undefined]);
      assert.deepEqual(
        resultsIn('plumbline.json').map(({ ruleId }) => ruleId),
        ['input/source'],
      );
    });

    it('shows what was not checked', () => {
      assert.equal(resultsIn('lost.md')[0].ruleId, 'input/unread');
      assert.equal(log.artifacts.find(({ location }) => location.uri === 'bare.md').properties.decision, 'UNCHECKED');
    });

    it('lets no text become a link or a placeholder', () => {
      const texts = JSON.stringify(resultsIn('markup.md').map(({ message }) => message.text));
      assert.ok(texts.includes(JSON.stringify('\\[x\\](command:run) {{0}}').slice(1, -1)), texts);
      assert.doesNotMatch(texts, /\\u001b/);
    });

    it('names files from the top of the repository', () => {
      const { results } = sarifOf(['.'], join(root, 'reports'));
      assert.equal(decodeURIComponent(placeOf(results[0]).artifactLocation.uri), ODD_NAME);
    });
  });

  describe('--format github', () => {
    /** Reads the commands as the runner does. */
    function commandsOf(args, env) {
      const { status, stdout } = plumbline(root, ['check', '--format=github', ...args], { env });
      const lines = stdout.trimEnd().split(/\r\n?|\n/);
      const commands = lines.slice(0, -1).map((line) => {
        const [, name, properties, message] = /^::(\w+) ([^:]*)::(.*)$/.exec(line);
        const pairs = properties.split(',').map((pair) => pair.split('=').map(decodeURIComponent));
        return { name, ...Object.fromEntries(pairs), message: decodeURIComponent(message) };
      });
      return { status, stdout, commands, summary: lines.at(-1) };
    }

    it('annotates the words, with evidence and fix', () => {
      const { status, commands, summary } = commandsOf([ODD_NAME]);
      const { message, ...place } = commands[0];
      const title = 'Plumbline fcs/wrong-number';
      assert.deepEqual(place, {
        name: 'error',
        file: ODD_NAME,
        line: '5',
        endLine: '5',
        col: '33',
        endColumn: '38',
        title,
      });
      assert.match(message, /1,840.*\nEvidence: sales.csv:2:7: .*\nFix .*"1,480" → "1,840"$/);
      assert.match(summary, /^2 errors/);
      assert.equal(status, 1);
    });

    it('lets no text become a command', () => {
      const { stdout, commands } = commandsOf(['markup.md']);
      assert.equal(commands.length, checkAsJson(root, ['markup.md']).files[0].findings.length);
      assert.ok(commands.some(({ message }) => message.includes('%0A::error::x')));
      assert.ok(!stdout.includes('##[') && !stdout.includes('\u001b'), stdout);
    });

    it('lets no file name become one either', function () {
      if (process.platform === 'win32') this.skip();
      const name = 'a\n::error::b ##[warning]\u001b.md';
      const { stdout } = plumbline(folderWith({ [name]: '12 + 30 = 43' }), ['check', '.', '--format=github']);
      const [annotation, summary, ...rest] = stdout.split('\n');
      assert.ok(annotation.startsWith('::error file=a%0A%3A%3Aerror%3A%3Ab ##[warning]%1B.md,line=1'), annotation);
      assert.deepEqual([/^::|##\[/.test(summary), stdout.includes('\u001b'), rest], [false, false, ['']]);
    });

    it('says why a file with no finding fails the gate, in Chinese too', () => {
      const { status, commands } = commandsOf(['bare.md', 'right.md', '--fail-on=gate'], { LC_ALL: 'zh_CN.UTF-8' });
      assert.deepEqual([status, commands.map(({ file }) => file)], [1, ['bare.md']]);
      assert.match(commands[0].message, /未通过门禁.*UNCHECKED/);
    });
  });
});
