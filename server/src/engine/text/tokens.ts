import { FILLERS as EN_FILLERS } from './en/names';
import { HAN } from './language';
import { blankOut, literalsOf } from './literals';
import { matchesIn } from './matches';
import type { Prose } from './prose';
import { scratchPerProse } from './scratch';
import { cover, type Span } from './span';
import { FILLERS as ZH_FILLERS } from './zh/names';

/** A word, or a Chinese character, as a quotation must keep it. Case, punctuation and hesitations may change. */
export interface Token extends Span {
  readonly text: string;
  /** An ellipsis or an editor's bracket stands before it. */
  readonly followsGap: boolean;
}

const GAP = '\\.{3}|(?:\\. ){2}\\.|…+|\\[[^\\]]{0,60}\\]|（[^）]{0,30}）';
const TOKEN = new RegExp(`(${GAP})|[${HAN}]|(?:(?![${HAN}])[\\p{L}\\p{N}])+(?:'\\p{Script=Latin}{1,2})?`, 'gu');
const FILLERS = new Set(`${EN_FILLERS}|${ZH_FILLERS}`.split('|'));

export const tokensOf = scratchPerProse((prose): Token[] => {
  const tokens: Token[] = [];
  let followsGap = false;
  const marks = literalsOf(prose).filter(({ kind }) => kind === 'citation');
  for (const { 0: text, 1: gap, index } of matchesIn(blankOut(prose.folded, marks), TOKEN)) {
    if (!gap && FILLERS.has(text)) continue;
    if (!gap) tokens.push({ start: index, end: index + text.length, text, followsGap });
    followsGap = gap !== undefined;
  }
  return tokens;
});

/** The stretch of a text that takes the fewest edits to become a quotation. */
export interface Closest {
  /** Indexes of tokens. */
  readonly from: number;
  readonly to: number;
  readonly edits: number;
}

/** Edit distance with free ends in the text, and with any words skipped free at an ellipsis. */
export function closestStretch(quoted: readonly Token[], text: readonly Token[]): Closest {
  let edits = new Array<number>(text.length + 1).fill(0);
  let starts = edits.map((_, index) => index);
  quoted.forEach((token, row) => {
    const skip = quoted[row + 1]?.followsGap ? 0 : 1;
    const [next, nextStarts] = [[row + 1], [0]];
    text.forEach((other, column) => {
      const kept = (edits[column] ?? 0) + (token.text === other.text ? 0 : 1);
      const added = (edits[column + 1] ?? 0) + 1;
      const skipped = (next[column] ?? 0) + skip;
      const least = Math.min(kept, added, skipped);
      next.push(least);
      nextStarts.push(
        (least === skipped ? nextStarts[column] : least === kept ? starts[column] : starts[column + 1]) ?? 0,
      );
    });
    [edits, starts] = [next, nextStarts];
  });
  const least = Math.min(...edits);
  let to = edits.indexOf(least);
  while (edits[to + 1] === least) to++;
  return { from: starts[to] ?? 0, to, edits: least };
}

const PHRASE_BREAK = /[,.;:!?"“”，。；：！？「」]/;
/** How many tokens a stretch may grow by to reach the end of its phrase. */
const SLACK = 3;

/** A stretch whose ends are the quotation's own, or else those of a phrase, so that it can stand in for the quotation. */
export function wholeStretch(prose: Prose, quoted: readonly Token[], { from, to }: Closest): Span | undefined {
  const tokens = tokensOf(prose);
  const endOf = (index: number, step: 1 | -1, own?: Token) => {
    if (tokens[index]?.text === own?.text) return tokens[index];
    for (let at = index; Math.abs(at - index) <= SLACK; at += step) {
      const [token, next] = [tokens[at], tokens[at + step]];
      if (!token || !next) return token;
      if (PHRASE_BREAK.test(prose.text.slice(Math.min(token.end, next.end), Math.max(token.start, next.start))))
        return token;
    }
    return undefined;
  };
  const [first, last] = [endOf(from, -1, quoted[0]), endOf(to - 1, 1, quoted.at(-1))];
  return first && last && cover(first, last);
}
