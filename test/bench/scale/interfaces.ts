import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { checkAsJson, plumbline, plumblineAsync } from '../../support/cli';
import { connectMcp } from '../../support/mcp';
import { modelServer, tokensIn } from '../../support/model-server';
import { startEditor } from '../editor';
import { median, timed } from '../timing';
import { PROJECTS } from './inputs';

// Each interface gives `time`, which takes an input and makes sure that the work was done, and perhaps `close`.

const KEYSTROKES = 15;

const inEditor = (measure) => async () => {
  const { open, close } = await startEditor(PROJECTS);
  return { time: (input) => measure(input, () => open(input.path, input.text)), close };
};

export const opening = inEditor((_, open) => timed(async () => assert.ok((await open()).first.length)));

export const typing = inEditor(async ({ edit, name }, open) => {
  const { replace, pull } = await open();
  // Paths are checked once the workspace has been listed.
  while (name === 'AGENTS.md' && !(await pull()).some(({ code }) => code === 'fcs/missing-path')) await sleep(20);
  const times = [];
  for (let n = 0; n < KEYSTROKES; n++) times.push(await replace(edit(n), edit(n + 1)));
  return median(times);
});

export const stepMarks = inEditor(async (_, open) => {
  const { ask } = await open();
  return timed(async () => assert.ok((await ask('plumbline/stepMarks')).length));
});

const assertChecked = ({ tier, findings }, expected) => assert.deepEqual([tier, findings.length > 0], [expected, true]);

export const commandLine = (tier) => ({
  time: ({ root, name }) => timed(() => assertChecked(checkAsJson(root, [name]).files[0], tier)),
});

export async function mcp(tier) {
  const { client, check } = await connectMcp(PROJECTS, { args: ['--root', PROJECTS] });
  const time = ({ path }) => timed(async () => assertChecked((await check({ path })).structuredContent, tier));
  return { time, close: () => client.close() };
}

export async function library(tier) {
  const { validate } = await import(pathToFileURL(resolve('dist/library.mjs')).href);
  const argumentsOf = ({ asOutput: [output, context, evidence] }) => [output, context, evidence, { tier }];
  return { time: (input) => timed(async () => assertChecked(await validate(...argumentsOf(input)), tier)) };
}

export const hook = () => ({
  time({ root, path }) {
    const input = JSON.stringify({ transcript_path: path, cwd: root, session_id: root });
    return timed(() => assert.match(plumbline(root, ['hook', 'claude-code'], { input }).stdout, /"block"/));
  },
});

export const assessing = () => ({
  time: ({ root, name }) =>
    timed(() => assert.match(plumbline(root, ['assess', name, '--probes', '0', '--format', 'json']).stdout, /"f1"/)),
});

/** The route streams as fast as it can, so the time is the monitor's. */
export const drafting = () => ({
  async time({ root, name, reply }) {
    const server = await modelServer([{ tokens: tokensIn(reply) }]);
    const main = { baseUrl: server.baseUrl, model: 'test-model', contextTokens: 64_000 };
    writeFileSync(join(root, 'routes.json'), JSON.stringify({ routes: { main } }));
    return timed(async () => {
      const { stdout, stderr } = await plumblineAsync(root, ['draft', name, '--routes', 'routes.json']);
      assert.equal(stdout.trim(), reply, stderr);
    }).finally(server.close);
  },
});
