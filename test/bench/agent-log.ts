import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson } from '../support/cli';
import { folderWith } from '../support/folder';
import { asBuilt } from './as-built';
import { KB, MB } from './corpus';
import { RECORD_PEAK } from './large-input';
import { sessionWriter } from './session';
import { median, timed } from './timing';

const MOST_PARSES = 20;
const MOST_MEGABYTES_PER_MEGABYTE = 20;
const MOST_APPEND_SHARE = 0.02;
const ROUNDS = 3;
const APPENDS = 9;

/** A coding agent's log: a whole check against `JSON.parse` over its lines, peak memory, and a turn appended. */
export const agentLog = (megabytes) =>
  async function* () {
    const { Workspace } = await asBuilt('server/src/host/workspace.ts');
    const nextTurn = sessionWriter();
    const turns = [];
    for (let size = 0; size < megabytes * MB; size += Buffer.byteLength(turns.at(-1))) turns.push(nextTurn());
    let text = turns.slice(0, -1).join('');
    const root = folderWith({ 'session.jsonl': text, 'record-peak.cjs': RECORD_PEAK });
    const path = join(root, 'session.jsonl');
    const label = `${megabytes} MB agent log`;

    const command = await timed(() => {
      const { files } = checkAsJson(root, ['session.jsonl'], { env: { NODE_OPTIONS: '--require ./record-peak.cjs' } });
      assert.equal(files[0].format, 'claude-code', files[0].error);
    });
    const peak = Number(readFileSync(join(root, 'peak'), 'utf8')) / KB;

    const [parses, checks] = [[], []];
    for (let round = 0; round < (megabytes > 100 ? 1 : ROUNDS); round++) {
      parses.push(await timed(() => text.split('\n').forEach((line) => line && JSON.parse(line))));
      checks.push(await timed(() => new Workspace().check(path)));
    }
    const [parse, whole] = [median(parses), median(checks)];
    const times = (time) => `${time.toFixed(0)} ms, ${(time / parse).toFixed(1)}× JSON.parse`;
    yield { label, ours: times(whole), target: `≤ ${MOST_PARSES}×`, isMet: whole <= MOST_PARSES * parse };
    yield { label: `${label}, command line with start-up`, ours: times(command) };
    const allowed = MOST_MEGABYTES_PER_MEGABYTE * megabytes;
    yield {
      label: `${label}, memory`,
      ours: `${peak.toFixed(0)} MB`,
      target: `< ${allowed} MB`,
      isMet: peak < allowed,
    };

    // Short of the limit, so that there is room to grow.
    text = turns.slice(0, -APPENDS - 1).join('');
    const workspace = new Workspace();
    workspace.setBuffer(path, text);
    let { claims } = await workspace.check(path);
    const appends = [];
    for (const turn of turns.slice(-APPENDS - 1, -1)) {
      text = [text, turn].join('');
      const before = claims.length;
      appends.push(
        await timed(async () => {
          workspace.setBuffer(path, text);
          ({ claims } = await workspace.check(path));
        }),
      );
      assert.ok(claims.length > before);
    }
    const share = median(appends) / whole;
    const ours = `${median(appends).toFixed(1)} ms, ${(100 * share).toFixed(1)}% of the whole`;
    yield {
      label: `${label}, a turn appended`,
      ours,
      target: `< ${100 * MOST_APPEND_SHARE}%`,
      isMet: share < MOST_APPEND_SHARE,
    };
  };
