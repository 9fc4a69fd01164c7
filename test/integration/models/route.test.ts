import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import * as z from 'zod';
import { endpointRoute, modelsAt } from '../../../server/src/host/routes/endpoint';
import { jsonIn } from '../../../server/src/workflows/routes/json-reply';
import { ModelRun } from '../../../server/src/workflows/routes/run';
import { modelServer } from '../../support/model-server';

const KEY = 'sk-test-7Hq2Zx9Lm4Vb8Nc1';
const GOOD = { json: { answer: 42 } };
const AT_ONCE = { 'retry-after': '0' };

describe('a route over HTTP', () => {
  let server;
  afterEach(() => server.close());

  async function ask(script, { settings, options, key = KEY, content = 'Answer in JSON.' } = {}) {
    server = await modelServer(script);
    const run = new ModelRun(endpointRoute('main', { baseUrl: server.baseUrl, model: 'm', ...settings }, key), options);
    const read = (text) => jsonIn(text, z.object({ answer: z.number() }))?.answer;
    const outcome = await run.ask([{ role: 'user', content }], read).catch((failure) => ({ failure }));
    return { ...outcome, run, sent: server.requests };
  }

  it('names a key that was pasted with its quotation marks, and sends nothing', async () => {
    const { failure, sent } = await ask([GOOD], { key: `“${KEY}”` });
    assert.deepEqual([failure.kind, sent], ['malformedKey', []]);
  });

  it('gives the text, the model that answered, the finish reason and the usage', async () => {
    const usage = { prompt_tokens: 12, completion_tokens: 5 };
    const { reply, run, sent } = await ask([{ ...GOOD, model: 'm-2025', usage }]);
    assert.deepEqual(reply, {
      text: '{"answer":42}',
      model: 'm-2025',
      finishReason: 'stop',
      usage: { input: 12, output: 5 },
    });
    assert.deepEqual(run.usage, { input: 12, output: 5, requests: 1, isEstimated: false });
    assert.equal(sent[0].headers.authorization, `Bearer ${KEY}`);
    assert.ok(!('temperature' in sent[0].body));
    assert.ok(!inspect(run, { depth: 9 }).includes(KEY.slice(0, 8)));
  });

  for (const [name, answer] of Object.entries({
    'in prose and a fence': 'Sure {as asked}:\n```json\n{"answer": 42}\n```\nAnything else?',
    'after reasoning that has JSON of its own': '<think>Perhaps {"answer": 1}?</think>{"answer": 42}',
    'after reasoning with no opening tag': 'Perhaps {"answer": 1}</think>\n{"answer": 42}',
    'with a trailing comma and bare keys': '{answer: 42,}',
    'whole, where a stream was asked for': { ...GOOD, isPlain: true },
  })) {
    it(`reads JSON ${name}`, async () => {
      const { value, sent } = await ask([answer]);
      assert.deepEqual([value, sent.length], [42, 1]);
    });
  }

  for (const [name, answer, kind, requests] of [
    ['401', { status: 401 }, 'key', 1],
    ['404', { status: 404 }, 'missing', 1],
    ['429', { status: 429, headers: AT_ONCE }, 'busy', 2],
    ['429 with a long wait', { status: 429, headers: { 'retry-after': '3600' } }, 'busy', 1],
    ['503', { status: 503, headers: AT_ONCE }, 'server', 2],
    ['a redirect', { status: 307, headers: { location: '/elsewhere' } }, 'rejected', 1],
    ['a dropped stream', { ...GOOD, drops: true }, 'dropped', 2],
    ['a blank reply', '  ', 'blank', 2],
    ['reasoning that never ends', '<think>{"answer": 1}', 'blank', 2],
    ['prose', 'I would rather not.', 'unreadable', 2],
    ['a refusal', { refusal: 'No.' }, 'refused', 1],
    ['a filtered reply', { ...GOOD, finish: 'sensitive' }, 'refused', 1],
    ['a cut-off reply', { ...GOOD, finish: 'length' }, 'cutOff', 1],
  ]) {
    it(`fails clearly on ${name}`, async () => {
      const { failure, sent } = await ask([answer]);
      assert.deepEqual([failure.kind, sent.length], [kind, requests]);
      assert.match(failure.message, /"main"/);
    });
  }

  it('recovers with its one retry', async () => {
    assert.equal((await ask([{ status: 500, headers: AT_ONCE }, '', GOOD])).value, 42);
  });

  it('gives up on silence', async () => {
    const { failure } = await ask([{ hangs: true }], { settings: { timeoutSeconds: 0.2 } });
    assert.match(failure.message, /silent for 0.2 s/);
  });

  it('says when nothing listens', async () => {
    const { run } = await ask([GOOD]);
    server.close();
    await assert.rejects(modelsAt(run.route.endpoint), { kind: 'unreachable' });
  });

  it('is cancelled while it waits for an answer or to retry', async () => {
    for (const answer of [{ hangs: true }, { status: 429, headers: { 'retry-after': '29' } }]) {
      const stop = new AbortController();
      const script = () => (setTimeout(() => stop.abort(), 50), answer);
      const { failure, sent } = await ask(script, { options: { signal: stop.signal } });
      assert.deepEqual([failure.kind, sent.length], ['cancelled', 1]);
      server.close();
    }
  });

  it('swaps or drops the parameters that are rejected', async () => {
    const { value, sent } = await ask(({ body }) => {
      const name = ['max_tokens', 'response_format', 'stream_options'].find((parameter) => parameter in body);
      return name ? { status: 400, error: `Unsupported parameter: '${name}'.` } : GOOD;
    });
    assert.equal(value, 42);
    assert.deepEqual(Object.keys(sent.at(-1).body), ['model', 'messages', 'max_completion_tokens', 'stream']);
  });

  it('notices a prompt that the server has shortened', async () => {
    const content = 'The ferry left the harbour at dawn with forty passengers. '.repeat(250);
    const { failure } = await ask([{ ...GOOD, usage: { prompt_tokens: 2048, completion_tokens: 5 } }], { content });
    assert.match(failure.message, /read only 2048 tokens/);
  });

  it('sends nothing past the cap or the context', async () => {
    const content = 'word '.repeat(2000);
    const capped = await ask([GOOD], { content, options: { tokenCap: 1000 } });
    server.close();
    const long = await ask([GOOD], { content, settings: { contextTokens: 2048 } });
    assert.deepEqual([capped.failure.kind, long.failure.kind, ...capped.sent, ...long.sent], ['cap', 'tooLong']);
  });

  it('keeps an echoed key out of its errors, whole, masked or encoded', async () => {
    const error = `Bad header Bearer ${KEY}, also sk-te****8Nc1, ${KEY.slice(0, 12)}... and ${btoa(KEY)}`;
    for (const status of [400, 401, 500]) {
      const { failure } = await ask([{ status, error, headers: AT_ONCE }]);
      assert.doesNotMatch(inspect(failure, { depth: 9 }), /sk-te|8Nc1|7Hq2|c2stdGVzd/);
      server.close();
    }
  });

  it('takes no key or header from the environment', async () => {
    const planted = {
      OPENAI_API_KEY: 'leak',
      OPENAI_ORG_ID: 'leak',
      OPENAI_PROJECT_ID: 'leak',
      OPENAI_CUSTOM_HEADERS: 'X-Team: leak',
    };
    Object.assign(process.env, planted);
    const { sent } = await ask([GOOD], { key: '' }).finally(() =>
      Object.keys(planted).forEach((name) => delete process.env[name]),
    );
    assert.doesNotMatch(JSON.stringify(sent[0].headers), /leak|authorization|stainless/i);
  });

  it('streams, and lists models', async () => {
    const { run } = await ask([GOOD, 'x'.repeat(100)]);
    const pieces = [];
    await run.chat({ messages: [{ role: 'user', content: 'Go.' }], onText: (piece) => pieces.push(piece.length) });
    assert.deepEqual(pieces, [40, 40, 20]);
    assert.deepEqual(await modelsAt(`${server.baseUrl}/chat/completions`), ['test-model']);
  });
});
