// `npm run package [-- --target TARGET|universal|all] [--out FILE]`: packages what has been built, by default for this machine.
import { readFileSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createVSIX } from '@vscode/vsce';
import { placeNative, TARGETS, THIS_TARGET } from './runtimes.mjs';

const MOST_MEGABYTES = 40;
const ALL = [...TARGETS, 'universal'];

const { target, out } = parseArgs({ options: { target: { type: 'string' }, out: { type: 'string' } } }).values;
if (target && target !== 'all' && !ALL.includes(target)) throw new Error(`--target takes all, ${ALL.join(', ')}.`);
if (target === 'all' && out) throw new Error('--out names one file, so it does not go with --target all.');
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

try {
  for (const one of target === 'all' ? ALL : [target ?? THIS_TARGET]) {
    if (target) await placeNative(one);
    const packagePath = out ?? `${[name, target && one, version].filter(Boolean).join('-')}.vsix`;
    await createVSIX({
      packagePath,
      target: one === 'universal' ? undefined : one,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
    const megabytes = statSync(packagePath).size / 1e6;
    console.log(`${packagePath}: ${megabytes.toFixed(1)} MB`);
    if (megabytes > MOST_MEGABYTES) throw new Error(`${packagePath} is over ${MOST_MEGABYTES} MB.`);
  }
} finally {
  if (target) await placeNative(THIS_TARGET);
}
