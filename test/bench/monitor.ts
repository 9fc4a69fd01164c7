import assert from 'node:assert/strict';
import { join } from 'node:path';
import { draftSubject } from '../../server/src/host/draft-subject';
import { Workspace } from '../../server/src/host/workspace';
import { Drafter } from '../../server/src/workflows/monitor/drafter';
import { folderWith } from '../support/folder';
import { modelServer, tokensIn } from '../support/model-server';
import { opened, runOn, sourced } from '../support/models';
import { generate, KB } from './corpus';
import { timed } from './timing';
import { WORDINGS } from './wordings';

const TOKENS_A_SECOND = 50;
const TOKENS = 500;

/** A monitored draft, from reading its sources to its last check, beside the same request with no monitor. */
export async function* monitor() {
  for (const wording of Object.values(WORDINGS)) {
    const { 'draft.md': draft, ...sources } = generate(wording, 10 * KB, 50 * KB).files;
    const tokens = await soundTokensOf(draft, sources);
    const root = folderWith({ ...sources, 'ask.md': sourced('Write the report.', sources) });
    const server = await modelServer(['OK', { tokens, pace: 1000 / TOKENS_A_SECOND }]);
    // The client library loads once, whether or not there is a monitor.
    await runOn(server).chat({ messages: [{ role: 'user', content: 'Hello.' }] });
    const runOf = () => runOn(server, {}, { contextTokens: 64_000, outputTokens: 8192 });

    // Work during the stream overlaps the wait for it, so only the work before and after can add to the time.
    const run = runOf();
    const { chat } = run.route;
    const marks = [];
    run.route.chat = (request) => (marks.push(cpuTime()), chat(request).finally(() => marks.push(cpuTime())));
    let written;
    const monitored = await timed(async () => {
      marks.push(cpuTime());
      const subject = await draftSubject(new Workspace(), join(root, 'ask.md'), join(root, 'ask.draft.md'));
      written = await new Drafter(subject, run).write();
      marks.push(cpuTime());
    });
    const [before, during, after] = marks.slice(1).map((mark, at) => (mark - marks[at]).toFixed(0));
    assert.deepEqual([written.ending, written.text], ['complete', tokens.join('')]);
    const plain = await timed(() => runOf().chat({ messages: server.requests.at(-1).body.messages }));
    server.close();
    const share = (100 * (monitored - plain)) / plain;
    yield {
      label: `Time added by the monitor to ${tokens.length} tokens at ${TOKENS_A_SECOND} a second, ${wording.language}`,
      ours: `${(monitored - plain).toFixed(0)} ms, ${share.toFixed(1)}% (CPU before, during and after the stream: ${before}, ${during}, ${after} ms)`,
      target: '≤ 3%',
      isMet: share <= 3,
    };
  }
}

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Sentences of the generated draft that have no finding, so that both sides stream the same text to its end. */
async function soundTokensOf(draft, sources) {
  const { result } = await opened(draft, sources);
  const tokens = [];
  for (const { sentence, verdict } of result.claims)
    if (verdict === 'supported' && !sentence.cell && tokens.length < TOKENS)
      tokens.push(...tokensIn(`${tokens.length ? ' ' : ''}${sentence.prose.text}`));
  return tokens;
}
