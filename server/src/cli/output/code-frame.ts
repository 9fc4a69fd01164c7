import widthOf from 'string-width';
import type { Document } from '../../engine/documents/document';
import type { Reference } from '../../engine/text/reference';
import type { Span } from '../../engine/text/span';
import { asText, columns, paint, type Style } from '../terminal';
import { excerptsOf } from './excerpts';

const GUTTER = 6;
const MIN_COLUMNS = 40;

/** The lines that show a place, with the span underlined. */
export function codeFrame(place: Reference, document: Document, style: Style): string[] {
  const room = Math.max(MIN_COLUMNS, columns() - GUTTER - 4);
  return excerptsOf(place, document).flatMap(({ line, text, span }) => {
    const [before, marked, after] = cut(text, span, room);
    const gutter = (label = '') => paint('dim', `${label.padStart(GUTTER)} │`);
    const underline = ' '.repeat(widthOf(before)) + paint(style, '^'.repeat(widthOf(marked)));
    const shown = `${gutter(line?.toString())} ${before}${marked}${after}`;
    return marked ? [shown, `${gutter()} ${underline}`] : [shown];
  });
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
