import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Learner } from '../../server/src/host/learning/learner';
import { record } from '../../server/src/host/learning/recorder';
import { readRecords } from '../../server/src/host/learning/records';
import { Workspace } from '../../server/src/host/workspace';
import { seededRandom } from '../../server/src/workflows/statistics/intervals';
import { folderWith } from './folder';

/** A workspace whose user marks and corrects words, learns, accepts and undoes. */
export async function learningIn(files) {
  const root = folderWith(files);
  const workspace = new Workspace({ folders: [root] });
  const learner = await Learner.of(workspace, join(root, 'plumbline.json'), (edit) => workspace.save(edit));
  const check = (name, text?) => workspace.check(join(root, name), text);
  async function decide(name, words, occasion) {
    const result = await check(name);
    const start = result.snapshot.document.text.indexOf(words);
    const span = { start, end: start + words.length };
    const finding = result.findings.find((found) => found.span.start < span.end && start < found.span.end);
    if (start < 0 || (!occasion.faulty && !finding)) throw new Error(`${name} has no such finding: ${words}`);
    const failure = await record(workspace, result, { span: finding?.span ?? span, finding, ...occasion });
    if (failure) throw new Error(failure.id);
  }
  return {
    root,
    workspace,
    learner,
    check,
    correct: (name, words) => decide(name, words, { event: 'correct', faulty: false }),
    wrong: (name, words, replacement?) => decide(name, words, { event: 'wrong', faulty: true, replacement }),
    learn: async (...corpora) =>
      (
        await learner.learn(
          corpora.map((name) => join(root, name)),
          'en',
        )
      ).view,
    records: async () => (await readRecords(root)).records,
    config: () => readFileSync(join(root, 'plumbline.json'), 'utf8'),
    async underlined(name, text?) {
      const { findings, snapshot } = await check(name, text);
      const faults = findings.filter(({ severity }) => severity !== 'info');
      return faults.map(({ span }) => snapshot.document.text.slice(span.start, span.end));
    },
  };
}

const PLANTS = 'ferns orchids tulips cacti roses maples lilies willows poppies palms'.split(' ');
const PLACES = 'shed courtyard greenhouse meadow terrace nursery orchard cellar'.split(' ');
const PESTS = 'aphids slugs beetles mildew weevils moths'.split(' ');

/** A domain in which one swapped word makes a fault: too little for the shipped head to speak up. */
export function gardenRows(count, { seed = 1, isNoise = false } = {}) {
  const random = seededRandom(seed);
  const pick = (words) => words[Math.floor(random() * words.length)];
  return Array.from({ length: count }, (_, at) => {
    const [plant, place, isPested] = [pick(PLANTS), pick(PLACES), random() < 0.5];
    const source = `On round ${seed}-${at} the gardeners watered the ${plant} in the ${place} and swept the gravel paths.`;
    return {
      id: `garden-${seed}-${at}`,
      text: `The gardeners swept the gravel paths and watered the ${plant} in the ${place}${isPested ? ` against ${pick(PESTS)}` : ''}.`,
      sources: [{ name: 'log.txt', text: source }],
      faulty: isNoise ? random() < 0.5 : isPested,
    };
  });
}

export const asLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
