import { availableParallelism, cpus } from 'node:os';
import '../support/user-folders';
import { agentLog } from './agent-log';
import { coldStart } from './cold-start';
import { dual } from './dual';
import { hook, mcp } from './gate';
import { keystroke } from './keystroke';
import { largeInput } from './large-input';
import { largeWorkspace } from './large-workspace';
import { local } from './local';
import { longLines } from './long-lines';
import { models } from './models';
import { monitor } from './monitor';
import { pool } from './pool';
import { scale, scaleLocal } from './scale';
import { web } from './web';

/** Each gives rows of the table. */
const USUAL = { keystroke, 'cold-start': coldStart, hook, 'agent-log': agentLog(20), scale, 'scale-local': scaleLocal };

/** `npm run bench -- NAME…` runs only those. */
const SCENARIOS = {
  ...USUAL,
  'large-input': largeInput,
  'large-workspace': largeWorkspace,
  'long-lines': longLines,
  'huge-log': agentLog(200),
  local,
  models,
  monitor,
  dual,
  mcp,
  pool,
  web,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
if (names.some((name) => !SCENARIOS[name])) throw new Error(`The scenarios are: ${Object.keys(SCENARIOS).join(', ')}`);

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0].model}\n`);
console.log('| Scenario | Plumbline | Beside | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const name of names) {
  for await (const { label, ours, peer = '', ratio, target = '', isMet } of SCENARIOS[name]()) {
    const met = isMet === undefined ? '' : isMet ? 'yes' : 'NO';
    console.log(`| ${[label, ours, peer, ratio ? `${ratio.toFixed(1)}×` : '', target, met].join(' | ')} |`);
  }
}
