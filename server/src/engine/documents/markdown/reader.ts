import { TreeFragment, type SyntaxNode, type Tree } from '@lezer/common';
import { parser, Table } from '@lezer/markdown';
import { Prose } from '../../text/prose';
import type { TextFile } from '../../text/reference';
import { shift, type Span } from '../../text/span';
import type { Block, Edit, Role, Sentence, Turn } from '../document';
import { editBetween, type Layout } from './edit';
import { shapesOf, type BlockShape, type SentenceShape } from './shapes';

/** Inline markup is read later, and only in blocks that changed. Definitions are ours to read, footnotes among them. */
const blockParser = parser.configure([
  Table,
  {
    remove: ['LinkReference', 'Escape', 'Entity', 'InlineCode', 'HTMLTag', 'Emphasis', 'HardBreak', 'Link', 'Image'],
  },
]);

const SPACED_TABLE_RULE = /\|([ \t]+)$(?<=^[ \t>|:-]+)/gm;

/** The parser ends lines at LF only, and knows no space after a table's rule. Every offset stays as it is. */
const forParser = (text: string) =>
  text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n').replace(SPACED_TABLE_RULE, '$1|');

export interface TurnSource {
  readonly role: Role;
  readonly file: TextFile;
  readonly text: string;
  readonly locate: (span: Span) => Span;
}

/** Reads one turn. */
export const readTurn = (source: TurnSource): Turn => new MarkdownReader().read(source);

/** Reads successive versions of one text, and keeps what an edit did not touch. */
export class MarkdownReader {
  private text = '';
  private tree?: Tree;
  private layout?: Layout;
  private shapes = new Map<string, BlockShape[]>();

  read(source: TurnSource): Turn {
    const text = forParser(source.text);
    const nodes: { node: SyntaxNode; raw: string }[] = [];
    for (let node = this.parse(text).topNode.firstChild; node; node = node.nextSibling) {
      nodes.push({ node, raw: text.slice(node.from, node.to) });
    }

    const dropped = this.shapes;
    this.shapes = new Map();
    for (const { raw } of nodes) {
      const kept = dropped.get(raw);
      if (kept) this.shapes.set(raw, kept);
      dropped.delete(raw);
    }
    const proseOf = prosePool([...dropped.values()].flat());

    const turn = new TurnBuilder(source);
    const starts = [0];
    const parts = nodes.map(({ node, raw }) => {
      let shapes = this.shapes.get(raw);
      if (!shapes) this.shapes.set(raw, (shapes = shapesOf(node, text, proseOf)));
      turn.place(shapes, node.from);
      starts.push(turn.sentences.length);
      return shapes;
    });
    const layout = { version: turn.version, parts, starts };
    turn.edit = this.layout && editBetween(this.layout, layout);
    this.layout = layout;
    return turn;
  }

  private parse(text: string): Tree {
    const reusable =
      this.tree && TreeFragment.applyChanges(TreeFragment.addTree(this.tree), [changeOf(this.text, text)]);
    this.text = text;
    return (this.tree = blockParser.parse(text, reusable));
  }
}

/** The sentences of an edited paragraph mostly stay as they were, so their Prose is handed out again. */
function prosePool(dropped: BlockShape[]): (text: string) => Prose {
  const pool = new Map(dropped.flatMap(({ sentences }) => sentences.map(({ prose }) => [prose.text, prose] as const)));
  return (text) => {
    let prose = pool.get(text);
    if (!prose) pool.set(text, (prose = new Prose(text)));
    return prose;
  };
}

/** Compares in blocks, which the runtime does far faster than a loop over characters. */
function changeOf(before: string, after: string) {
  const most = Math.min(before.length, after.length);
  const STRIDE = 256;
  let head = 0;
  while (head + STRIDE <= most && before.slice(head, head + STRIDE) === after.slice(head, head + STRIDE))
    head += STRIDE;
  let tail = 0;
  const tailOf = (text: string) => text.slice(text.length - tail - STRIDE, text.length - tail);
  while (head + tail + STRIDE <= most && tailOf(before) === tailOf(after)) tail += STRIDE;
  return { fromA: head, toA: before.length - tail, fromB: head, toB: after.length - tail };
}

let versions = 0;

class TurnBuilder implements Turn {
  readonly version = versions++;
  edit?: Edit;
  readonly role: Role;
  readonly file: TextFile;
  readonly text: string;
  readonly span: Span;
  readonly locate: (span: Span) => Span;
  readonly blocks: Block[] = [];
  readonly sentences: Sentence[] = [];
  private heading?: Block;

  constructor({ role, file, text, locate }: TurnSource) {
    this.role = role;
    this.file = file;
    this.text = text;
    this.locate = locate;
    this.span = locate({ start: 0, end: text.length });
  }

  place(shapes: readonly BlockShape[], base: number): void {
    const lists: Record<number, Block[]> = {};
    for (const shape of shapes) {
      const { kind, level, label, value, listId } = shape;
      while (kind === 'heading' && this.heading && this.heading.level >= level) this.heading = this.heading.heading;
      const sentences: Sentence[] = [];
      const rows: Sentence[][] | undefined = kind === 'table' ? [] : undefined;
      const list = listId === undefined ? undefined : (lists[listId] ??= []);
      const span = this.locate(shift(shape.span, base));
      const block: Block = { kind, level, label, value, span, sentences, heading: this.heading, list, rows };
      for (const part of shape.sentences) {
        const sentence = new PlacedSentence(part, base, this.sentences.length, block, this);
        sentences.push(sentence);
        this.sentences.push(sentence);
        if (rows && part.cell) (rows[part.cell.row] ??= []).push(sentence);
      }
      list?.push(block);
      this.blocks.push(block);
      if (kind === 'heading') this.heading = block;
    }
  }
}

class PlacedSentence implements Sentence {
  readonly prose: Prose;

  constructor(
    private readonly shape: SentenceShape,
    private readonly base: number,
    readonly index: number,
    readonly block: Block,
    readonly turn: Turn,
  ) {
    this.prose = shape.prose;
  }

  get links() {
    return this.shape.links;
  }

  get cell() {
    return this.shape.cell;
  }

  get span(): Span {
    return this.turn.locate(shift(this.shape.span, this.base));
  }

  locate(span: Span): Span {
    return this.turn.locate(shift(this.shape.locate(span), this.base));
  }
}
