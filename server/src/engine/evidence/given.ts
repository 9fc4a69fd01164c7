import type { Turn } from '../documents/document';
import { sameItems } from '../text/collections';
import { isAskingToAnswerFrom } from '../text/material';
import type { Span } from '../text/span';
import { stanceOf } from '../text/stance';
import { Evidence } from './evidence';
import type { Passage } from './passages';
import type { Paragraph, Source } from './source';

/** What one reply is held against. */
export interface Grounds {
  /** The attached sources, and any material that the user supplied to answer from. */
  readonly evidence: Evidence;
  /** What else the writer was told. It can support a claim, but what it lacks proves nothing. */
  readonly given: Evidence;
}

/** Besides its instructions and the system turns, a reply leans on no more than this many turns before it. */
const RECENT_TURNS = 8;

/**
 * Turns a draft's prompt, and the turns of others before a reply, into evidence. Across versions of a document it hands
 * out the same Evidence while those turns stay the same, since verdicts are cached on it.
 */
export class Givens {
  private sources = new Map<string, Source>();
  private earlier: Grounds[] = [];
  private reading?: Reading;

  /** For each reply among the turns. A list that has only grown is read from where the last call left off. */
  of(turns: readonly Turn[], instructions: readonly Turn[], attached: Evidence): Map<Turn, Grounds> {
    const inputs = [turns, instructions, attached];
    if (!this.reading || !sameItems(inputs, this.reading.inputs)) {
      this.earlier = [...(this.reading?.grounds.values() ?? [])];
      const known = this.sources;
      this.sources = new Map();
      const standing = instructions.map((turn) => this.sourceOf(turn, known));
      this.reading = { inputs, known, standing, recent: [], grounds: new Map(), read: 0 };
    }
    const { known, standing, recent, grounds } = this.reading;
    let last: Grounds | undefined;
    for (const turn of turns.slice(this.reading.read)) {
      if (turn.role === 'system' || turn.role === 'user')
        (turn.role === 'system' ? standing : recent).push(this.sourceOf(turn, known));
      if (turn.role !== 'assistant') continue;
      const told = [...standing.slice(-RECENT_TURNS), ...recent.slice(-RECENT_TURNS)];
      // Only the latest request counts: a conversation moves on from the text that it began with.
      const material = told.slice(-1).filter((source) => materials.has(source));
      const earlier = this.earlier[grounds.size] ?? last;
      last = {
        evidence: material.length ? withSources(attached, material, earlier?.evidence) : attached,
        given: earlier && sameItems(earlier.given.sources, told) ? earlier.given : new Evidence(told),
      };
      grounds.set(turn, last);
    }
    this.reading.read = turns.length;
    return grounds;
  }

  private sourceOf(turn: Turn, known: ReadonlyMap<string, Source>): Source {
    const key = `${turn.file.path}\n${turn.span.start}\n${turn.text}`;
    const source = known.get(key) ?? sourceFrom(turn);
    this.sources.set(key, source);
    return source;
  }
}

interface Reading {
  readonly inputs: readonly unknown[];
  /** The sources of the document's last version. */
  readonly known: ReadonlyMap<string, Source>;
  readonly standing: Source[];
  readonly recent: Source[];
  readonly grounds: Map<Turn, Grounds>;
  read: number;
}

/** The evidence with more sources: `earlier`, if that is the same. */
export function withSources(
  { sources, isComplete, declared, cited }: Evidence,
  material: Source[],
  earlier?: Evidence,
): Evidence {
  const all = [...sources, ...material];
  const isSame = earlier?.declared === declared && sameItems(earlier.sources, all);
  return isSame ? earlier : new Evidence(all, isComplete, declared, cited);
}

const fromTurns = new WeakSet<Source>();
const materials = new WeakSet<Source>();

function sourceFrom(turn: Turn): Source {
  const paragraphs = turn.blocks.flatMap(({ kind, span, value = '', sentences }) =>
    kind === 'code'
      ? paragraphOf(span, value, () => span)
      : sentences.map((sentence) => paragraphOf(sentence.span, sentence.prose.text, (part) => sentence.locate(part))),
  );
  // A log grows, and a copy of its text would keep each of its versions alive.
  const source = {
    path: turn.file.path,
    get text() {
      return turn.file.text;
    },
    paragraphs,
    tables: [],
  };
  fromTurns.add(source);
  if (suppliesMaterial(turn)) materials.add(source);
  return source;
}

const paragraphOf = (span: Span, text: string, locate: (part: Span) => Span): Paragraph => ({
  ...span,
  headings: [],
  plain: { text, locate },
});

/** Less than this, in bytes of UTF-8, is a description of the task and not a text to answer from. */
const LEAST_MATERIAL = 400;

function suppliesMaterial({ role, sentences }: Turn): boolean {
  if (role !== 'user' || !sentences.some(({ prose }) => isAskingToAnswerFrom(prose))) return false;
  const stated = sentences.filter(({ prose }) => stanceOf(prose) === 'assertion' && !isAskingToAnswerFrom(prose));
  return new TextEncoder().encode(stated.map(({ prose }) => prose.text).join('')).length >= LEAST_MATERIAL;
}

/** Whether a passage states something. A prompt's question or request shares its words with the answer and backs nothing. */
export const canVouch = (passage: Passage): boolean =>
  !fromTurns.has(passage.source) || stanceOf(passage.prose) === 'assertion';
