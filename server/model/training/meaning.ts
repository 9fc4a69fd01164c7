import { mean, standardDeviation } from 'simple-statistics';
import { DocumentReader } from '../../src/engine/documents/reader';
import type { Answer, Meanings, Question } from '../../src/engine/heads/encoder/meanings';
import { rivalriesIn } from '../../src/engine/heads/meaning/contradictions';
import { aboutness, conflictBetween, nearness } from '../../src/engine/heads/meaning/measures';
import type { MeaningModel, Scale } from '../../src/engine/heads/meaning/scales';
import type { Encoder } from '../../src/host/encoder/encoder';
import type { Row } from './corpus';
import { fitLogistic } from './descent';

type Answerer = Pick<Encoder, 'answer'>;
type Pair = readonly [string, string];

interface Planted {
  readonly sound: readonly Pair[];
  readonly faulty: readonly Pair[];
  /** The share of sound pairs that may lie past the threshold. */
  readonly budget: number;
  readonly measure: (meanings: Meanings, ...pair: Pair) => number | undefined;
}

const MOST_PAIRS = 1000;
const NOWHERE = { start: 0, end: 0 };

/** Fits the scales of the checks of meaning. No training set marks such faults, so they are planted in the rows' text. */
export async function trainMeaning(rows: readonly Row[], encoder: Answerer): Promise<{ meaning: MeaningModel }> {
  const fit = (name: string, planted: Planted) => scaleOf(name, planted, encoder);
  const english = rows.filter(({ lang }) => lang === 'en');
  const scales = {
    topic: await fit('topic', topicsIn(english)),
    topicInChinese: await fit('topic in Chinese', topicsIn(rows.filter(({ lang }) => lang === 'zh'))),
    conflict: await fit('conflict', conflictsIn(english)),
    answer: await fit('answer', answersIn(rows)),
  };
  return { meaning: { version: 1, scales } };
}

const NOUN = /^(?:[a-z]{3,}(?<!ed|born)|\p{Script=Han}{2,})$/iu;

/** A claim that gives one field of a record is about that field, and not about the record's others. */
function topicsIn(rows: readonly Row[]): Planted {
  const [sound, faulty]: [Pair[], Pair[]] = [[], []];
  for (const { text, sources } of rows) {
    const [, ...fields] = Object.entries(recordIn(sources[0]?.text ?? ''));
    const isGiven = ([, value]: [string, unknown]) => [value].flat().some((part) => text.includes(String(part)));
    const [given, another] = fields.filter(isGiven).map(([name]) => name);
    if (!given || another || !NOUN.test(given)) continue;
    faulty.push([text, given.toLowerCase()]);
    for (const [name] of fields)
      if (!text.toLowerCase().includes(name.toLowerCase()) && name !== given && NOUN.test(name))
        sound.push([text, name.toLowerCase()]);
  }
  return { sound, faulty, budget: 0.005, measure: (meanings, ...pair) => aboutness(meanings, ...pair, NOWHERE) };
}

function recordIn(source: string): object {
  try {
    return source.startsWith('{') ? (JSON.parse(source) as object) : {};
  } catch {
    return {};
  }
}

/** Its sources are single sentences, and its faults are all contradictions. */
const REFUTING_SET = 'fever_symmetric';

/** The rivals within a published source agree. A short source and a claim that it refutes make a text that does not. */
function conflictsIn(rows: readonly Row[]): Planted {
  const sources = new Set(rows.flatMap((row) => row.sources.map(({ text }) => text)));
  const sound = [...sources].flatMap((text) => {
    const sentences = new DocumentReader().read({ path: 'source.md', text }, 'draft')?.turns[0]?.sentences ?? [];
    return rivalriesIn(sentences).map(({ earlier, later }): Pair => [
      earlier.sentence.prose.text,
      later.sentence.prose.text,
    ]);
  });
  const faulty = rows.flatMap(({ set, faulty, text, sources: [source] }): Pair[] =>
    faulty && set === REFUTING_SET && source ? [[source.text, text]] : [],
  );
  return { sound, faulty, budget: 0.01, measure: (meanings, ...pair) => conflictBetween(meanings, ...pair, NOWHERE) };
}

/** An answer belongs to its own question, and not to that of a row some way off. */
function answersIn(rows: readonly Row[]): Planted {
  const asked = rows.flatMap(({ prompt, text, set }) => (prompt && ASKING_SETS.includes(set) ? { prompt, text } : []));
  return {
    sound: asked.map(({ prompt, text }) => [text, prompt]),
    faulty: asked.map(({ text }, at) => [text, asked.at(at - 7)?.prompt ?? '']),
    budget: 0.005,
    measure: (meanings, text, prompt) => nearness(meanings, [text], [prompt], NOWHERE),
  };
}

/** In the other sets with prompts, a prompt is small talk or names no subject. */
const ASKING_SETS = ['expertqa', 'refchecker', 'citecheck'];

/** The slope comes from logistic regression, and the threshold from the budget for false alarms. */
async function scaleOf(name: string, planted: Planted, encoder: Answerer): Promise<Scale> {
  const sound = await scoresOf(planted.sound, planted, encoder);
  const faulty = await scoresOf(planted.faulty, planted, encoder);
  if (!sound.length || !faulty.length) throw new Error(`The files hold no rows from which to learn "${name}".`);
  const slope = slopeBetween(sound, faulty);
  const worstFirst = sound.toSorted((a, b) => slope * (b - a));
  const threshold = worstFirst[Math.floor(sound.length * planted.budget)] ?? 0;
  const recall = faulty.filter((score) => slope * (score - threshold) > 0).length / faulty.length;
  console.log(`${name}: ${sound.length} sound and ${faulty.length} faulty pairs, recall ${(100 * recall).toFixed(1)}`);
  return { threshold, slope };
}

/** Of an even sample. */
async function scoresOf(pairs: readonly Pair[], { measure }: Planted, encoder: Answerer): Promise<number[]> {
  const scores: number[] = [];
  for (const pair of pairs.filter((_, at) => at % Math.ceil(pairs.length / MOST_PAIRS) === 0)) {
    const known = new Map<string, Answer>();
    const wanted: Question[] = [];
    const meanings: Meanings = { ask: (question) => known.get(JSON.stringify(question)) ?? void wanted.push(question) };
    let score = measure(meanings, ...pair);
    for (; score === undefined; score = measure(meanings, ...pair))
      for (const question of wanted.splice(0)) known.set(JSON.stringify(question), await encoder.answer(question));
    scores.push(score);
  }
  return scores;
}

const RATE = 0.1;

/** Fitted on scores of unit spread, with both classes weighing the same. */
function slopeBetween(sound: readonly number[], faulty: readonly number[]): number {
  const all = [...sound, ...faulty];
  const [centre, spread] = [mean(all), standardDeviation(all)];
  const classes = [sound, faulty].map((scores, target) =>
    scores.map((score) => ({ values: [(score - centre) / spread], target })),
  );
  return (fitLogistic(classes, RATE).weights[0] ?? 0) / spread;
}
