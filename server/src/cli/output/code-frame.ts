import widthOf from 'string-width';
import type { Document } from '../../engine/documents/document';
import { lineSpan, positionAt } from '../../engine/text/lines';
import type { Reference } from '../../engine/text/reference';
import { contains, shift, slice, trim, type Span } from '../../engine/text/span';
import { asText, paint, type Style } from '../terminal';

const MAX_LINES = 3;
const GUTTER = 6;
const DEFAULT_COLUMNS = 100;
const MIN_COLUMNS = 40;

/** A line to show, and the part of it to underline. */
interface Excerpt {
  readonly line?: number;
  readonly text: string;
  readonly span: Span;
}

/** The lines that show a place, with the span underlined. */
export function codeFrame(place: Reference, document: Document, style: Style): string[] {
  const isEncoded = document.kind === 'transcript' && place.file.path === document.path;
  const room = Math.max(MIN_COLUMNS, (process.stdout.columns || DEFAULT_COLUMNS) - GUTTER - 4);
  return (isEncoded ? decodedExcerpts(place, document) : linesOf(place)).flatMap(({ line, text, span }) => {
    const [before, marked, after] = cut(text, span, room);
    const gutter = (label = '') => paint('dim', `${label.padStart(GUTTER)} │`);
    const underline = ' '.repeat(widthOf(before)) + paint(style, '^'.repeat(widthOf(marked)));
    const shown = `${gutter(line?.toString())} ${before}${marked}${after}`;
    return marked ? [shown, `${gutter()} ${underline}`] : [shown];
  });
}

function linesOf({ file, span }: Reference): Excerpt[] {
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

/** A line of a transcript can hold a whole conversation, full of escapes, so the sentence is shown instead. */
function decodedExcerpts({ file, span, quote }: Reference, { turns }: Document): Excerpt[] {
  const { line } = positionAt(file, span.start);
  const opening = { start: span.start, end: span.start + 1 };
  const turn = turns.find((candidate) => contains(candidate.span, opening));
  const sentence = turn?.sentences.find((candidate) => contains(candidate.span, opening));
  const holder = sentence ?? turn;
  if (!holder) return quote ? [{ line, text: quote, span: { start: 0, end: 0 } }] : [];

  const { text } = 'prose' in holder ? holder.prose : holder;
  const charactersBefore = (offset: number) => {
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (holder.locate({ start: middle, end: middle + 1 }).start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return [{ line, text, span: { start: charactersBefore(span.start), end: charactersBefore(span.end) } }];
}

/** What comes before, in and after the span, cut to fit `room` columns. The span has first claim on them. */
function cut(text: string, { start, end }: Span, room: number): [string, string, string] {
  const marked = fit(text.slice(start, end), room, 'start');
  const left = room - widthOf(marked);
  const wantedAfter = widthOf(fit(text.slice(end), Math.floor(left / 2), 'start'));
  const before = fit(text.slice(0, start), left - wantedAfter, 'end');
  return [before, marked, fit(text.slice(end), left - widthOf(before), 'start')];
}

/** As much of one side of the text as fits, with an ellipsis for the rest. */
function fit(text: string, room: number, side: 'start' | 'end'): string {
  const reach = 4 * (room + 1);
  const near = asText(side === 'start' ? text.slice(0, reach) : text.slice(-reach));
  if (text.length <= reach && widthOf(near) <= room) return near;
  const characters = side === 'start' ? Array.from(near) : Array.from(near).reverse();
  let width = 1;
  const kept = characters.filter((character) => width <= room && (width += widthOf(character)) <= room);
  return room < 1 ? '' : side === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}
