import { sharedEnds } from '../../text/collections';
import { lastAtOrBefore } from '../../text/span';
import type { Edit } from '../document';
import type { BlockShape } from './shapes';

/** One version of a text, as its outermost blocks: a whole list or table is one. */
export interface Layout {
  readonly version: number;
  /** The same object while the block's text is the same. */
  readonly parts: readonly (readonly BlockShape[])[];
  /** The index of each part's first sentence, and then the number of sentences. */
  readonly starts: readonly number[];
}

export function editBetween(before: Layout, { parts, starts }: Layout): Edit {
  const { head, tail } = sharedEnds(before.parts, parts);
  const hasHeading = (of: Layout['parts']) =>
    of.slice(head, of.length - tail).some((shapes) => shapes.some(({ kind }) => kind === 'heading'));
  const startOf = (part: number) => starts[Math.max(0, part)] as number;
  const partAt = (sentence: number) => lastAtOrBefore(starts, sentence, (start) => start);
  const count = startOf(parts.length);
  // A heading bears on all that comes after it.
  const end = hasHeading(before.parts) || hasHeading(parts) ? count : startOf(parts.length - tail);
  return {
    from: before.version,
    unchanged: (reach) => ({
      head: startOf(partAt(startOf(head) - reach)),
      tail: count - startOf(Math.min(parts.length, partAt(end + reach - 1) + 1)),
    }),
  };
}
