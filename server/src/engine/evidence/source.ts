import type { MappedText } from '../text/mapped-text';
import type { Reference, TextFile } from '../text/reference';
import type { Span } from '../text/span';

/** A source, cut into running text and tables. It never changes: an edited file becomes a new Source. */
export interface Source extends TextFile {
  readonly title?: string;
  /** Running text. What lies in a table is left out. */
  readonly paragraphs: readonly Paragraph[];
  readonly tables: readonly Table[];
}

export interface Paragraph extends Span {
  /** The headings above it, outermost first. A heading is also a paragraph itself. */
  readonly headings: readonly string[];
  /** Its words, where markup or escapes stand between them in the file. It locates a part of them in the file. */
  readonly plain?: Pick<MappedText, 'text' | 'locate'>;
}

/** Rows under named columns. Records in JSON and YAML are tables too, with key paths as column names. */
export interface Table {
  /** What describes the table as a whole, a line each: headings, sheet or key path, title rows, notes such as "in thousands". */
  readonly caption: string;
  /** Stacked and merged headers are joined into one name for each column. Section rows fill a last, nameless column. */
  readonly columns: readonly string[];
  /** Cell text without markup. Numbers have a decimal point and dates that the format types are ISO, whatever the file shows. */
  readonly rows: readonly (readonly string[])[];
  /** The grid was guessed from a page's layout, so a fix from it is never safe. */
  readonly inferred?: boolean;
  /** A cell, or without a column the whole row. */
  locate(row: number, column?: number): Omit<Reference, 'file'>;
}
