import type { Document } from '../../engine/documents/document';
import { decodedAt } from '../../engine/documents/transcripts/decoded';
import { lineSpan, positionAt } from '../../engine/text/lines';
import type { Reference } from '../../engine/text/reference';
import { shift, slice, trim, type Span } from '../../engine/text/span';

const MAX_LINES = 3;

/** A line to show, and the part of it to underline. */
export interface Excerpt {
  readonly line?: number;
  readonly text: string;
  readonly span: Span;
}

/** A line of a transcript can hold a whole conversation, full of escapes, so what it says is shown instead. */
export function excerptsOf({ file, span, quote }: Reference, document: Document): Excerpt[] {
  if (document.kind !== 'transcript' || file.path !== document.path) return linesOf(file, span);
  const decoded = decodedAt(document, span) ?? (quote ? { text: quote, span: { start: 0, end: 0 } } : undefined);
  const { line } = positionAt(file, span.start);
  return (decoded ? linesOf(decoded, decoded.span) : []).map((excerpt, index) => ({
    ...excerpt,
    line: index ? undefined : line,
  }));
}

function linesOf(file: { readonly text: string }, span: Span): Excerpt[] {
  const first = positionAt(file, span.start).line;
  const last = Math.min(positionAt(file, Math.max(span.start, span.end - 1)).line, first + MAX_LINES - 1);
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const bounds = lineSpan(file, first + index);
    const text = slice(file.text, bounds).trimEnd();
    const { start, end } = shift(span, -bounds.start);
    const within = { start: Math.min(Math.max(0, start), text.length), end: Math.min(end, text.length) };
    return { line: first + index, text, span: trim(text, within) };
  });
}
