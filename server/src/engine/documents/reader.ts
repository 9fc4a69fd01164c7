import type { DocumentKind } from '../../../../shared/src/config';
import { textStartOf } from '../text/lines';
import type { TextFile } from '../text/reference';
import { shift } from '../text/span';
import type { Document } from './document';
import { readFrontMatter, type FrontMatter } from './front-matter';
import { MarkdownReader } from './markdown/reader';
import { JSON_FILE, TranscriptReader } from './transcripts/reader';

const MARKDOWN_FILE = /\.(?:md|markdown|mdx|mdc)$/i;

/** Reads successive versions of one file. */
export class DocumentReader {
  private readonly body = new MarkdownReader();
  private readonly transcript = new TranscriptReader();
  private frontMatter?: FrontMatter;

  /** `undefined` for a file that is none of our kinds, such as JSON that is no transcript. */
  read(file: TextFile, kind?: DocumentKind): Document | undefined {
    const { raw, declarations, problems } = (this.frontMatter = readFrontMatter(file.text, this.frontMatter));
    const start = raw.length || textStartOf(file.text);
    const transcript = !kind || kind === 'transcript' ? this.transcript.read(file, start, !!kind) : undefined;
    if (transcript) {
      return {
        ...file,
        ...transcript,
        kind: 'transcript',
        declarations,
        problems: [...problems, ...transcript.problems],
      };
    }
    if (!kind && JSON_FILE.test(file.path)) return undefined;
    const text = file.text.slice(start);
    const turn = this.body.read({ role: 'assistant', file, text, locate: (span) => shift(span, start) });
    const format = MARKDOWN_FILE.test(file.path) ? 'markdown' : 'text';
    return { ...file, kind: kind ?? 'draft', format, turns: [turn], conversations: [], declarations, problems };
  }
}
