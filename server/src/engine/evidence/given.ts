import type { Turn } from '../documents/document';
import type { Reference } from '../text/reference';
import { stanceOf } from '../text/stance';
import { sameItems } from './claims';
import { Evidence } from './evidence';
import { plainSource } from './formats';
import type { Passage } from './passages';
import type { Source } from './source';

/** Besides its instructions and the system turns, a reply leans on no more than this many turns before it. */
const RECENT_TURNS = 8;

const origins = new WeakMap<Source, Turn>();

/**
 * What the writer was told, as evidence: a draft's prompt, and the turns of others before a reply. Across versions of a
 * document it hands out the same Evidence while those turns stay the same, since verdicts are cached on it.
 */
export class Givens {
  private sources = new Map<string, Source>();
  private earlier: Evidence[] = [];

  /** For each reply among the turns. */
  of(turns: readonly Turn[], instructions: readonly Turn[]): Map<Turn, Evidence> {
    const known = this.sources;
    this.sources = new Map();
    const standing = instructions.map((turn) => this.sourceOf(turn, known));
    const recent: Source[] = [];
    const givens = new Map<Turn, Evidence>();
    for (const turn of turns) {
      if (turn.role !== 'assistant') {
        (turn.role === 'system' ? standing : recent).push(this.sourceOf(turn, known));
        continue;
      }
      const sources = [...standing.slice(-RECENT_TURNS), ...recent.slice(-RECENT_TURNS)];
      const earlier = this.earlier[givens.size];
      givens.set(turn, earlier && sameItems(earlier.sources, sources) ? earlier : new Evidence(sources));
    }
    this.earlier = [...givens.values()];
    return givens;
  }

  private sourceOf(turn: Turn, known: ReadonlyMap<string, Source>): Source {
    const key = `${turn.file.path}\n${turn.span.start}\n${turn.text}`;
    const source = known.get(key) ?? plainSource({ path: turn.file.path, text: turn.text });
    this.sources.set(key, source);
    origins.set(source, turn);
    return source;
  }
}

/** A passage as evidence. One from a turn points into the file that holds the turn. */
export function referToPassage(passage: Passage): Reference {
  const reference = passage.refer();
  const turn = origins.get(passage.source);
  return turn ? { ...reference, file: turn.file, span: turn.locate(reference.span) } : reference;
}

/** Whether a passage states something. A prompt's question or request shares its words with the answer and backs nothing. */
export const canVouch = (passage: Passage): boolean =>
  !origins.has(passage.source) || stanceOf(passage.prose) === 'assertion';
