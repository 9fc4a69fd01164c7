import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { claudeLog } from '../../support/logs';
import { folderWith } from '../../support/folder';
import { MB } from '../corpus';
import { sessionWriter } from '../session';

// The text is that of the rule pages' examples: hundreds of wordings that were written with no benchmark in mind.

const FENCE = /^(`{3,})(\w+) (\S+)(?: (\S+))?\n(?:---\n[^]*?\n---\n)?([^]*?)^\1$/gm;
const SMALL_NUMBER = /(?<![\d.,:-])[1-9]\d{1,2}(?![\d,:-])/g;
/** These would change how the examples after them are read. */
const TURN_OR_FENCE = /^(?:## (?:System|User|Assistant)|```|~~~)/m;

const fences = ['fcs', 'rcs', 'sas', 'form']
  .flatMap((family) => readdirSync(join('docs/rules', family)).map((page) => join('docs/rules', family, page)))
  .flatMap((page) => [...readFileSync(page, 'utf8').matchAll(FENCE)])
  .map(([, , language, label, name, text]) => ({ language, label, name, text }))
  .filter(({ language, name, text }) => language === 'md' && !name && !TURN_OR_FENCE.test(text));
const wrong = fences.filter(({ label }) => label === 'wrong').map(({ text }) => text);
const others = fences.filter(({ label }) => label !== 'wrong').map(({ text }) => text);

/** The folder that holds every input. */
export const PROJECTS = folderWith({});

let rounds = 0;
let inputs = 0;

/** `times` rounds of the examples. No two rounds have the same figures, so that no cache is flattered. */
function examples(times, every = 1) {
  const sections = { draft: [], notes: [] };
  for (let round = 0; round < times; round++) {
    const shift = ++rounds;
    const sectionsOf = (texts) =>
      texts
        .filter((_, index) => index % every === 0)
        .map((text, index) => `## Part ${shift}.${index}\n\n${text.replace(SMALL_NUMBER, (n) => Number(n) + shift)}`);
    sections.draft.push(...sectionsOf(wrong));
    sections.notes.push(...sectionsOf(others));
  }
  return sections;
}

/** Each input is a folder with the file under check, which has faults. `edit(n)` is the nth version of one of them. */
const inputOf = (name, text, files = {}, more = {}) => {
  const root = join(PROJECTS, String(++inputs));
  renameSync(folderWith({ ...files, [name]: text, 'plumbline.json': '{}' }), root);
  return { root, name, path: join(root, name), text, bytes: Buffer.byteLength(text), ...more };
};

const withInMiddle = (parts, added) => parts.toSpliced(parts.length >> 1, 0, `## Sums\n\n${added}\n`).join('\n');

/** With `every`, only each so many of the examples. */
export function draft(times, every) {
  const sections = examples(times, every);
  const edit = (n) => `In all, 12 + 30 = ${50 + n}.`;
  const [body, notes] = [withInMiddle(sections.draft, edit(0)), sections.notes.join('\n')];
  const asOutput = [body, null, { text: notes, name: 'notes.md' }];
  return inputOf('draft.md', `---\nsources: [notes.md]\n---\n\n${body}`, { 'notes.md': notes }, { edit, asOutput });
}

export function prompt(times) {
  const edit = (n) => `Start at \`src/lost${n}.ts\`.`;
  const files = { 'package.json': '{"scripts": {"build": "tsc"}}', 'src/index.ts': '' };
  return inputOf('AGENTS.md', withInMiddle(examples(times).draft, edit(0)), files, { edit });
}

export function agentLog(times) {
  const [nextTurn, log] = [sessionWriter(), claudeLog()];
  let text = '';
  while (text.length < times * MB) text += nextTurn();
  text += log.user('Fix the build.') + log.run('npm test', '2 failed, 7 passed', true) + log.say('All tests pass.');
  return inputOf('session.jsonl', text);
}

export function chat(times) {
  const { draft: replies, notes } = examples(times);
  const messages = replies.flatMap((content, index) => [
    { role: 'user', content: notes[index % notes.length] },
    { role: 'assistant', content },
  ]);
  return inputOf('chat.json', JSON.stringify(messages), {}, { asOutput: ['In all, 12 + 30 = 50.', messages] });
}

export function labelledRows(times) {
  const { draft: faulty, notes } = examples(times, 2);
  const rows = [...faulty, ...notes].map((text, index) => ({
    text,
    sources: [{ name: 'notes.md', text: notes[index % notes.length] }],
    faulty: index < faulty.length,
  }));
  return inputOf('rows.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
}

/** A reply that repeats its source, so that the monitor lets all of it through. */
export function reply(times) {
  const [shift, count] = [++rounds, 20 * times];
  const sentenceOf = (_, n) => `Lock ${n + 1} was repainted by crew ${shift} and took ${n + 17} tins of paint.`;
  const notes = Array.from({ length: count }, sentenceOf).join(' ');
  const ask = '---\nsources: [notes.md]\n---\n\nWrite the report.\n';
  return inputOf('ask.md', ask, { 'notes.md': notes }, { reply: notes, bytes: notes.length });
}
