import { decodedSpan } from '../../engine/documents/transcripts/decoded';
import { spanOf, type Raw } from '../../engine/documents/transcripts/raw';
import type { TextFile } from '../../engine/text/reference';
import { contains, lastAtOrBefore, overlaps, shift, type Span } from '../../engine/text/span';

interface Piece {
  readonly raw: Raw;
  /** Where it starts on the page. */
  readonly at: number;
}

interface Placed extends Piece {
  /** In the log. */
  readonly origin: Span;
}

/** Editors end lines at these too, or will not show them. Each becomes one space, so that offsets hold. */
// eslint-disable-next-line no-control-regex -- Control characters are what it is for.
const UNPRINTABLE = /[\0-\x08\v-\x1f\x7f\x85\u2028\u2029]/g;
/** A reply can enclose the calls that are written in it. */
const MOST_ENCLOSED = 50;

/** The text of a conversation view, which can turn places on it into places in the log, and back. */
export class Page {
  /** The line that is being written, counted from 0. */
  line = 0;
  private length = 0;
  private readonly parts: string[] = [];
  private readonly pieces: Piece[] = [];
  private finished?: TextFile;
  private byOrigin?: Placed[];

  get file(): TextFile {
    return (this.finished ??= { path: '', text: this.parts.join('') });
  }

  /** Our own words, or the log's with the way back to it. */
  write(...texts: (string | Raw)[]): void {
    for (const raw of texts) {
      if (typeof raw !== 'string' && raw.text) this.pieces.push({ raw, at: this.length });
      const text = (typeof raw === 'string' ? raw : raw.text).replace(UNPRINTABLE, ' ');
      this.parts.push(text);
      this.length += text.length;
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.line++;
    }
  }

  /** `undefined` for a part of the log that the page leaves out. */
  fromLog(span: Span): Span | undefined {
    const placed = (this.byOrigin ??= this.pieces
      .map((piece) => ({ ...piece, origin: spanOf(piece.raw) }))
      .sort((a, b) => a.origin.start - b.origin.start));
    const first = lastAtOrBefore(placed, span.start, ({ origin }) => origin.start);
    const near = placed.slice(Math.max(0, first - MOST_ENCLOSED), first + 2);
    const piece =
      near.findLast(({ origin }) => contains(origin, span)) ?? near.find(({ origin }) => overlaps(origin, span));
    return piece && shift(decodedSpan(piece.raw, span), piece.at);
  }

  /** Our own words lead to the log's next ones; `isExact` tells the two apart. */
  toLog(offset: number): { offset: number; isExact: boolean } | undefined {
    const index = lastAtOrBefore(this.pieces, offset, ({ at }) => at);
    const before = this.pieces[index];
    const isExact = !!before && offset <= before.at + before.raw.text.length;
    const piece = isExact ? before : (this.pieces[index + 1] ?? before);
    const start = isExact ? offset - before.at : 0;
    return piece && { offset: piece.raw.locate({ start, end: start }).start, isExact };
  }
}
