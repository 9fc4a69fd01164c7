import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { answersFolder, modelFolder } from '../../../server/src/host/local/installed';
import { WorkerProcess } from '../../../server/src/host/local/worker-process';
import { Workspace } from '../../../server/src/host/workspace';
import { withStandIn } from '../../support/encoder';
import { folderWith } from '../../support/folder';
import { eventually } from '../../support/sales';

const questions = Array.from({ length: 20 }, (_, index) => ({ kind: 'vector', text: `Lamp ${index} is lit.` }));

describe('the encoder’s worker', () => {
  const standIn = withStandIn();
  beforeEach(() => standIn.install());

  it('answers each question once, also across restarts', async () => {
    await standIn.model().supply([...questions, ...questions]);
    const restarted = standIn.model();
    assert.equal(restarted.ask(questions[19]), undefined);
    await restarted.supply(questions);
    assert.deepEqual([restarted.ask({ ...questions[19] }).length, standIn.asked().length], [384, 20]);
  });

  it('tells once of a failure, with its cause, and then leaves the checks to the rules', async () => {
    standIn.tell('throw');
    const [model, told] = [standIn.model(), []];
    model.onFailure = (reason) => told.push(reason);
    await Promise.all([1, 2].map(() => assert.rejects(model.supply(questions), /stopped \(the graph is cut off\)/)));
    const { tier, findings } = await new Workspace({}, model).check(join(folderWith({ 'a.md': 'Hello.' }), 'a.md'));
    const found = findings.map(({ rule, severity }) => [rule, severity]);
    assert.deepEqual([told.length, tier, found], [1, 'rules', [['input/tier', 'info']]]);
  });

  it('has not failed when it is ended on purpose', async () => {
    standIn.tell('hold');
    const model = standIn.model();
    const supplied = model.supply(questions.slice(0, 1));
    await eventually(() => standIn.asked().length);
    model.reset();
    await supplied;
    assert.equal(model.obstacle, undefined);
  });

  it('is given up when it is stuck', async () => {
    standIn.tell('hold');
    const worker = new WorkerProcess(resolve('test/support/encoder/stand-in.ts'), 200);
    const setup = { modelFolder: modelFolder(), cacheFolder: answersFolder(), threads: 1 };
    await assert.rejects(worker.run({ setup, questions }), /no answer in 0.2 s/);
  });
});
