import { fold, perObject, Prose } from '../text/prose';
import type { Reference } from '../text/reference';
import { scratch } from '../text/scratch';
import { splitSentences } from '../text/sentences';
import { shift, slice, type Span } from '../text/span';
import { termsIn } from '../text/terms';
import type { Paragraph, Source, Table } from './source';

/** A sentence of a source, or a row of one of its tables. It is analysed only once a claim needs it. */
export abstract class Passage {
  constructor(
    readonly source: Source,
    /** Its place among the source's passages. */
    readonly index: number,
  ) {}

  abstract get text(): string;

  /** The whole passage, or a part of its Prose, as evidence. */
  abstract refer(part?: Span): Reference;

  get prose(): Prose {
    return proseOf(this);
  }

  /** The passage so many places later in the same source. */
  neighbour(distance: number): Passage | undefined {
    return passagesOf(this.source)[this.index + distance];
  }
}

const proseOf = scratch(({ text }: Passage) => new Prose(text));

export class SentencePassage extends Passage {
  constructor(
    source: Source,
    index: number,
    /** In the paragraph's plain text, where it has one. */
    private readonly extent: Span,
    readonly paragraph: Paragraph,
  ) {
    super(source, index);
  }

  /** In the source's text. */
  get span(): Span {
    return this.paragraph.plain?.locate(this.extent) ?? this.extent;
  }

  get text(): string {
    return slice((this.paragraph.plain ?? this.source).text, this.extent);
  }

  refer(part?: Span): Reference {
    const extent = part ? shift(part, this.extent.start) : this.extent;
    return { file: this.source, span: this.paragraph.plain?.locate(extent) ?? extent, quote: this.text };
  }
}

export class RowPassage extends Passage {
  constructor(
    source: Source,
    index: number,
    readonly table: Table,
    readonly row: number,
  ) {
    super(source, index);
  }

  get text(): string {
    return this.cells.join('; ');
  }

  /** Those that are filled, each after its column's name. */
  get cells(): string[] {
    const cells = this.table.rows[this.row] ?? [];
    return cells.flatMap((cell, column) => (cell ? `${this.table.columns[column] ?? ''}: ${cell}` : []));
  }

  refer(): Reference {
    return { file: this.source, quote: this.text, ...this.table.locate(this.row) };
  }
}

export const passagesOf = perObject((source: Source): Passage[] => {
  const passages: Passage[] = [];
  for (const paragraph of source.paragraphs) {
    const { plain, start } = paragraph;
    for (const span of splitSentences(plain?.text ?? slice(source.text, paragraph))) {
      passages.push(new SentencePassage(source, passages.length, plain ? span : shift(span, start), paragraph));
    }
  }
  for (const table of source.tables) {
    for (let row = 0; row < table.rows.length; row++)
      passages.push(new RowPassage(source, passages.length, table, row));
  }
  return passages;
});

/** For each term, the passages that hold it, in order. */
export const postingsOf = perObject((source: Source): ReadonlyMap<string, readonly number[]> => {
  const postings = new Map<string, number[]>();
  for (const { text, index } of passagesOf(source)) {
    for (const { key } of termsIn(fold(text))) {
      const list = postings.get(key);
      if (!list) postings.set(key, [index]);
      else if (list.at(-1) !== index) list.push(index);
    }
  }
  return postings;
});
