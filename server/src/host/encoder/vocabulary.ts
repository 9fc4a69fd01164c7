import { openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../engine/text/span';
import { convertedFiles, WIDTH, type Backbone } from './backbones';

/** A word piece and its log-probability. */
export type Piece = [string, number];

/** A word's embedding on disk: a byte for each value, then their scale. */
export const ROW_BYTES = WIDTH + Float32Array.BYTES_PER_ELEMENT;

export interface Token extends Span {
  readonly id: number;
}

/** Both vocabularies begin with their marks. */
const MARKS = { entailment: { first: 1, last: 2 }, multilingual: { first: 0, last: 2 } };
const UNKNOWN = 3;
const UNKNOWN_SCORE = -30;
const WORD_START = '▁';
const LONGEST_PIECE = 20;
const WORD = /\S+/g;
const NOT_ASCII = /[^ -~]/g;

/**
 * A SentencePiece unigram vocabulary. The tokenizer libraries give no offsets, which underlines need, and their trie
 * takes more memory than the model.
 */
export class Vocabulary {
  readonly marks: { readonly first: number; readonly last: number };
  private readonly ids = new Map<string, number>();
  private readonly scores: Float32Array;
  private readonly embeddings: number;

  constructor(folder: string, name: Backbone['name']) {
    const files = convertedFiles({ name });
    const pieces = JSON.parse(readFileSync(join(folder, files.vocabulary), 'utf8')) as Piece[];
    // A mark that is spelled out in a text stays text.
    pieces.forEach(([piece], id) => id > UNKNOWN && this.ids.set(piece, id));
    this.scores = Float32Array.from(pieces, ([, score]) => score);
    this.embeddings = openSync(join(folder, files.embeddings), 'r');
    this.marks = MARKS[name];
  }

  tokensOf(text: string): Token[] {
    const plain = text.replace(NOT_ASCII, (char) =>
      char.normalize('NFKC').length === 1 ? char.normalize('NFKC') : char,
    );
    return [...plain.matchAll(WORD)].flatMap(({ 0: word, index }) => this.likeliestSplit(WORD_START + word, index - 1));
  }

  /** Rows are read as they are needed, so the table takes no memory. */
  embed(ids: readonly number[]): Float32Array {
    const values = new Float32Array(ids.length * WIDTH);
    const row = Buffer.alloc(ROW_BYTES);
    ids.forEach((id, token) => {
      readSync(this.embeddings, row, 0, ROW_BYTES, id * ROW_BYTES);
      const scale = row.readFloatLE(WIDTH);
      for (let at = 0; at < WIDTH; at++) values[token * WIDTH + at] = row.readInt8(at) * scale;
    });
    return values;
  }

  private likeliestSplit(word: string, offset: number): Token[] {
    const best = [{ score: 0, id: UNKNOWN, start: 0 }];
    for (let end = 1; end <= word.length; end++) {
      let choice = { score: (best[end - 1]?.score ?? 0) + UNKNOWN_SCORE, id: UNKNOWN, start: end - 1 };
      for (let start = Math.max(0, end - LONGEST_PIECE); start < end; start++) {
        const id = this.ids.get(word.slice(start, end));
        const score = id === undefined ? -Infinity : (best[start]?.score ?? 0) + (this.scores[id] ?? 0);
        if (id !== undefined && score > choice.score) choice = { score, id, start };
      }
      best.push(choice);
    }
    const tokens: Token[] = [];
    for (let end = word.length; end > 0;) {
      const { id, start } = best[end] as (typeof best)[number];
      tokens.push({ id, start: offset + Math.max(1, start), end: offset + end });
      end = start;
    }
    return tokens.reverse();
  }
}
