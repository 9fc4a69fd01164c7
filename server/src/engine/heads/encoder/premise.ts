import type { Claim } from '../../evidence/claims';
import { canVouch } from '../../evidence/given';
import { passagesOf, RowPassage, type Passage } from '../../evidence/passages';
import type { Observation } from '../../rules/rule';
import { groupBy, sum } from '../../text/collections';
import { clausesOf } from '../../text/frames';
import { HAN_CHARACTER } from '../../text/language';
import { fold } from '../../text/prose';
import { scratch } from '../../text/scratch';
import { keysOf, termsIn } from '../../text/terms';
import type { Comparison } from '../lexical/comparison';

/** The little of the evidence that the encoder reads beside a claim. */
export interface Premise {
  readonly text: string;
  /** The most telling first. */
  readonly passages: readonly Passage[];
  /** No evidence is left out. */
  readonly isWhole: boolean;
}

/** A sentence, a part of a long one, or a cell. */
interface Excerpt {
  readonly passage: Passage;
  readonly place: number;
  readonly text: string;
  readonly keys: ReadonlySet<string>;
  readonly size: number;
}

/** Sizes are in English characters. The encoder's time grows with them, and it reads short premises best. */
const [ROOM, LONGEST_EXCERPT, SHORT_EXCERPT, HAN_SIZE] = [560, 300, 80, 2.5];
const CANDIDATES = 8;
const SPACES = /\s+/g;
/** What a term is still worth each time that an excerpt repeats it. */
const REPEATED = 0.3;
/** Shares of the claim's whole weight. */
const [LEAST_GAIN, CONTEXT, ALIKE] = [0.06, 0.07, 0.6];

/** What to look for, when it is not the whole claim by its words. */
export interface Focus {
  readonly keys?: ReadonlySet<string>;
  /** The passages that resemble the claim in meaning, and how closely. */
  readonly alike?: ReadonlyMap<Passage, number>;
}

export function premiseOf({ claim, confirmed }: Comparison, focus: Focus = {}): Premise {
  const { prose, evidence, given } = claim;
  const { keys = keysOf(prose), alike = new Map<Passage, number>() } = focus;
  const hits = [...evidence.search(keys, CANDIDATES), ...given.search(keys, CANDIDATES / 2)].map((hit) => hit.passage);
  const whole = wholeOf(claim);
  const context = new Set([...whole, ...hits.slice(0, 1).flatMap(contextOf)]);
  const excerpts = [...new Set([...hits, ...context, ...alike.keys()])].filter(canVouch).flatMap(excerptsOf);

  const worth = new Map([...keys].map((key) => [key, evidence.weight(key)]));
  const total = sum([...worth.values()]) || 1;
  const gainOf = ({ passage, keys: held, size }: Excerpt) => {
    const shared = sum([...held].map((key) => worth.get(key) ?? 0)) / total;
    const gain = shared + ALIKE * (alike.get(passage) ?? 0) + (context.has(passage) ? CONTEXT : 0);
    return gain < LEAST_GAIN * Math.min(1, size / SHORT_EXCERPT) ? 0 : gain / Math.max(size, SHORT_EXCERPT) ** 0.25;
  };
  const chosen = new Set<Excerpt>();
  for (let room = ROOM; ;) {
    const gains = excerpts.map((excerpt) => (chosen.has(excerpt) || excerpt.size > room ? 0 : gainOf(excerpt)));
    const best = excerpts[gains.indexOf(Math.max(Number.MIN_VALUE, ...gains))];
    if (!best) break;
    for (const excerpt of [best, labelOf(best)]) {
      if (!excerpt || chosen.has(excerpt)) continue;
      chosen.add(excerpt);
      room -= excerpt.size;
      for (const key of excerpt.keys) if (worth.has(key)) worth.set(key, (worth.get(key) ?? 0) * REPEATED);
    }
  }
  const text = [textOf([...chosen]), ...fieldsOf(confirmed)].reduce((all, field) =>
    all.includes(field) ? all : `${all} ${field}.`,
  );
  const passages = [...new Set([...chosen].map(({ passage }) => passage))];
  return { text: text.trim(), passages, isWhole: whole.length > 0 && chosen.size === excerpts.length };
}

/** A text seldom spells a field as its name is spelt, so the search does not find what the field rule does. */
const fieldsOf = (confirmed: readonly Observation[]): string[] =>
  confirmed.flatMap(({ measure, evidence }) => (measure === 'statement' && evidence?.[0]?.quote) || []);

/** All passages of evidence that is short enough to be read whole, or nearly. */
function wholeOf({ evidence: { sources } }: Claim): Passage[] {
  return sum(sources.map(({ text }) => text.length)) <= 1.5 * ROOM ? sources.flatMap(passagesOf) : [];
}

/** What the best passage may lean on: a sentence on its neighbours, a cell on the rest of a short row. */
function contextOf(passage: Passage): Passage[] {
  if (passage instanceof RowPassage) return sizeOf(passage.text) <= LONGEST_EXCERPT ? [passage] : [];
  return [-1, 1].flatMap((distance) => passage.neighbour(distance) ?? []);
}

/** A cell says little without the one that names its row. */
const labelOf = ({ passage }: Excerpt) => (passage instanceof RowPassage ? excerptsOf(passage)[0] : undefined);

function textOf(chosen: readonly Excerpt[]): string {
  const inOrder = [...groupBy(chosen, ({ passage }) => passage.source).values()].flatMap((ofSource) =>
    ofSource.sort((a, b) => a.passage.index - b.passage.index || a.place - b.place),
  );
  return inOrder.map(({ text }) => text).join(' ');
}

const sizeOf = (text: string) => text.length + (HAN_SIZE - 1) * (text.split(HAN_CHARACTER).length - 1);

const excerptsOf = scratch((passage: Passage): Excerpt[] => {
  const texts = passage instanceof RowPassage ? passage.cells.map((cell) => `${cell}.`) : partsOf(passage);
  return texts.map((whole, place) => {
    const text = whole.slice(0, ROOM).replace(SPACES, ' ').trim();
    return {
      passage,
      place,
      text,
      keys: new Set(termsIn(fold(text)).map(({ key }) => key)),
      size: Math.min(ROOM, sizeOf(text)),
    };
  });
});

/** A long sentence, parted between its clauses. */
function partsOf({ text, prose }: Passage): string[] {
  if (sizeOf(text) <= LONGEST_EXCERPT) return [text];
  const starts = [0];
  for (const { start, end } of clausesOf(prose)) {
    const from = starts.at(-1) ?? 0;
    if (start > from && sizeOf(text.slice(from, end)) > LONGEST_EXCERPT) starts.push(start);
  }
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}
