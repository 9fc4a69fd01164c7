import type { SyntaxNode } from '@lezer/common';
import type { MappedText } from '../../text/mapped-text';
import { matchesIn } from '../../text/matches';
import type { Prose } from '../../text/prose';
import { MAX_SENTENCE } from '../../text/sentences';
import { overlaps, shift, slice, trim, type Span } from '../../text/span';
import { opensWithStepMark, sentencesBetweenMarks } from '../../text/steps/marks';
import type { BlockTraits, Link, Sentence } from '../document';
import { readInline } from './inline';

/** A block apart from its place in the file, so that it can be kept across edits. Offsets count from its top-level node. */
export interface BlockShape extends BlockTraits {
  readonly span: Span;
  readonly sentences: readonly SentenceShape[];
  /** Items of one list share this number. */
  readonly listId?: number;
}

export interface SentenceShape extends Pick<Sentence, 'prose' | 'links' | 'cell' | 'span'> {
  readonly locate: (span: Span) => Span;
}

const HEADING_MARKS = /^#{1,6}[ \t]*|(?<![ \t])[ \t]+#+[ \t]*$|\n[ \t>]*[=-]+[ \t]*$/g;
const DEFINITION = /^\[(\^?[^\]\n]{1,100})\]:[ \t]*(.*(?:\n[ \t]+\S.*)*)/gm;
const TASK_BOX = /^\[[ xX]\] /;
const COMMENT = /<!--([^]*?)-->/g;

/** The blocks inside one top-level node. */
export function shapesOf(top: SyntaxNode, text: string, proseOf: (text: string) => Prose): BlockShape[] {
  const raw = text.slice(top.from, top.to);
  const shapes: BlockShape[] = [];
  const spanOf = (node: SyntaxNode): Span => ({ start: node.from - top.from, end: node.to - top.from });
  const add = (traits: BlockTraits & { listId?: number }, span: Span, sentences: SentenceShape[] = []) =>
    shapes.push({ ...traits, span, sentences });

  function addComments(span: Span): void {
    for (const hit of matchesIn(slice(raw, span), COMMENT)) {
      const start = span.start + hit.index;
      add({ kind: 'comment', level: 0, value: hit[1]?.trim() }, { start, end: start + hit[0].length });
    }
  }

  function sentencesIn(span: Span, cell?: Sentence['cell']): SentenceShape[] {
    const { plain, links, comments } = readInline(slice(raw, span));
    for (const comment of comments) addComments(shift(comment, span.start));
    // Analyses rely on a sentence being short, so an overlong cell is its first sentence, and the others follow as text.
    const isOneCell = cell && plain.text.trim().length <= MAX_SENTENCE;
    const parts = isOneCell
      ? [trim(plain.text, { start: 0, end: plain.text.length })]
      : sentencesBetweenMarks(plain.text);
    return parts.map((part, index) => {
      const prose = proseOf(slice(plain.text, part));
      const locate = (inner: Span) => shift(plain.locate(shift(inner, part.start)), span.start);
      return {
        prose,
        cell: index ? undefined : cell,
        locate,
        span: locate(prose.whole),
        links: linksIn(part, plain, links),
      };
    });
  }

  function addTable(node: SyntaxNode, level: number): void {
    const rows = [...node.getChildren('TableHeader'), ...node.getChildren('TableRow')];
    const cells = rows.flatMap((line, row) => {
      const bars = line.getChildren('TableDelimiter').map(spanOf);
      const { start, end } = trim(raw, spanOf(line));
      return [start, ...bars.map((bar) => bar.end)]
        .map((from, index) => ({ start: from, end: bars[index]?.start ?? end }))
        .filter((cell) => cell.end > start && cell.start < end)
        .flatMap((cell, column) => sentencesIn(cell, { row, column }));
    });
    add({ kind: 'table', level }, spanOf(node), cells);
  }

  function addText(span: Span, traits: BlockTraits & { listId?: number }, whole = span): void {
    const content = slice(raw, span);
    const definitions = content.startsWith('[') && !opensWithStepMark(content) ? matchesIn(content, DEFINITION) : [];
    if (definitions[0]?.index !== 0) {
      add(traits, whole, sentencesIn({ start: span.start + (TASK_BOX.test(content) ? 4 : 0), end: span.end }));
      return;
    }
    for (const { 0: line, 1: label, 2: value, index } of definitions) {
      const start = span.start + index;
      add(
        { kind: 'definition', level: 0, label, value: value?.trimEnd() },
        { start, end: start + line.trimEnd().length },
      );
    }
  }

  function visit(node: SyntaxNode, level: number, isQuoted: boolean): void {
    const span = spanOf(node);
    const { name, parent } = node;
    if (name.includes('Heading')) {
      const marks = matchesIn(slice(raw, span), HEADING_MARKS);
      const start = span.start + (marks[0]?.index === 0 ? marks[0][0].length : 0);
      const end = span.start + (marks.find((mark) => mark.index > 0)?.index ?? span.end - span.start);
      add({ kind: 'heading', level: Number(name.at(-1)) }, span, sentencesIn({ start, end }));
    } else if (name === 'Paragraph' && parent?.name === 'ListItem' && node.prevSibling?.name === 'ListMark') {
      const mark = spanOf(node.prevSibling);
      const traits = {
        kind: 'item',
        level,
        label: slice(raw, mark),
        listId: (parent.parent?.from ?? 0) - top.from,
      } as const;
      addText(span, traits, { start: mark.start, end: span.end });
    } else if (name === 'Paragraph') addText(span, { kind: isQuoted ? 'quote' : 'paragraph', level });
    else if (name === 'Table') addTable(node, level);
    else if (name === 'CommentBlock' || name === 'HTMLBlock') addComments(span);
    else if (name === 'FencedCode' || name === 'CodeBlock') {
      const content = (part: string) => node.getChildren(part).map((child) => slice(raw, spanOf(child)));
      add({ kind: 'code', level, label: content('CodeInfo')[0], value: content('CodeText').join('') }, span);
    } else {
      const depth = level + (name.endsWith('List') ? 1 : 0);
      for (let child = node.firstChild; child; child = child.nextSibling) {
        visit(child, depth, isQuoted || name === 'Blockquote');
      }
    }
  }

  visit(top, 0, false);
  return shapes;
}

const NO_LINKS: Link[] = [];

/** Links of the block that fall in one sentence, with spans in that sentence. */
function linksIn(part: Span, plain: MappedText, links: readonly Link[]): Link[] {
  const origin = plain.locate(part);
  const inside = links.filter((link) => overlaps(link, origin));
  if (!inside.length) return NO_LINKS;
  const origins = Array.from({ length: part.end - part.start }, (_, at) =>
    plain.locate({ start: part.start + at, end: part.start + at + 1 }),
  );
  return inside.map((link) => ({
    start: Math.max(
      0,
      origins.findIndex((place) => overlaps(place, link)),
    ),
    end: origins.findLastIndex((place) => overlaps(place, link)) + 1,
    target: link.target,
  }));
}
