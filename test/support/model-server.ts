import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as bodyOf } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';

/**
 * An OpenAI-compatible endpoint on loopback. `script` is a function of the request, or a list of answers whose last one
 * repeats. A request has `body`, `headers`, `url` and `data`: the JSON of its first user message.
 *
 * An answer is the reply's text, or an object with any of:
 * - `text`, or `json` to be written as the text; `finish`, `model` and `usage`, each left out if `null`; `refusal`
 * - `status`, `error` and `headers`, for a failure
 * - `tokens` to stream in place of `text`, one each `pace` ms, with `logprobs`; the request's `sent` counts them
 * - `delay` in ms; `hangs`; `drops` in mid-stream; `isPlain` to answer whole though a stream was asked for
 */
export async function modelServer(script, { models = ['test-model'] } = {}) {
  const endpoint = { requests: [], script, busiest: 0 };
  let running = 0;
  const server = createServer(async (incoming, response) => {
    const { url, headers } = incoming;
    if (url.endsWith('/models')) return sendJson(response, 200, { data: models.map((id) => ({ id })) });
    const body = JSON.parse(await bodyOf(incoming));
    const request = { url, headers, body, data: dataOf(body) };
    const index = endpoint.requests.push(request) - 1;
    const { script } = endpoint;
    endpoint.busiest = Math.max(endpoint.busiest, ++running);
    const scripted = await (Array.isArray(script) ? script[Math.min(index, script.length - 1)] : script);
    const answer = typeof scripted === 'function' ? await scripted(request, index) : scripted;
    if (answer.delay) await wait(answer.delay);
    running--;
    if (answer.tokens) await sendPaced(response, request, answer);
    else if (!answer.hangs) send(response, body, typeof answer === 'string' ? { text: answer } : answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  const close = () => void server.close().closeAllConnections();
  return Object.assign(endpoint, { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, close });
}

/**
 * The answer of a reviewer who finds the given issues wherever their `quote` stands. It calls any other claim supported
 * by the first passage, or unchecked if there is none.
 */
export function reviewOf({ data }, issues = [], confidence = 90) {
  const found = data.claims.flatMap(({ id, text }) =>
    issues
      .filter(({ quote }) => text.includes(quote))
      .map((issue) => ({
        claim: id,
        dimension: 'fcs',
        priority: 'P1',
        reason: 'It is wrong.',
        evidence: '',
        ...issue,
      })),
  );
  const claims = data.claims.map(({ id }) => {
    const issue = found.find(({ claim, dimension }) => claim === id && dimension === 'fcs');
    if (issue) return { id, verdict: issue.evidence ? 'contradicted' : 'unsupported', evidence: issue.evidence };
    return { id, verdict: data.evidence.length ? 'supported' : 'unchecked', evidence: data.evidence[0]?.text ?? '' };
  });
  const scores = ['consistency', 'coherence', 'factuality', 'compliance'].map((name) => [name, confidence]);
  return { json: { claims, issues: found, confidence: Object.fromEntries(scores) } };
}

function dataOf({ messages }) {
  const { content } = messages.find(({ role }) => role === 'user');
  return content.startsWith('{') ? JSON.parse(content) : undefined;
}

function send(response, body, answer) {
  const { status, error = 'It failed.', headers, json, text = JSON.stringify(json) ?? '', refusal } = answer;
  if (status) return sendJson(response, status, { error: { message: error } }, headers);
  const counted = {
    prompt_tokens: Math.ceil(JSON.stringify(body.messages).length / 3),
    completion_tokens: text.length,
  };
  const { finish = 'stop', model = body.model, usage = counted } = answer;
  if (!body.stream || answer.isPlain) {
    const choices = [{ message: { content: text, refusal }, finish_reason: finish }];
    return sendJson(response, 200, { model, usage, choices });
  }
  const event = (fields) => `data: ${JSON.stringify({ model, ...fields })}\n\n`;
  const pieces = (text.match(/[^]{1,40}/gu) ?? ['']).map((content) =>
    event({ choices: [{ delta: { content, refusal } }] }),
  );
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if (answer.drops) return response.write(pieces[0], () => response.destroy());
  const ending = [event({ choices: [{ delta: {}, finish_reason: finish }] }), event({ choices: [], usage })];
  response.end([...pieces, ...ending, 'data: [DONE]\n\n'].join(''));
}

/** After its tokens it `drops` or `hangs`, if told to. It keeps to the clock, however late a timer fires. */
async function sendPaced(response, request, { tokens, pace = 0, logprobs = [], drops, hangs }) {
  const write = (choice) =>
    new Promise((done) => response.write(`data: ${JSON.stringify({ choices: [choice] })}\n\n`, done));
  const start = performance.now();
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  request.sent = 0;
  for (const [at, content] of tokens.entries()) {
    await wait(Math.max(0, start + (at + 1) * pace - performance.now()));
    if (response.destroyed) return;
    await write({ delta: { content }, logprobs: { content: [{ logprob: logprobs[at] ?? 0 }] } });
    request.sent++;
  }
  if (drops) await wait(20).then(() => response.destroy());
  else if (!hangs) await write({ delta: {}, finish_reason: 'stop' }).then(() => response.end('data: [DONE]\n\n'));
}

/** A text in pieces of about the size that models send. */
export const tokensIn = (text) => text.match(/\s*(?:[A-Za-z]{1,8}|\d{1,3}|\S)|\s+$/gu);

function sendJson(response, status, value, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(value));
}
