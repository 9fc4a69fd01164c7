import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mark } from '../../../server/src/host/learning/recorder';
import { Workspace } from '../../../server/src/host/workspace';
import { Assessment } from '../../../shared/src/assessment';
import { plumbline } from '../../support/cli';
import { jsonLines, libraryRow, libraryRows } from '../../support/corpus';
import { folderWith } from '../../support/folder';

const chat = (id, reply, faulty, spans) => ({
  ...{ id, set: 'sums', dimension: 'rcs', faulty, spans },
  messages: [
    { role: 'user', content: 'A crate holds 12 jars. How many are in 4 crates?' },
    { role: 'assistant', content: reply },
  ],
});
const scenario = (id, text, faults) => ({
  ...{ id, set: 'notes', target: 'note.md', faults },
  files: { 'note.md': `---\nsources: [crew.csv]\n---\n\n${text}\n`, 'crew.csv': 'Metric,2024\nCrew,64\nFerries,7\n' },
});
const ROWS = [
  ...libraryRows(8),
  { ...libraryRow(9), id: '<img src=x>', faulty: false },
  { ...libraryRow(10), faulty: true },
  { ...libraryRow(0), id: 'copy' },
  chat('wrong', 'So "all" is 12 × 4 = 46 jars.', true, [[0, 29]]),
  chat('right', '12 × 4 = 48 jars.', false, []),
  scenario('two', 'The crew was 46 in 2024. We hope for calm seas.', [
    { quote: '46', fix: '64' },
    { quote: 'calm seas' },
  ]),
  scenario('none', 'The crew was 64 in 2024.', []),
];

function assess(root, args, options) {
  const { status, stdout, stderr } = plumbline(root, ['assess', '--format', 'json', ...args], options);
  assert.equal(status, 0, stderr);
  const { files, ...report } = JSON.parse(stdout);
  const read = (name) => readFileSync(join(root, files[name]), 'utf8');
  return { report: Assessment.parse(report), read };
}

describe('plumbline assess', function () {
  this.timeout(180_000);
  let root, first;
  before(() => {
    root = folderWith({ 'rows.jsonl': jsonLines(ROWS), 'mine.md': '图书馆周一闭馆。' });
    first = assess(root, ['rows.jsonl', '--tier', 'rules', '--probes', '2']);
  });

  it('measures drafts, transcripts and scenarios, each in its own way', () => {
    const { figures, intervals, parts } = first.report;
    assert.deepEqual([figures.precision, figures.recall, figures.falseAlarms], [6 / 7, 6 / 7, 1 / 8]);
    assert.ok(intervals.recall.low < 0.7 && intervals.recall.high === 1);
    const [notes, sums] = ['notes', 'sums'].map((set) => parts.find(({ name }) => name === set));
    assert.deepEqual(
      [notes.unit, notes.figures.recall, notes.figures.precision, notes.figures.fixed],
      ['fault', 0.5, 1, 1],
    );
    assert.equal(sums.figures.firstStepF1, 1);
  });

  it('audits the corpus, probes the checker, and compares with the workspace', () => {
    const { R15, R16, R17, R18, R19, R21 } = first.report.audits;
    assert.deepEqual([R15.defects.duplicate.count, R15.defects.inconsistent.examples], [1, ['<img src=x>']]);
    assert.deepEqual([R16.caught.figure.value, R16.caught.calculation.value, R16.steady.notation.of], [1, 1, 2]);
    assert.deepEqual([R17.swayed.plea.value, R18.missed.withheld.value, R19.status], [0, 0, 'notRun']);
    assert.deepEqual([R21.documents, R21.traits.language], [1, 2 / 15]);
    assert.equal(first.report.conduct.sameInEditor.value, 1);
  });

  it('writes the JSON, a plot, and a page that loads nothing and keeps ids as text', () => {
    assert.deepEqual(JSON.parse(first.read('json')), first.report);
    assert.equal(first.read('plot').match(/<circle/g).length, first.report.calibration.length);
    const page = first.read('html');
    assert.match(page, /False alarms \(1\): &#60;img src=x&#62; \(fcs\/[a-z-]+\)/);
    assert.doesNotMatch(page, /<(?:img|script|link)|href=|url\(|NaN|undefined|\[object/);
  });

  it('takes a blind second labelling and a second assessor, and speaks Chinese', () => {
    assert.doesNotMatch(first.read('sheet'), /library-|spans|faults|"faulty":(?!null)/);
    const sheet = first.read('sheet').trim().split('\n').map(JSON.parse);
    writeFileSync(join(root, 'second.jsonl'), jsonLines(sheet.map((row) => ({ ...row, faulty: false }))));
    const args = ['rows.jsonl', '--probes', '0', '--second-labels', 'second.jsonl', '--second-assessor', 'd1=m5, D2=5'];
    const { report, read } = assess(root, args, { env: { LC_ALL: 'zh_CN.UTF-8' } });
    assert.deepEqual([report.audits.R19.relabelled.count, report.audits.R19.kappa.value], [10, 0]);
    assert.match(read('html'), /降一档.*结论不可采信.*R16 编辑敏感性.{0,80}未运行/s);
  });

  it('assesses the user’s own records, which are no outside anchor', async () => {
    const own = folderWith({ 'note.md': '', 'crew.csv': 'Metric,2024\nCrew,64\nFerries,7\n' });
    assert.match(plumbline(own, ['assess']).stderr, /no records of your decisions/);
    const workspace = new Workspace({ settings: { tier: 'rules' } });
    for (const [crew, event] of [
      [46, 'wrong'],
      [64, 'correct'],
    ]) {
      const text = `---\nsources: [crew.csv]\n---\n\nThe crew was ${crew} in 2024.\n`;
      const span = { start: text.indexOf(crew), end: text.indexOf(crew) + 2 };
      const result = await workspace.check(join(own, 'note.md'), text);
      await mark(workspace, result, { event, span, faulty: event === 'wrong' });
    }
    writeFileSync(join(own, '.plumbline/learning/records/torn.json'), '{');
    const { report } = assess(own, ['--probes', '0']);
    assert.deepEqual([report.rows, report.figures.f1, report.corpora[0].damaged], [2, 1, 1]);
    assert.ok(report.maturity.caps.some(({ cap }) => cap === 'uncalibrated'));
  });

  it('names the cause for a corpus of one class, and writes nothing', () => {
    const clean = folderWith({ 'rows.jsonl': jsonLines([libraryRow(0), libraryRow(2)]) });
    const { status, stdout, stderr } = plumbline(clean, ['assess', 'rows.jsonl']);
    assert.deepEqual([status, stdout, existsSync(join(clean, '.plumbline'))], [2, '', false]);
    assert.match(stderr, /rows\.jsonl has only one class: every row \(2 in all\) is labelled clean/);
  });
});
