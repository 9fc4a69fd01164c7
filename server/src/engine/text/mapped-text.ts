import { appended } from './collections';
import { lastAtOrBefore, type Span } from './span';

interface Piece {
  readonly at: number;
  readonly length: number;
  readonly origin: Span;
}

/** Text put together from pieces of another text, which can say where each part came from. */
export class MappedText {
  text = '';
  private pieces: Piece[] = [];

  /** A piece whose length differs from its origin's, such as a decoded escape, maps as a whole. */
  append(text: string, origin: Span): void {
    if (text === '') return;
    this.pieces = appended(this.pieces, { at: this.text.length, length: text.length, origin });
    this.text += text;
  }

  locate({ start, end }: Span): Span {
    const from = this.originOf(start, 'start');
    return end > start ? { start: from, end: this.originOf(end - 1, 'end') } : this.pointAt(start, from);
  }

  private pointAt(offset: number, origin: number): Span {
    const at = offset > 0 && offset >= this.text.length ? this.originOf(offset - 1, 'end') : origin;
    return { start: at, end: at };
  }

  private originOf(character: number, edge: 'start' | 'end'): number {
    const piece = this.pieces[lastAtOrBefore(this.pieces, character, ({ at }) => at)];
    if (!piece) return 0;
    const { origin } = piece;
    if (origin.end - origin.start !== piece.length) return origin[edge];
    return origin.start + character - piece.at + (edge === 'end' ? 1 : 0);
  }
}
