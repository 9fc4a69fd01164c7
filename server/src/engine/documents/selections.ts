import { mapperOf, remapped, sameItems } from '../text/collections';
import { perObject, type Prose } from '../text/prose';
import { trimScratch } from '../text/scratch';
import type { Sentence } from './document';

const prosesOf = perObject((sentences: readonly Sentence[]) => sentences.map(({ prose }) => prose));

/** Selects the sentences in which a finder finds something. It asks only about those that differ from the last text. */
export function sentencesWith(
  ...finders: ((prose: Prose) => readonly unknown[])[]
): (sentences: readonly Sentence[]) => Sentence[] {
  const answersOf = mapperOf((prose: Prose) => {
    trimScratch();
    return finders.some((find) => find(prose).length > 0);
  });
  return (sentences) => chosen(sentences, answersOf(prosesOf(sentences)));
}

/** Selects the sentences that pass a test, which may read what `nearEdits` allows. */
export function sentencesWhere(reach: number) {
  const answersOf = nearEdits<boolean>(reach);
  return (
    sentences: readonly Sentence[],
    keys: readonly unknown[],
    test: (sentence: Sentence) => boolean,
  ): Sentence[] =>
    chosen(
      sentences,
      answersOf(sentences, keys, (sentence) => (trimScratch(), test(sentence))),
    );
}

/**
 * Maps the sentences of successive versions of a text, and derives anew only near the edit. `derive` may read `keys`, the
 * sentence's block, list and headings, and `reach` sentences either side of those. Its result must hold no sentence, block
 * or place in the file, since those are of one version.
 */
export function nearEdits<T>(reach: number) {
  let last: { version?: number; keys: readonly unknown[]; results: readonly T[] } = { keys: [], results: [] };
  return (
    sentences: readonly Sentence[],
    keys: readonly unknown[],
    derive: (sentence: Sentence) => T,
  ): readonly T[] => {
    const turn = sentences[0]?.turn;
    const { version, edit } = turn?.sentences === sentences ? turn : {};
    const isAlike = last.version !== undefined && sameItems(last.keys, keys);
    if (isAlike && version === last.version) return last.results;
    const unchanged = isAlike && edit && edit.from === last.version ? edit.unchanged(reach) : { head: 0, tail: 0 };
    last = { version, keys, results: remapped(sentences, last.results, unchanged, derive) };
    return last.results;
  };
}

function chosen(sentences: readonly Sentence[], answers: readonly boolean[]): Sentence[] {
  const found: Sentence[] = [];
  for (let at = answers.indexOf(true); at >= 0; at = answers.indexOf(true, at + 1))
    found.push(sentences[at] as Sentence);
  return found;
}
