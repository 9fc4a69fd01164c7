import assert from 'node:assert/strict';
import { planRewrite } from '../../server/src/host/plan-rewrite';
import { applyFixes } from '../../server/src/engine/scoring/fixes';
import { ReviewPlan } from '../../server/src/workflows/review/review';
import { hunksOf } from '../../server/src/workflows/rewrite/outcome';
import { modelServer, reviewOf } from '../support/model-server';
import { opened, runOn } from '../support/models';
import { generate, KB } from './corpus';
import { median, timed } from './timing';
import { WORDINGS } from './wordings';

const ROUTE_MS = 2000;
const ROUNDS = 5;
const CONCURRENCY = 4;

/** What we add to the time of a route that takes 2 s, over HTTP on loopback. */
export async function* models() {
  for (const wording of Object.values(WORDINGS)) yield rewrite(wording);
  yield review(Object.values(WORDINGS)[0]);
}

async function rewrite(wording) {
  const { files } = generate(wording, 100 * KB, 500 * KB);
  const { workspace, result } = await opened(files['draft.md'], files);
  const { span } = result.findings.find(({ fix }) => fix);
  const server = await modelServer(({ data: { text, factErrors } }) => {
    const fixes = factErrors.flatMap(({ suggestion }) => {
      const start = text.indexOf(suggestion?.replace);
      return suggestion ? { span: { start, end: start + suggestion.replace.length }, text: suggestion.with } : [];
    });
    return { json: { text: applyFixes(text, fixes) }, delay: ROUTE_MS };
  });
  const [times, cpuTimes] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const work = async () => {
      const plan = await planRewrite(workspace, result, { unit: 'sentence', span }, runOn(server));
      assert.equal(hunksOf(await plan.send()).length, 1);
    };
    const cpu = process.cpuUsage();
    times.push((await timed(work)) - ROUTE_MS);
    const { user, system } = process.cpuUsage(cpu);
    cpuTimes.push((user + system) / 1000);
  }
  server.close();
  const share = (100 * median(times)) / ROUTE_MS;
  const ours = `${median(times).toFixed(0)} ms, ${share.toFixed(1)}% (first: ${times[0].toFixed(0)} ms; CPU: ${median(cpuTimes).toFixed(0)} ms)`;
  return {
    label: `Rewrite overhead on a 2 s route, 100 KB draft, ${wording.language}`,
    ours,
    target: '< 5%',
    isMet: share < 5,
  };
}

async function review(wording) {
  const { files } = generate(wording, 10 * KB, 50 * KB);
  const { result } = await opened(files['draft.md'], files);
  const server = await modelServer((request) => ({ ...reviewOf(request), delay: ROUTE_MS }));
  const run = runOn(server, {}, { contextTokens: 64_000, outputTokens: 8192, concurrency: CONCURRENCY });
  const time = await timed(async () =>
    assert.deepEqual((await (await ReviewPlan.of(result.snapshot, run)).send()).failures, []),
  );
  server.close();
  const parts = server.requests.length;
  const limit = 1.1 * Math.ceil(parts / CONCURRENCY) * ROUTE_MS;
  const label = `Review of 10 KB on a 2 s route: ${parts} parts, ${server.busiest} at a time`;
  return {
    label,
    ours: `${(time / 1000).toFixed(2)} s`,
    target: `≤ ${(limit / 1000).toFixed(1)} s`,
    isMet: time <= limit,
  };
}
