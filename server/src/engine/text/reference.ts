import { slice, type Span } from './span';

export interface TextFile {
  /** Absolute, or a URL, or the name of an untitled buffer. */
  readonly path: string;
  /** The file's text, or for a binary format the text extracted from it. */
  readonly text: string;
  /** Where each page starts in `text`, for paged formats. */
  readonly pageStarts?: readonly number[];
}

/** A place that backs a verdict: in a source, or elsewhere in the document under check. */
export interface Reference {
  readonly file: TextFile;
  readonly span: Span;
  /** The span as people should read it: without markup and escapes, and a cell with its labels. It need not be in `file`. */
  readonly quote?: string;
  readonly sheet?: string;
  readonly cell?: string;
}

export const shownWordsOf = ({ file, span, quote }: Reference): string => quote ?? slice(file.text, span);
