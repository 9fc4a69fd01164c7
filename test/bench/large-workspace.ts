import { setTimeout } from 'node:timers/promises';
import { folderWith } from '../support/folder';
import { openDraft } from './editor';
import { median, timed } from './timing';

const [SMALL, LARGE] = [100, 100_000];
const ROUNDS = 61;
const WARM_UPS = 20;
const MOST_SLOWER = 1.25;

const pathOf = (n) => `packages/p${n % 50}/src/d${n % 2000}/${n % 10 ? `file${n}` : `index${n % 7}`}.ts`;
const sectionOf = (n) =>
  `## Part ${n}\n\nThe logic of part ${n} is in \`${pathOf(n)}\`. Run \`npm run build\` after you change it.\n\n` +
  `- Never rename the exports of unit${n}.\n- Keep the notes on unit${n} under 40 words.\n`;

/** Typing in a prompt file in a workspace of 100,000 files, beside the same file in one of 100. */
export async function* largeWorkspace() {
  const text = `Start at \`packages/lost0.ts\`.\n\n${Array.from({ length: 50 }, (_, n) => sectionOf(n)).join('\n')}`;
  const editors = [];
  for (const size of [SMALL, LARGE]) {
    const files = Object.fromEntries(Array.from({ length: size }, (_, n) => [pathOf(n), '']));
    const root = folderWith({ ...files, 'AGENTS.md': text, 'package.json': '{"scripts": {"build": "tsc"}}' });
    let editor;
    const opening = await timed(async () => (editor = await openDraft(root, text, 'AGENTS.md')));
    const listing = await timed(async () => {
      while (!(await editor.pull()).some(({ code }) => code === 'fcs/missing-path')) await setTimeout(20);
    });
    editors.push(editor);
    const label = `Server start and opening AGENTS.md among ${size.toLocaleString('en')} files`;
    yield { label, ours: `${opening.toFixed(0)} ms; paths checked ${listing.toFixed(0)} ms later` };
  }

  const times = [[], []];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++)
    for (const [side, editor] of editors.entries())
      times[side].push(await editor.replace(`packages/lost${round}.ts`, `packages/lost${round + 1}.ts`));
  for (const editor of editors) editor.close();
  const [small, large] = times.map((all) => median(all.slice(WARM_UPS)));
  yield {
    label: 'Edit to diagnostics, 10 KB prompt, 100,000 files against 100',
    ours: `${large.toFixed(1)} ms against ${small.toFixed(1)} ms`,
    target: `≤ ${MOST_SLOWER}× the time`,
    isMet: large <= small * MOST_SLOWER,
  };
}
