import { diffArrays } from 'diff';
import type { Hunk } from '../../../../shared/src/model-protocol';
import type { Turn } from '../../engine/documents/document';
import { lineSpan, positionAt } from '../../engine/text/lines';
import { contains, slice, type Span } from '../../engine/text/span';
import { touched } from './regions';

export interface Edit {
  readonly span: Span;
  readonly text: string;
}

export type DiffPiece = Hunk['pieces'][number];

/** Puts a candidate in the file's line ends. A deletion takes along the space, bullet or blank line that it would leave. */
export function editOf(file: { readonly text: string }, reply: Turn, span: Span, candidate: string): Edit {
  const { text } = file;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  if (candidate) return { span, text: candidate.replaceAll('\r\n', '\n').replaceAll('\n', lineEnd) };
  const [block] = touched(reply.blocks, span);
  if (!block || block.kind === 'table') return { span, text: '' };
  const others = block.sentences.filter((sentence) => !contains(span, sentence.span));
  let { start, end } = span;
  if (others.some((other) => other.span.start >= end)) while (text[end] && !text[end]?.trim()) end++;
  else if (others.length) while (start > block.span.start && !text[start - 1]?.trim()) start--;
  else {
    const lineAt = (offset: number, further = 0) => lineSpan(file, positionAt(file, offset).line + further);
    const isBlank = (line: Span) => !slice(text, line).trim();
    const standsApart =
      isBlank(lineAt(end, 1)) && (lineAt(start).start <= reply.span.start || isBlank(lineAt(start, -1)));
    [start, end] = [Math.max(reply.span.start, lineAt(start).start), lineAt(end, Number(standsApart)).end];
  }
  return { span: { start, end }, text: '' };
}

/** Word by word, in Chinese too. A figure such as 4,890.5 is one word. */
export function wordDiff(before: string, after: string): DiffPiece[] {
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
  // Line by line, since Node 20 segments in time that grows with the square of the length.
  const wordsOf = (text: string) =>
    text
      .split('\n')
      .flatMap((line, index) => [
        ...(index ? ['\n'] : []),
        ...Array.from(segmenter.segment(line), ({ segment }) => segment),
      ]);
  return diffArrays(wordsOf(before), wordsOf(after)).map(({ value, added, removed }) => ({
    text: value.join(''),
    change: added ? 'added' : removed ? 'removed' : undefined,
  }));
}
