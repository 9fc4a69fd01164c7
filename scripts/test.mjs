// `npm test [-- node|editor]`. It imports no dependency up front, since on a fresh clone it has to install them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const [only] = process.argv.slice(2);
const isInstalled = existsSync('node_modules/mocha');
// `npm ci` builds, through the `prepare` script.
execSync(isInstalled ? 'npm run --silent build' : 'npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });

const { runMocha } = await import('../test/editor/harness/mocha.mjs');
const { runEditorTests } = await import('../test/editor/harness/run.mjs');

console.log('Testing. This takes a few minutes, and each part reports when it ends.');
const halves = [
  only === 'editor' ? [] : runMocha(['test/{unit,integration}/**/*.test.ts']),
  only === 'node' ? [] : runEditorTests(),
];
const tallies = (await Promise.all(halves)).flat();

const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((outcome) =>
  tallies.reduce((sum, tally) => sum + tally[outcome], 0),
);
const isSkipForbidden = skipped > 0 && !!process.env.PLUMBLINE_NO_SKIP;
if (isSkipForbidden) console.error('PLUMBLINE_NO_SKIP is set, so a skipped test fails the run.');
console.log(`${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
process.exit(failed || !passed || isSkipForbidden ? 1 : 0);
