import type { Block, Sentence, Turn } from '../../documents/document';
import type { Binding } from '../../state/preferences';
import type { Part } from '../../text/instructions/constraint';
import { chunksOf, dividedParts, isLeadIn, isTitleLine, linesOf } from '../../text/instructions/layout';
import { marksIn } from '../../text/instructions/marks';
import { cover, lastAtOrBefore, shift, slice, type Span } from '../../text/span';

/** A reply, or the part of it that a constraint is about. */
export interface Piece extends Pick<Turn, 'text' | 'locate' | 'sentences' | 'blocks'> {
  /** Left out for the whole reply. */
  readonly site?: Span;
}

/** The pieces that a constraint applies to; none when the reply has no such part. */
export function piecesOf(binding: Binding, part?: Part): readonly Piece[] {
  if (!part) return [binding.reply];
  const all = allPieces(binding, part.of);
  if (part.nth === undefined) return all;
  const piece = all.at(part.nth < 0 ? -1 : part.nth - 1);
  return piece ? [piece] : [];
}

export const dividerOf = ({ orders }: Binding): string | undefined =>
  orders.flatMap(({ constraint, doubt }) => (constraint.kind === 'divider' && !doubt ? constraint.divider : []))[0];

export const isBody = ({ block, cell }: Sentence): boolean => block.kind !== 'heading' && !cell;

export const topItemsOf = (blocks: readonly Block[]): Block[] =>
  blocks.filter(({ kind, level }) => kind === 'item' && level === 1);

function allPieces(binding: Binding, of: Part['of']): Piece[] {
  const { reply } = binding;
  const cut = (spans: readonly Span[]) => spans.map((span) => cutOut(reply, span));
  const isContent = ({ text }: Piece) => !isTitleLine(text) && !isLeadIn(text);
  switch (of) {
    case 'sentence':
      return reply.sentences.filter(isBody).map((sentence) => joined([sentence]));
    case 'item':
      return topItemsOf(reply.blocks).flatMap(({ sentences }) => (sentences.length ? joined(sentences) : []));
    case 'line':
      return cut(linesOf(reply.text)).filter(isContent);
    case 'paragraph':
      return cut(chunksOf(reply.text)).filter(isContent);
    case 'title':
      return titleOf(reply);
    case 'section': {
      const divider = dividerOf(binding);
      return divider ? cut(dividedParts(reply.text, divider)) : sectionsOf(reply);
    }
  }
}

function titleOf(reply: Turn): Piece[] {
  const [line] = linesOf(reply.text);
  const text = line ? slice(reply.text, line) : '';
  const isLabelled = marksIn(text, 'subjectLine').length > 0;
  if (!line || !(isLabelled || isTitleLine(text))) return [];
  const labelEnd = isLabelled ? Math.max(text.indexOf(':'), text.indexOf('：')) + 1 : 0;
  return [
    {
      ...cutOut(reply, { start: line.start + labelEnd, end: line.end }),
      sentences: isLabelled ? [] : reply.sentences.slice(0, 1),
    },
  ];
}

function sectionsOf(reply: Turn): Piece[] {
  const byHeading = new Map<Block, Sentence[]>();
  for (const sentence of reply.sentences) {
    const { heading, kind } = sentence.block;
    if (!heading || kind === 'heading') continue;
    if (!byHeading.has(heading)) byHeading.set(heading, []);
    byHeading.get(heading)?.push(sentence);
  }
  return byHeading.size > 1 ? [...byHeading.values()].map(joined) : [];
}

function cutOut(reply: Turn, span: Span): Piece {
  const place = reply.locate(span);
  const indexBefore = (offset: number) =>
    lastAtOrBefore(reply.sentences, offset - 1, (sentence) => sentence.span.start) + 1;
  const sentences = reply.sentences.slice(indexBefore(place.start), indexBefore(place.end));
  const locate = (part: Span) => reply.locate(shift(part, span.start));
  return {
    text: slice(reply.text, span),
    locate,
    sentences,
    blocks: [...new Set(sentences.map(({ block }) => block))],
    site: sentences[0]?.span ?? place,
  };
}

function joined(sentences: readonly Sentence[]): Piece {
  const place = sentences.map(({ span }) => span).reduce(cover);
  return {
    text: sentences.map(({ prose }) => prose.text).join(' '),
    locate: () => place,
    sentences,
    blocks: [],
    site: place,
  };
}
