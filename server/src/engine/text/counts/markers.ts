import * as en from '../en/counts';
import { plainOf } from '../literals';
import { matchesIn } from '../matches';
import { Phrases, type Match } from '../phrases';
import { perProse } from '../prose';
import * as zh from '../zh/counts';

/** The place that a marker gives its item: "secondly" is 2, "finally" is `last`, and "also" is just one `more`. */
export type Rank = number | 'last' | 'more';

const MARKERS = new Phrases(en.MARKERS, zh.MARKERS);
const CLAUSE_START = /^|[;:,；：，。] ?(?:and )?/g;
const NUMBERED =
  /(?<![\w)])[(（]([1-9a-h])[)）]|(?<=^|[ ;:；：。])(?:([1-9])(?:[)）、]|\.(?=[^\d]))|([①-⑨]))|^[a-z]{3,9} ([1-9])(?=[:.]| [-–—])/g;

/** The words and numbers that count off items in running text, in order. */
export const markersOf = perProse((prose): Match<Rank>[] => {
  const text = plainOf(prose);
  const worded = matchesIn(text, CLAUSE_START).map((hit) => MARKERS.startingAt(text, hit.index + hit[0].length));
  const numbered = matchesIn(text, NUMBERED).map((hit) => {
    const value = rankOf(hit.slice(1).find(Boolean) ?? '');
    return { start: hit.index, end: hit.index + hit[0].length, value };
  });
  return [...worded.filter((marker) => marker !== undefined), ...numbered].sort((a, b) => a.start - b.start);
});

const rankOf = (label: string): number => Number(label.normalize('NFKC')) || 'abcdefgh'.indexOf(label) + 1;
