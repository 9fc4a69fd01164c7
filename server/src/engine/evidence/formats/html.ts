import type { TextFile } from '../../text/reference';
import { cover, type Span } from '../../text/span';
import type { Source } from '../source';
import { blocksOf, cellTexts, levelOf, textBlocksIn, type TableBlock, type TextBlock } from './html-blocks';
import { Outline } from './outline';
import type { Reading } from './reading';

export function readHtml(file: TextFile): Reading<Source> {
  const outline = new Outline(file);
  let title: string | undefined;
  for (const block of blocksOf(file.text)) {
    if ('cells' in block) {
      outline.grid({ rows: cellTexts(block), locate: locatorOf(block) });
      continue;
    }
    const span = spanOf(block);
    const plain = span.end - span.start === block.words.text.length ? undefined : block.words;
    if (block.tag === 'title') title ??= block.words.text;
    if (levelOf(block)) outline.heading(levelOf(block), span, plain);
    else outline.paragraph(span, plain);
  }
  return outline.finish(title);
}

const spanOf = ({ words }: TextBlock): Span => words.locate({ start: 0, end: words.text.length });

function locatorOf({ cells }: TableBlock) {
  const spans = cells.map((row) =>
    Array.from(row, (cell) => {
      const [first, ...rest] = textBlocksIn(cell).map(spanOf);
      return first && rest.reduce(cover, first);
    }),
  );
  return (row: number, column = -1) => {
    const inRow = spans[row]?.filter((span) => span !== undefined) ?? [];
    return { span: spans[row]?.[column] ?? inRow.reduce(cover, inRow[0] ?? { start: 0, end: 0 }) };
  };
}
