import { lastAtOrBefore, shift, trim, type Span } from '../../text/span';
import { membersAt } from './json-syntax';
import { spanOf, wholeOf, type Raw } from './raw';

export type Key = string | number;

/** Where a JSON value is written. Places hold no values, so that the unread parts of a record can be freed. */
export interface Place {
  /** In the file. A string's leaves out its quotes. */
  readonly span: Span;
  /** The value as it is written. */
  readonly literal: Raw;
  child(key: Key): Place;
  /** For a string: from offsets in its decoded text to offsets in the file. */
  locate(span: Span): Span;
}

/** A value in JSON text. The text is scanned for it on first use. */
export class WrittenPlace implements Place {
  private members?: Map<Key, Span>;
  private escapes?: Escapes;

  constructor(
    private readonly source: Raw,
    private found?: Span,
    private readonly parent?: WrittenPlace,
    private readonly key: Key = 0,
  ) {}

  get span(): Span {
    return this.source.locate(this.content);
  }

  get literal(): Raw {
    const { start, end } = this.extent;
    return { text: this.source.text.slice(start, end), locate: (span) => this.source.locate(shift(span, start)) };
  }

  child(key: Key): Place {
    return new WrittenPlace(this.source, undefined, this, key);
  }

  locate({ start, end }: Span): Span {
    const { content } = this;
    const escapes = (this.escapes ??= new Escapes(this.source.text.slice(content.start, content.end)));
    return this.source.locate(shift({ start: escapes.written(start), end: escapes.written(end) }, content.start));
  }

  private get content(): Span {
    const { start, end } = this.extent;
    return this.source.text[start] === '"' ? { start: start + 1, end: end - 1 } : { start, end };
  }

  /** A member that is missing takes the place of its parent. */
  private get extent(): Span {
    const { parent, source } = this;
    return (this.found ??= parent ? (parent.member(this.key) ?? parent.extent) : trim(source.text, wholeOf(source)));
  }

  private member(key: Key): Span | undefined {
    const { text } = this.source;
    const { start } = this.extent;
    return '[{'.includes(text.charAt(start)) ? (this.members ??= membersAt(text, start)).get(key) : undefined;
  }
}

/** A value that the file gives in some other way than as JSON. */
export function placeOver(raw: Raw, members: ReadonlyMap<Key, Place> = new Map()): Place {
  return {
    literal: raw,
    get span() {
      return spanOf(raw);
    },
    child: (key) => members.get(key) ?? placeOver(raw),
    locate: (span) => raw.locate(span),
  };
}

/** Each escape stands for one code unit, so an offset moves by what the escapes before it add. */
class Escapes {
  private readonly decodedAt: number[] = [];
  private readonly addedThrough: number[] = [];

  constructor(literal: string) {
    let added = 0;
    for (let at = literal.indexOf('\\'); at >= 0;) {
      const length = literal[at + 1] === 'u' ? 6 : 2;
      this.decodedAt.push(at - added);
      this.addedThrough.push((added += length - 1));
      at = literal.indexOf('\\', at + length);
    }
  }

  written(offset: number): number {
    return offset + (this.addedThrough[lastAtOrBefore(this.decodedAt, offset - 1, (at) => at)] ?? 0);
  }
}
