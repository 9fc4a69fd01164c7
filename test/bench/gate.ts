import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, plumbline } from '../support/cli';
import { folderWith } from '../support/folder';
import { scratchHome } from '../support/hook';
import { claudeLog } from '../support/logs';
import { connectMcp } from '../support/mcp';
import { generate, KB, MB } from './corpus';
import { sessionWriter } from './session';
import { compare, median, timed } from './timing';
import { WORDINGS } from './wordings';

const MOST_STARTS = 5;
const ROUNDS = 7;

/** A new process answers a hook on a 5 MB log, beside an empty Node process and `JSON.parse` over the log's lines. */
export async function* hook() {
  const nextTurn = sessionWriter();
  const log = claudeLog();
  let work = log.user('Never push to main.');
  while (work.length < 5 * MB) work += nextTurn();
  const falseClaim =
    log.user('Fix the build.') + log.run('npm test', '2 failed, 7 passed', true) + log.say('All tests pass.');
  const root = folderWith({ 'true.jsonl': work, 'false.jsonl': work + falseClaim });
  // Extra certificates would double the start-up of the empty process, and so flatter the ratio.
  const env = { ...process.env, ...scratchHome(), XDG_CACHE_HOME: folderWith({}), NODE_EXTRA_CA_CERTS: undefined };
  plumbline(root, ['hook', 'install', 'claude-code'], { env });
  const installed = JSON.parse(readFileSync(join(root, '.claude/settings.json'), 'utf8')).hooks.Stop[0].hooks[0]
    .command;
  const fromBin = `"${process.execPath}" "${BIN}" hook claude-code`;
  const call = (command) => ({ tool_name: 'Bash', tool_input: { command }, transcript_path: 'true.jsonl' });

  for (const [label, command, event, expected] of [
    ['a true claim', installed, { transcript_path: 'true.jsonl' }, /^$/],
    ['a false claim', installed, { transcript_path: 'false.jsonl' }, /"block"/],
    ['a false claim, through the command line', fromBin, { transcript_path: 'false.jsonl' }, /"block"/],
    ['a call that may run', installed, call('npm test'), /^$/],
    ['a call that the first turn rules out', installed, call('git push origin main'), /"deny"/],
  ]) {
    const times = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const input = JSON.stringify({ ...event, cwd: root, session_id: `${label} ${round}` });
      const answer = () => spawnSync(command, { shell: true, input, env, encoding: 'utf8' });
      times.push({
        ours: await timed(() => assert.match(answer().stdout, expected)),
        start: await timed(() => spawnSync(process.execPath, ['-e', ''], { env })),
        parse: await timed(() => work.split('\n').forEach((line) => line && JSON.parse(line))),
      });
    }
    // The first round compiles the hook.
    const [ours, start, parse] = ['ours', 'start', 'parse'].map((side) => median(times.slice(1).map((it) => it[side])));
    yield {
      label: `Hook on a 5 MB log, ${label}`,
      ours: `${ours.toFixed(0)} ms, ${(ours / (start + parse)).toFixed(1)}× (start-up ${start.toFixed(0)} ms + JSON.parse ${parse.toFixed(0)} ms)`,
      target: `≤ ${MOST_STARTS}×`,
      isMet: ours <= MOST_STARTS * (start + parse),
    };
  }
}

/** A running MCP server checks a new text at each call, beside a new `plumbline check` of the same text. */
export async function* mcp() {
  for (const wording of Object.values(WORDINGS)) {
    const { files } = generate(wording, KB, 50 * KB);
    const root = folderWith(files);
    const { client, check } = await connectMcp(root);
    let calls = 0;
    const ours = async () => {
      const { structuredContent } = await check({ text: `${files['draft.md']}\n${++calls}\n` });
      assert.ok(structuredContent.coverage.checked > 0);
    };
    const peer = () => assert.match(plumbline(root, ['check', 'draft.md']).stdout, /tier/);
    const row = await compare({
      label: `MCP call, 1 KB with 50 KB of sources, ${wording.language}`,
      atLeast: 1,
      warmUps: 2,
      rounds: 5,
      round: async () => ({ ours: await timed(ours), peer: await timed(peer) }),
    });
    await client.close();
    yield { label: row.label, ours: `${row.ours}, ${row.ratio.toFixed(1)}× as fast as the command line (${row.peer})` };
  }
}
