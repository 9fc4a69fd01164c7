import { articleHeadsIn } from '../../text/citations';
import { perObject } from '../../text/prose';
import { contains, overlaps, slice, type Span } from '../../text/span';
import type { Source } from '../source';

/** A numbered part of a source, with the parts under it. */
export class Article {
  private narrowed?: Source;

  constructor(
    readonly whole: Source,
    readonly span: Span,
    readonly number: string,
    /** The number as the source spells it. */
    readonly numeral: string,
  ) {}

  /** The same file, with only this part left to search. */
  get source(): Source {
    const { whole, span } = this;
    return (this.narrowed ??= {
      ...whole,
      paragraphs: whole.paragraphs
        .filter((paragraph) => overlaps(paragraph, span))
        .map((paragraph) => ({
          ...paragraph,
          start: Math.max(paragraph.start, span.start),
          end: Math.min(paragraph.end, span.end),
        })),
      tables: whole.tables.filter((table) => table.rows.length > 0 && contains(span, table.locate(0).span)),
    });
  }
}

/** In the order of the text. A number may come twice, as when a table of contents comes first. */
export const articlesOf = perObject((source: Source): readonly Article[] => {
  const heads = articleHeadsIn(source.text);
  return heads.map(({ start, number, numeral }, index) => {
    let next = index + 1;
    while (heads[next]?.number.startsWith(`${number}.`)) next++;
    const span = { start, end: heads[next]?.start ?? source.text.length };
    return new Article(source, span, number, slice(source.text, numeral));
  });
});

/** The parts with this number, or else with that of the part above: "4.2" may be a line of Section 4. */
export function articlesNumbered(sources: readonly Source[], number: string): Article[] {
  const found = sources.flatMap((source) => articlesOf(source).filter((article) => article.number === number));
  const dot = number.lastIndexOf('.');
  return found.length || dot < 0 ? found : articlesNumbered(sources, number.slice(0, dot));
}
