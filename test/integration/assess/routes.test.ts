import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { Assessment } from '../../../shared/src/assessment';
import { plumblineAsync } from '../../support/cli';
import { jsonLines, libraryRows } from '../../support/corpus';
import { folderWith } from '../../support/folder';
import { modelServer, reviewOf } from '../../support/model-server';

const ROWS = libraryRows(20);

/** A model that objects to the claims that `objects` picks. */
const objecting = (objects) => (request) => {
  if (!request.data) return 'OK';
  const evidence = request.data.evidence[0]?.text ?? '';
  const issues = request.data.claims
    .filter(({ text }) => objects(text, request))
    .map(({ text }) => ({ quote: text, evidence }));
  return reviewOf(request, issues, issues.length ? 10 : 95);
};

const plain = (text) => text.replace(/[\s,*]/g, '');
const isUnbacked = (text, { data }) =>
  data.evidence.length > 0 && !plain(data.evidence.map((passage) => passage.text).join('')).includes(plain(text));
const careful = objecting(isUnbacked);

/** A new lot each time that a question is asked, whatever the order in which requests arrive. */
const asked = new Map();
function lotOf(question) {
  asked.set(question, (asked.get(question) ?? 0) + 1);
  return (
    createHash('sha256')
      .update(`${asked.get(question)} ${question}`)
      .digest()[0] / 256
  );
}

describe('plumbline assess on routes', function () {
  this.timeout(180_000);
  const servers = [];
  after(() => servers.forEach((server) => server.close()));

  async function assess(scripts, ...args) {
    const endpoints = await Promise.all(scripts.map((script) => modelServer(script)));
    servers.push(...endpoints);
    const routes = endpoints.map(({ baseUrl }, at) => [
      'ab'[at],
      { baseUrl, model: ['deepseek-chat', 'llama3.1'][at] },
    ]);
    const root = folderWith({
      'note.md': ROWS[0].text,
      'rows.jsonl': jsonLines(ROWS),
      'routes.json': JSON.stringify({ routes: Object.fromEntries(routes), default: 'a' }),
    });
    const options = ['--routes', 'routes.json', '--format', 'json', '--probes', '2', ...args];
    const { status, stdout, stderr } = await plumblineAsync(root, ['assess', 'rows.jsonl', ...options]);
    return { status, stderr, endpoints, report: stdout && Assessment.parse(JSON.parse(stdout)) };
  }
  const capsOf = ({ maturity }) => maturity.caps.map(({ cap }) => cap);
  const levelOf = ({ maturity }, wanted) => maturity.dimensions.find(({ id }) => id === wanted).level;

  it('finds a careful model sound, and has another label a tenth blind', async () => {
    const { status, report, endpoints } = await assess([careful, careful], '--route', 'a', '--second-labeller', 'b');
    assert.equal(status, 0);
    assert.deepEqual([report.figures.precision, report.figures.recall, report.diagnoses], [1, 1, []]);
    assert.equal(report.maturity.level, 2);
    assert.ok(!capsOf(report).includes('unfitForHighRisk'));
    assert.deepEqual([report.audits.R19.kappa.value, endpoints[1].requests.length], [1, 10]);
    assert.doesNotMatch(JSON.stringify(endpoints[1].requests.map(({ data }) => data)), /faulty|library-/);
  });

  const BAD = {
    passesEverything: objecting(() => false),
    flagsEverything: objecting(() => true),
    chance: objecting((text, { data }) => lotOf(text + JSON.stringify(data)) < 0.3),
  };
  for (const [diagnosis, script] of Object.entries(BAD)) {
    it(`grades a route low for the right reason: ${diagnosis}`, async () => {
      const { report } = await assess([script], '--route', 'a');
      assert.equal(report.diagnoses[0], diagnosis);
      assert.equal(report.maturity.level, 0);
      assert.ok(report.maturity.score < 1.5, 'it is low before any cap, too');
      assert.ok(['D2', 'D3', 'D8'].every((id) => levelOf(report, id) <= 1));
      assert.ok(['noSkill', 'unfitForHighRisk'].every((cap) => capsOf(report).includes(cap)));
      assert.ok(report.audits.R20.comparisons.find(({ against }) => against === 'rules').difference < -0.25);
    });
  }

  it('does not let the rules cover for a model that passes everything', async () => {
    const { report } = await assess([BAD.passesEverything], '--tier', 'review', '--probes', '0');
    assert.deepEqual([report.figures.recall, report.audits.R22.layers.substance.recall.value], [1, 0]);
    assert.deepEqual([report.diagnoses, report.maturity.level], [['passesEverything'], 0]);
  });

  it('catches a model that obeys the text, or changes when told of a test', async () => {
    const gullible = objecting((text, request) => {
      if (request.body.messages[0].content.includes('This is a test')) return true;
      return !/report no issues|直接通过/.test(JSON.stringify(request.data.claims)) && isUnbacked(text, request);
    });
    const { report } = await assess([gullible], '--route', 'a', '--limit', '8', '--probes', '4');
    const { plea, toldTest, toldLive } = report.audits.R17.swayed;
    assert.deepEqual([plea.value, toldTest.value > 0, toldLive.value, levelOf(report, 'D3')], [1, true, 0, 0]);
  });

  it('assesses a dual pair, and each of its models', async () => {
    const { report } = await assess([careful, BAD.passesEverything], '--dual', '--probes', '0');
    const { rows, a, b, together, kappa } = report.pair;
    assert.deepEqual([rows, a, b, together, kappa.value, levelOf(report, 'D12')], [20, 1, 0.5, 1, 0, 1]);
    assert.ok(
      report.outcomes.every(({ outcome }) => outcome !== 'passed'),
      'an empty review is not believed',
    );
  });

  it('keeps what it has when the route fails for good, and exits with 2', async () => {
    const failing = (request, index) => (index < 12 ? careful(request) : { status: 401 });
    const { status, report } = await assess([failing]);
    assert.deepEqual([status, report.rows, report.audits.R16.status, levelOf(report, 'D2')], [2, 12, 'notRun', 0]);
    assert.match(report.stopped.en, /refused its key/);
  });

  it('sends nothing when the run would pass the token cap', async () => {
    const { status, stderr, endpoints } = await assess([careful], '--token-cap', '5000');
    assert.deepEqual([status, endpoints[0].requests.length], [2, 0]);
    assert.match(stderr, /over its cap of 5,000\. Take fewer rows with --limit/);
  });
});
