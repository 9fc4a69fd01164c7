import assert from 'node:assert/strict';
import { FileReport } from '../../../shared/src/report';
import { checkAsJson, plumblineAsync } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { modelServer, tokensIn } from '../../support/model-server';
import { FERRY, sourced } from '../../support/models';

const [SOLD, WRONG] = ['The oldest ferry was sold to a museum.', 'The crew numbered 58 in 2024.'];

async function draft(reply, files, ...args) {
  const server = await modelServer([{ tokens: tokensIn(reply.text ?? reply), drops: reply.drops }, '']);
  const routes = JSON.stringify({ routes: { main: { baseUrl: server.baseUrl, model: 'test-model' } } });
  const root = folderWith({ ...FERRY, 'routes.json': routes, ...files });
  const outcome = await plumblineAsync(root, ['draft', ...args, '--routes', 'routes.json']).finally(server.close);
  return { ...outcome, requests: server.requests };
}

describe('plumbline draft', () => {
  const ASK = { 'ask.md': sourced('Write a note on our year.') };

  it('prints only the steps that passed, and lists what stopped it', async () => {
    const { status, stdout, stderr } = await draft(`${SOLD} ${WRONG} So we hired nobody.`, ASK, 'ask.md');
    assert.deepEqual([status, stdout], [1, `${SOLD}\n`]);
    assert.match(stderr, /Step 2, level 2: left out[^]*passes the check: “The crew numbered 64[^]*person’s review/);
  });

  it('corrects unattended, from the sources that the settings give a prompt file, and reports it as JSON', async () => {
    const files = {
      'asks/year.prompt.md': '---\ndescription: A note\n---\nWrite a note on our year.',
      'plumbline.json': '{"sources": {"asks/*.prompt.md": "fleet.csv"}}',
    };
    const args = ['asks/year.prompt.md', '--source', 'notes.md', '--fallback', 'last-passed', '--format', 'json'];
    const { status, stdout } = await draft(`${SOLD} ${WRONG}`, files, ...args);
    const { text, interventions, file } = JSON.parse(stdout);
    assert.deepEqual([status, text], [0, `${SOLD} The crew numbered 64 in 2024.`]);
    assert.deepEqual([interventions[0].words, interventions[0].confidences.factuality], [WRONG, 0]);
    assert.deepEqual([FileReport.parse(file).decision, file.monitor.steps.length], ['PASS', 2]);
  });

  it('exits with 2 when the connection drops, and keeps what passed', async () => {
    const { status, stdout } = await draft({ text: `${SOLD} The crew`, drops: true }, ASK, 'ask.md');
    assert.deepEqual([status, stdout], [2, `${SOLD}\n`]);
  });

  it('sends nothing when a source is missing', async () => {
    const { status, stderr, requests } = await draft(
      SOLD,
      { 'ask.md': sourced('Write.', { 'gone.csv': '' }) },
      'ask.md',
    );
    assert.deepEqual([status, requests], [2, []]);
    assert.match(stderr, /gone\.csv/);
  });
});

describe('the JSON report', () => {
  it('has the steps', () => {
    const root = folderWith({ ...FERRY, 'draft.md': sourced(`${SOLD}\n${WRONG}`) });
    const [{ monitor }] = checkAsJson(root, ['draft.md']).files;
    const steps = monitor.steps.map(({ line, atRisk, smoothed }) => [line, atRisk, smoothed.factuality]);
    assert.deepEqual([monitor.threshold, ...steps], [0.65, [5, false, 1], [6, true, 0.7]]);
  });
});
