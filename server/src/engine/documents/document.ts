import type { DocumentKind, Profile, Task } from '../../../../shared/src/config';
import type { Severity } from '../../../../shared/src/report';
import type { SharedEnds } from '../text/collections';
import type { Message } from '../text/message';
import type { Prose } from '../text/prose';
import type { Reference, TextFile } from '../text/reference';
import type { Span } from '../text/span';
import type { Conversation, Step } from './conversation';

/** A file, parsed. Every `span` is in the file's text; spans inside a Prose go through `Sentence.locate`. */
export interface Document extends TextFile {
  readonly kind: DocumentKind;
  readonly format: string;
  /** A draft is one assistant turn. A transcript has those of each conversation, one conversation after another. */
  readonly turns: readonly Turn[];
  /** Empty unless it is a transcript. */
  readonly conversations: readonly Conversation[];
  /**
   * Rules get a transcript one conversation at a time. When it has grown, this many of its steps were checked before:
   * what rules observed of them is kept, and whatever they say of them again is dropped.
   */
  readonly checkedSteps?: number;
  /** How many of a transcript's records were not read, by their type. */
  readonly skipped?: ReadonlyMap<string, number>;
  readonly declarations: Declarations;
  readonly problems: readonly Problem[];
}

export type Role = 'system' | 'user' | 'assistant' | 'tool';

/** A stretch of Markdown with one author. Assistant turns are the text under check; a tool's stays unparsed. */
export interface Turn {
  readonly role: Role;
  /** Usually the document; a prompt can live in a file of its own. */
  readonly file: TextFile;
  readonly span: Span;
  /** The Markdown, decoded. */
  readonly text: string;
  /** From offsets in `text` to offsets in the file. */
  readonly locate: (span: Span) => Span;
  readonly blocks: readonly Block[];
  /** Of all blocks, in order, headings and table cells included. */
  readonly sentences: readonly Sentence[];
  /** No two readings have the same. */
  readonly version?: number;
  readonly edit?: Edit;
}

/** How a turn differs from the version that its reader read before. */
export interface Edit {
  readonly from: number;
  /** The sentences whose block, list and headings are as they were, and so are `reach` sentences either side of the list or block. */
  unchanged(reach: number): SharedEnds;
}

type BlockKind = 'heading' | 'paragraph' | 'item' | 'quote' | 'code' | 'table' | 'definition' | 'comment';

/** What a block is, apart from where it is. */
export interface BlockTraits {
  readonly kind: BlockKind;
  /** A heading's level, or how many lists enclose the block. */
  readonly level: number;
  /** An item's bullet or number; a code block's language; a definition's label, such as `1` or `^note`. */
  readonly label?: string;
  /** A definition's address; the content of a code block or comment. */
  readonly value?: string;
}

export interface Block extends BlockTraits {
  readonly span: Span;
  readonly sentences: readonly Sentence[];
  /** The nearest heading above. Its own `heading` is the one above it in rank. */
  readonly heading?: Block;
  /** For an item, all items of its list. */
  readonly list?: readonly Block[];
  /** For a table, its cells by row, header first. An empty cell has empty text. */
  readonly rows?: readonly (readonly Sentence[])[];
}

export interface Link extends Span {
  /** An address, or for `[text][label]` the label in brackets. */
  readonly target: string;
}

export interface Sentence {
  readonly prose: Prose;
  /** Its place in `turn.sentences`. */
  readonly index: number;
  readonly span: Span;
  readonly block: Block;
  readonly turn: Turn;
  /** Spans in the Prose. */
  readonly links: readonly Link[];
  readonly cell?: { readonly row: number; readonly column: number };
  /** From offsets in the Prose to offsets in the file. */
  locate(span: Span): Span;
}

export interface Declared {
  readonly value: string;
  readonly span: Span;
}

/** What the front matter says. */
export interface Declarations {
  readonly sources: readonly Declared[];
  /** The prompt's text, or the path of its file. */
  readonly prompt?: Declared;
  readonly task?: Task;
  readonly profile?: Profile;
}

/** Something wrong with the input, shown at the place that caused it. */
export interface Problem {
  readonly rule: `input/${string}`;
  readonly severity: Severity;
  readonly span: Span;
  readonly message: Message;
  readonly evidence?: readonly Reference[];
}

/** The turns under check. */
export function repliesOf({ turns, conversations, checkedSteps }: Document): Turn[] {
  const steps = checkedSteps ? (conversations[0]?.steps.slice(checkedSteps) ?? []) : turns;
  return steps.filter((step): step is Turn & Step => step.role === 'assistant');
}

/** A transcript as one document for each of its conversations; any other document as it is. */
export const threadsOf = (document: Document): Document[] =>
  document.kind === 'transcript'
    ? document.conversations.map((conversation) => ({
        ...document,
        turns: conversation.turns,
        conversations: [conversation],
      }))
    : [document];

export const inFileOrder = (sentences: readonly Sentence[]): Sentence[] =>
  sentences.toSorted((a, b) => a.turn.span.start - b.turn.span.start);

/** A sentence, or a part of it, as evidence. */
export function referTo(sentence: Sentence, part: Span = sentence.prose.whole): Reference {
  return { file: sentence.turn.file, span: sentence.locate(part), quote: sentence.prose.slice(part) };
}
