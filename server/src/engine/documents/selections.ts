import { perObject, type Prose } from '../text/prose';
import { trimScratch } from '../text/scratch';
import type { Sentence } from './document';

type Selection = (sentences: readonly Sentence[]) => Sentence[];

const prosesOf = perObject((sentences: readonly Sentence[]) => sentences.map(({ prose }) => prose));

/**
 * Selects the sentences in which a finder finds something. It remembers the text that it saw last, and asks only about the
 * stretch that differs: even a cached answer for each sentence is too slow when every rule wants one on every keystroke.
 */
export function sentencesWith(...finders: ((prose: Prose) => readonly unknown[])[]): Selection {
  let last: { proses: readonly Prose[]; chosen: number[] } = { proses: [], chosen: [] };
  return (sentences) => {
    const proses = prosesOf(sentences);
    const { head, tail } = sharedEnds(last.proses, proses);
    const chosen = last.chosen.filter((index) => index < head);
    for (let index = head; index < proses.length - tail; index++) {
      trimScratch();
      if (finders.some((find) => find(proses[index] as Prose).length > 0)) chosen.push(index);
    }
    const growth = proses.length - last.proses.length;
    for (const index of last.chosen) if (index >= last.proses.length - tail) chosen.push(index + growth);
    last = { proses, chosen };
    return chosen.map((index) => sentences[index] as Sentence);
  };
}

/** How many items two lists share at their start, and how many more at their end. */
function sharedEnds<T>(a: readonly T[], b: readonly T[]): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}
