import type { Block, Sentence, Turn } from '../../documents/document';
import { groupBy } from '../../text/collections';
import { contains, cover, lastAtOrBefore, type Span } from '../../text/span';
import { isNumbered, stepMarksIn } from '../../text/steps/marks';

/** The text of one step. Its span leaves out the marks around it. */
export interface Stretch {
  readonly kind: 'marked' | 'item' | 'turn' | 'row' | 'code' | 'sentence';
  readonly span: Span;
  readonly turn: Turn;
  readonly sentences: readonly Sentence[];
}

/** Parts a turn into steps: `[Step N]` blocks, numbered items, and else its table rows, code blocks and sentences. */
export function stretchesOf(turn: Turn): Stretch[] {
  const markedAt = markedBlockFinder(turn);
  const stretches: (Stretch & { span: Span; sentences: Sentence[] })[] = [];
  let open: object | undefined;
  let item: Block | undefined;
  for (const block of turn.blocks) {
    const isInItem = item && (block.level > item.level || (block.level === item.level && block.kind !== 'item'));
    if (!isInItem || block.kind === 'heading')
      item = block.kind === 'item' && isNumbered(block.label) ? block : undefined;
    for (const part of partsOf(block)) {
      const marked = markedAt(part.span.start);
      const [group, last] = [marked ?? item, stretches.at(-1)];
      if (last && group && group === open) {
        last.span = cover(last.span, part.span);
        last.sentences.push(...part.sentences);
      } else stretches.push({ ...part, kind: marked ? 'marked' : item ? 'item' : part.kind, turn });
      open = group;
    }
  }
  return stretches;
}

/** In a conversation of several replies each is one step, unless it marks its own. */
export const stretchesOfReply = (turn: Turn): Stretch[] =>
  stepMarksIn(turn.text).length
    ? stretchesOf(turn)
    : [{ kind: 'turn', span: turn.span, turn, sentences: turn.sentences }];

function partsOf(block: Block): { kind: Stretch['kind']; span: Span; sentences: Sentence[] }[] {
  if (block.kind === 'code') return [{ kind: 'code', span: block.span, sentences: [] }];
  const written = block.sentences.filter(({ prose }) => prose.text);
  const groups = block.rows ? [...groupBy(written, ({ cell }) => cell?.row).values()] : written.map((one) => [one]);
  return groups.map((sentences) => ({
    kind: block.rows ? 'row' : 'sentence',
    span: sentences.map(({ span }) => span).reduce(cover),
    sentences,
  }));
}

/** Finds the opening mark of the block that an offset lies in. */
function markedBlockFinder(turn: Turn): (offset: number) => object | undefined {
  const code = turn.blocks.filter(({ kind }) => kind === 'code').map(({ span }) => span);
  const marks = stepMarksIn(turn.text)
    .map((mark) => ({ ...mark, ...turn.locate(mark) }))
    .filter((mark) => {
      const block = code[lastAtOrBefore(code, mark.start, ({ start }) => start)];
      return !block || !contains(block, mark);
    });
  return (offset) => {
    const mark = marks[lastAtOrBefore(marks, offset, ({ start }) => start)];
    return mark?.opens ? mark : undefined;
  };
}
