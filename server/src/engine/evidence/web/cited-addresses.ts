import type { Block, Document } from '../../documents/document';
import { isReferenceHeading } from '../../text/citations';
import { perObject } from '../../text/prose';
import { lastAtOrBefore, shift, slice, type Span } from '../../text/span';
import { webAddressesIn, type WebAddress } from '../../text/web/addresses';
import { codeSpansIn, entryStartsIn } from '../../text/web/entries';
import { isReferenceEntry } from '../citations/reference-list';

export interface CitedAddress extends WebAddress {
  readonly block: Block;
}

/** The URLs and DOIs in a draft's text, in order. Code and comments cite nothing. */
export const citedAddressesOf = perObject(({ kind, text, turns }: Document): CitedAddress[] => {
  const blocks = kind === 'draft' ? turns.flatMap((turn) => turn.blocks) : [];
  return blocks.flatMap((block) => {
    const raw = slice(text, block.span);
    const written = block.kind === 'code' || block.kind === 'comment' || !raw.includes('/') ? [] : webAddressesIn(raw);
    if (!written.length) return [];
    const code = codeSpansIn(raw);
    const isCode = (span: Span) =>
      span.start < (code[lastAtOrBefore(code, span.start, ({ start }) => start)]?.end ?? 0);
    return written.flatMap((found) => (isCode(found) ? [] : { ...found, ...shift(found, block.span.start), block }));
  });
});

/** The words that say which work an address stands for: its entry in a list of references, or else its sentence. */
export function descriptionOf(cited: CitedAddress, { text }: Document): { text: string; isReference: boolean } {
  const { block } = cited;
  const [first] = block.sentences;
  const heading = block.heading?.sentences[0];
  const isListed = block.kind === 'definition' || (first && isReferenceEntry(first));
  if (!isListed && (block.kind === 'table' || !heading || !isReferenceHeading(heading.prose))) {
    const place = lastAtOrBefore(block.sentences, cited.start, ({ span }) => span.start);
    // A sentence's span leaves out the markup around a link at its start or end.
    const start = block.sentences[place - 1]?.span.end ?? block.span.start;
    const end = Math.max(cited.end, block.sentences[place]?.span.end ?? 0);
    return { text: slice(text, { start, end }), isReference: false };
  }
  const raw = slice(text, block.span);
  const starts = entryStartsIn(raw);
  const place = lastAtOrBefore(starts, cited.start - block.span.start, (start) => start);
  return { text: raw.slice(starts[place], starts[place + 1]), isReference: true };
}
