import type { Sentence } from '../../documents/document';
import { trimScratch } from '../../text/scratch';
import { statementsOf, type Statement } from './statements';

export interface Stated {
  readonly sentence: Sentence;
  readonly statement: Statement;
}

/** Two statements about one thing that may be at odds. */
export interface Rivalry {
  readonly earlier: Stated;
  readonly later: Stated;
  /** The share of the shorter one's words that the other has. */
  readonly overlap: number;
}

/** Under one key, the first statement and the latest ones are kept, so that time stays linear. */
const MOST_KEPT = 5;
/** Each costs a reading by the encoder. */
const MOST_RIVALS = 2;

/** The statements so far, filed so that a new one meets only those with its subject, or with theirs among its words. */
export class Rivals {
  private readonly bySubject = new Map<string, Stated[]>();
  private readonly byWord = new Map<string, Stated[]>();

  /** The closest ones that `admits` lets through, each from another sentence. */
  of(sentence: Sentence, admits: (rivalry: Rivalry) => boolean): Rivalry[] {
    const found: Rivalry[] = [];
    for (const statement of statementsIn(sentence)) {
      const meet = (earlier: Stated) => {
        const overlap = overlapOf(statement, earlier.statement);
        if (overlap) found.push({ earlier, later: { sentence, statement }, overlap });
      };
      this.byWord.get(statement.subject[0] ?? '')?.forEach(meet);
      for (const key of statement.topic) this.bySubject.get(key)?.forEach(meet);
    }
    const chosen: Rivalry[] = [];
    for (const rivalry of found.sort((a, b) => b.overlap - a.overlap)) {
      const isNew = chosen.every(({ earlier }) => earlier.sentence !== rivalry.earlier.sentence);
      if (chosen.length < MOST_RIVALS && isNew && admits(rivalry)) chosen.push(rivalry);
    }
    return chosen;
  }

  add(sentence: Sentence): void {
    for (const statement of statementsIn(sentence)) {
      const stated = { sentence, statement };
      file(this.bySubject, statement.subject[0] ?? '', stated);
      for (const key of statement.topic) file(this.byWord, key, stated);
    }
  }
}

function statementsIn({ block, prose }: Sentence): readonly Statement[] {
  trimScratch();
  return block.kind === 'paragraph' || block.kind === 'item' ? statementsOf(prose) : [];
}

function file(index: Map<string, Stated[]>, key: string, stated: Stated): void {
  const shelf = index.get(key);
  if (!shelf) index.set(key, [stated]);
  else if (shelf.push(stated) > MOST_KEPT) shelf.splice(1, 1);
}

const [HALF, MOST] = [0.5, 0.7];

/**
 * 0 unless the two speak of one case, and either much of their wording is shared or something in it hints at a conflict.
 * The encoder takes "Morning classes are online" and "Evening classes are on campus" for a contradiction.
 */
function overlapOf(a: Statement, b: Statement): number {
  if (a.prose === b.prose || !(a.hasVerb || b.hasVerb)) return 0;
  if (countOutside(a.subject, b) + countOutside(b.subject, a) > 1) return 0;
  if (!sharesParticulars(a, b) || !sharesParticulars(b, a)) return 0;
  const shared = a.topic.size - countOutside(a.topic, b);
  const overlap = shared / Math.min(a.topic.size, b.topic.size);
  if (a.affirmed ?? b.affirmed) return overlap >= MOST && mayBeReversed(a, b) ? overlap : 0;
  const isTense =
    a.isNegative !== b.isNegative ||
    a.isSweeping ||
    b.isSweeping ||
    a.poles.some((pole) => b.topic.has(pole.slice(1)) && !b.poles.includes(pole));
  return isTense || (shared > 1 && overlap >= HALF) ? overlap : 0;
}

/** In Chinese only a "no" can be told from a "yes", by whether the two say the same without it. */
function mayBeReversed(a: Statement, b: Statement): boolean {
  if (!a.affirmed || !b.affirmed || a.isNegative === b.isNegative) return false;
  return countOutside(a.subject, b) + countOutside(b.subject, a) === 0;
}

function countOutside(keys: Iterable<string>, { topic }: Statement): number {
  let count = 0;
  for (const key of keys) if (!topic.has(key)) count++;
  return count;
}

const sharesParticulars = ({ particulars }: Statement, { prose }: Statement) =>
  particulars.every((particular) => prose.folded.includes(particular));
