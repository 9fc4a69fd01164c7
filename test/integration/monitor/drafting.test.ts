import assert from 'node:assert/strict';
import { join } from 'node:path';
import { draftSubject } from '../../../server/src/host/draft-subject';
import { endpointRoute } from '../../../server/src/host/routes/endpoint';
import { Workspace } from '../../../server/src/host/workspace';
import { Drafter } from '../../../server/src/workflows/monitor/drafter';
import { deliveredText } from '../../../server/src/workflows/monitor/outcome';
import { ModelRun } from '../../../server/src/workflows/routes/run';
import { folderWith } from '../../support/folder';
import { modelServer, tokensIn } from '../../support/model-server';
import { FERRY, runOn, sourced } from '../../support/models';

const OFFICE = 'Tidewater opened a ticket office in Oban in March 2024.';
const SOLD = 'The oldest ferry was sold to a museum.';
const [WRONG, RIGHT] = ['Passengers rose to 49,500 in 2024.', 'Passengers rose to 45,900 in 2024.'];
const DOUBTFUL = 'Angry islanders later sued the harbour board over leaking fuel tanks.';
const SUM = 'A crate holds 12 jars. How many jars are in 7 crates, with 5 loose jars?';

const streamed = (text, more) => ({ tokens: tokensIn(text), ...more });
const offering = (...corrections) => ({ json: { corrections } });

async function draft(
  script,
  { prompt = sourced('Write a note on our year.'), files = FERRY, config = {}, answers, ...options } = {},
) {
  const server = await modelServer(script);
  const root = folderWith({ ...files, 'ask.md': prompt, 'plumbline.json': JSON.stringify(config) });
  const subject = await draftSubject(new Workspace(), join(root, 'ask.md'), join(root, 'ask.draft.md'));
  const run = new ModelRun(
    endpointRoute('main', { baseUrl: server.baseUrl, model: 'test-model' }, options.key),
    options,
  );
  const [pauses, shown] = [[], []];
  const drafter = new Drafter(subject, run, {
    onText: (text) => (shown.push(text), options.onText?.(text)),
    choose: answers && (async (pause) => answers[pauses.push(pause) - 1](pause)),
  });
  const written = await drafter.write().finally(server.close);
  const listed = written.interventions.map(({ step, level, action }) => `${step} ${level} ${action}`);
  return { ...written, listed, pauses, shown, run, requests: server.requests };
}

const UNATTENDED = { fallback: 'last-passed' };
const lastMessage = ({ body }) => body.messages.at(-1).content;

describe('monitored drafting', () => {
  it('lets a sound draft through step by step, in one request that holds the prompt and sources', async () => {
    const { text, ending, listed, shown, requests } = await draft([streamed(`${OFFICE} ${RIGHT}\n\n${SOLD}\n`)]);
    assert.deepEqual([text, ending, listed], [`${OFFICE} ${RIGHT}\n\n${SOLD}`, 'complete', []]);
    assert.deepEqual(shown, [OFFICE, `${OFFICE} ${RIGHT}`, text]);
    const [{ body }, ...others] = requests;
    assert.deepEqual([others, body.messages[1].content], [[], 'Write a note on our year.']);
    assert.match(body.messages[0].content, /45900[^]*museum/);
    assert.doesNotMatch(body.messages[0].content, /\[Step/);
  });

  it('stops the stream at a bad step, and goes on from its correction', async () => {
    const first = streamed(`${OFFICE} ${WRONG} ${`${SOLD} `.repeat(200)}`, { pace: 5 });
    const { text, listed, shown, requests, run } = await draft([first, streamed(SOLD)], { config: UNATTENDED });
    assert.deepEqual([text, listed], [`${OFFICE} ${RIGHT} ${SOLD}`, ['2 2 corrected']]);
    assert.ok(requests[0].sent < first.tokens.length / 2);
    assert.ok(shown.every((soFar) => !soFar.includes('49,500')));
    assert.equal(requests[1].body.messages.at(-2).content, `${OFFICE} ${RIGHT}`);
    assert.ok(run.usage.output > 20, 'the stopped stream counts in the usage');
  });

  it('offers the two best corrections that pass, and takes the one chosen', async () => {
    const other = 'There were 45,900 passengers in 2024.';
    const script = [streamed(`${OFFICE} ${WRONG}`), offering('Passengers rose to 54,900 in 2024.', other)];
    const { text, pauses, requests } = await draft(script, {
      answers: [({ corrections }) => ({ words: corrections[1] })],
    });
    assert.deepEqual([pauses[0].words, pauses[0].corrections], [WRONG, [RIGHT, other]]);
    assert.deepEqual([text, requests.length], [`${OFFICE} ${other}`, 2]);
  });

  it("checks the user's own words too, and lets the user keep a step or stop", async () => {
    const script = [streamed(`${OFFICE} ${WRONG} ${SOLD}`), offering(), streamed(SOLD)];
    const own = await draft(script, {
      answers: [() => ({ words: 'Crew rose to 46 in 2024.' }), () => ({ words: 'Crew rose to 64 in 2024.' })],
    });
    assert.deepEqual([own.text, own.listed], [`${OFFICE} Crew rose to 64 in 2024. ${SOLD}`, ['2 2 answered']]);
    const kept = await draft(script, { answers: [() => 'keep'] });
    assert.deepEqual([kept.text, kept.listed], [`${OFFICE} ${WRONG} ${SOLD}`, ['2 2 kept']]);
    assert.notEqual(kept.result.gate.decision, 'PASS');
    const stopped = await draft(script, { answers: [() => 'stop'] });
    assert.deepEqual([stopped.text, stopped.ending], [OFFICE, 'stopped']);
  });

  it('with nobody to ask, stops for a review and lists the corrections', async () => {
    const { text, ending, interventions } = await draft([streamed(`${OFFICE} ${WRONG} ${SOLD}`), 'No JSON here.']);
    assert.deepEqual([text, ending, interventions[0].corrections], [OFFICE, 'blocked', [RIGHT]]);
  });

  it('does not let the model switch off the checks', async () => {
    const off = '<!-- plumbline-disable-file -->';
    const { ending, interventions } = await draft([streamed(`${off}\n\n${WRONG}`), offering(`${WRONG} ${off}`)]);
    assert.deepEqual([ending, interventions[0].corrections], ['blocked', [`${off.replace('e-d', 'e_d')}\n\n${RIGHT}`]]);
  });

  it('marks a doubt and does not stop for it', async () => {
    const { text, listed, requests } = await draft([streamed(`${OFFICE} ${DOUBTFUL} ${SOLD}`)]);
    assert.deepEqual([text, listed[0], requests.length], [`${OFFICE} ${DOUBTFUL} ${SOLD}`, '2 1 marked', 1]);
  });

  it('applies the one right fix for a doubt without asking, and lists it', async () => {
    const script = [streamed('The harbor is calm. The tide is low.'), streamed('The tide is low.')];
    const { text, listed } = await draft(script, { prompt: 'Describe the bay. Use British spelling.' });
    assert.deepEqual([text, listed], ['The harbour is calm. The tide is low.', ['1 1 fixed']]);
  });

  const failing = { prompt: sourced(`Write a note on our year. Do not use the word "delay".`), config: UNATTENDED };
  const BANNED = 'There was no delay.';

  it('rolls back past a doubtful step, and goes on with the evidence in the prompt', async () => {
    const script = [streamed(`${OFFICE} ${DOUBTFUL} ${BANNED}`), offering(BANNED, ''), streamed(SOLD)];
    const { text, listed, requests } = await draft(script, failing);
    assert.deepEqual([text, listed.at(-1)], [`${OFFICE} ${SOLD}`, '3 3 rolledBack']);
    assert.equal(requests[2].body.messages.at(-2).content, OFFICE);
    assert.match(lastMessage(requests[2]), /went wrong[^]*delay/);
  });

  it('asks for an expert after two tries, or takes the fallback', async () => {
    const stubborn = ({ data }) => (data ? offering(BANNED) : streamed(`${OFFICE} ${BANNED} ${SOLD}`));
    const last = await draft(stubborn, failing);
    assert.deepEqual(last.listed, ['2 3 rolledBack', '2 3 rolledBack', '2 3 stopped']);
    assert.deepEqual([deliveredText(last, 'en'), last.ending], [OFFICE, 'blocked']);
    const safe = await draft(stubborn, {
      ...failing,
      config: { fallback: 'safe-reply', safeReply: 'Please ring us.' },
    });
    assert.equal(deliveredText(safe, 'en'), 'Please ring us.');
    const { pauses } = await draft(stubborn, { ...failing, answers: [() => 'stop'] });
    assert.equal(pauses[0].title.id, 'monitor.expert');
  });

  it('asks for blocks where the task is reasoning, and corrects within the marks', async () => {
    const block = (number, words) => `[Step ${number}] ${words} [End Step ${number}]`;
    const [wrong, right, total] = [block(1, '12 × 7 = 74'), block(1, '12 × 7 = 84'), block(2, '84 + 5 = 89')];
    const script = ({ data }, index) =>
      data ? offering('12 × 7 = 84') : streamed(index ? total : `${wrong}\n${block(2, '74 + 5 = 79')}`);
    const { text, requests } = await draft(script, { prompt: SUM, config: UNATTENDED });
    assert.match(requests[0].body.messages[0].content, /\[Step 1\]/);
    assert.equal(text, `${right}\n${total}`);
  });

  it('corrects a Chinese draft, and passes over what a continuation repeats', async () => {
    const files = { '数据.csv': '指标,2023,2024\n乘客,41200,45900\n船员,58,64\n' };
    const reply = streamed('2024年船员为64人。2024年乘客为49500人。2023年船员为58人。');
    const { text } = await draft([reply], { prompt: sourced('写一段年度总结。', files), files, config: UNATTENDED });
    assert.equal(text, '2024年船员为64人。2024年乘客为45900人。2023年船员为58人。');
  });

  it('judges what only a whole text can keep at its end', async () => {
    const prompt = sourced('Write a note on our year, in at least 15 words. Include the word "museum".');
    const sound = await draft([streamed(`${OFFICE} ${SOLD}`)], { prompt });
    assert.deepEqual([sound.ending, sound.listed], ['complete', []]);
    const short = await draft([streamed(OFFICE), offering(`${OFFICE} ${SOLD}`)], { prompt, config: UNATTENDED });
    assert.deepEqual([short.text, short.listed], [`${OFFICE} ${SOLD}`, ['1 2 corrected']]);
  });

  it('keeps the steps that passed when the connection drops, or the user cancels', async () => {
    const dropped = await draft([streamed(`${OFFICE} ${SOLD} Passengers rose to 4`, { drops: true })]);
    assert.deepEqual(
      [dropped.text, dropped.ending, dropped.failure.kind],
      [`${OFFICE} ${SOLD}`, 'interrupted', 'dropped'],
    );
    const stop = new AbortController();
    const options = { signal: stop.signal, onText: () => stop.abort() };
    const cancelled = await draft([streamed(`${OFFICE} The oldest`, { hangs: true })], options);
    assert.deepEqual([cancelled.text, cancelled.failure.kind], [OFFICE, 'cancelled']);
  });

  it('ends a request that is stopped just as its reply has all come', async () => {
    const server = await modelServer([`${OFFICE} ${SOLD}`]);
    const stop = new AbortController();
    const request = {
      messages: [{ role: 'user', content: 'Write.' }],
      signal: stop.signal,
      onText: () => stop.abort(),
    };
    await assert.rejects(runOn(server).chat(request).finally(server.close), { kind: 'cancelled' });
  });

  it('takes a blank reply for a failure, and leaves out thoughts and the key', async () => {
    assert.equal((await draft([streamed('<think>Hm. Well.</think>\n')])).failure.kind, 'blank');
    const key = 'made-up-key-12345';
    const { text } = await draft([streamed(`<think>${WRONG} No.</think>\n${OFFICE} Thanks ${key}`)], { key });
    assert.equal(text, `${OFFICE} Thanks …`);
  });

  it('marks three unsure tokens in a row, and does without log-probabilities', async () => {
    const reply = (logprobs) => [streamed('The tide turns at noon.', { logprobs })];
    const prompt = 'Write a line on the sea.';
    assert.deepEqual((await draft(reply([0, -3, -3, -3]), { prompt })).listed, ['1 1 hesitant']);
    assert.deepEqual((await draft(reply([-3, -3, 0, -3]), { prompt })).listed, []);
    const picky = await draft(({ body }) => (body.logprobs ? { status: 403 } : streamed(OFFICE)));
    assert.equal(picky.text, OFFICE);
  });
});
