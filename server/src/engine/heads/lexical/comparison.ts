import type { Claim } from '../../evidence/claims';
import type { Evidence } from '../../evidence/evidence';
import { canVouch } from '../../evidence/given';
import type { Passage } from '../../evidence/passages';
import type { Observation } from '../../rules/rule';
import { synonymsOf } from '../../text/lexicon';
import type { Prose } from '../../text/prose';
import { overlaps } from '../../text/span';
import { substanceOf } from '../../text/substance';
import { keysOf, type Term } from '../../text/terms';

/** How the words of a claim stand to its evidence. */
export interface Comparison {
  readonly claim: Claim;
  /** What needs evidence, less what a rule has confirmed. */
  readonly terms: readonly Term[];
  /** In no source, in any form, and not in the prompt. */
  readonly absent: readonly Term[];
  /** Absent, and not even like a word of the passages. */
  readonly novel: readonly Term[];
  /** In the prompt alone. */
  readonly prompted: readonly Term[];
  /** The few passages that together hold most of the claim, best first. */
  readonly passages: readonly Passage[];
  /** The passages with those on either side of them. */
  readonly near: readonly Prose[];
  /** The figures, fields and quotations that a rule has confirmed. */
  readonly confirmed: readonly Observation[];
}

const CANDIDATES = 6;
const PASSAGES = 3;

export function compare(claim: Claim, earlier: readonly Observation[]): Comparison {
  const { prose, evidence, given } = claim;
  const confirmed = earlier.filter(({ measure, verdict }) => measure !== 'name' && verdict === 'supported');
  const terms = substanceOf(prose).filter((term) => !confirmed.some(({ span }) => overlaps(span, term)));
  const unsourced = lacking(terms, (key) => holds(evidence, key));
  const absent = lacking(terms, (key) => holds(evidence, key) || holds(given, key));
  const prompted = unsourced.filter((term) => !absent.includes(term));
  const keys = keysOf(prose);
  const hits = [...evidence.search(keys, CANDIDATES), ...(unsourced.length ? given.search(keys, CANDIDATES) : [])];
  const candidates = hits.map(({ passage }) => passage).filter(canVouch);
  const passages = coverOf(keys, candidates);
  const near = passages.flatMap(withNeighbours).map((passage) => passage.prose);
  const novel = absent.filter((term) => isNovel(term, near));
  return { claim, terms, absent, novel, prompted, confirmed, passages, near };
}

const withNeighbours = (passage: Passage): Passage[] =>
  [passage, passage.neighbour(-1), passage.neighbour(1)].filter((near) => near !== undefined);

/** How many letters two English words share at their start when one is made from the other. */
const ROOT_LENGTH = 4;

/** A rewording tends to keep a Chinese word's characters, or an English word's root. */
function isNovel({ key, kind }: Term, near: readonly Prose[]): boolean {
  const pieces = kind === 'han' ? Array.from(key) : [key.slice(0, ROOT_LENGTH)];
  return !pieces.some((piece) => near.some(({ folded }) => folded.includes(piece)));
}

const holds = (evidence: Evidence, key: string): boolean =>
  evidence.frequency(key) > 0 || synonymsOf(key).some((synonym) => evidence.frequency(synonym) > 0);

/** The terms that are not held. A pair of characters between two held pairs is only the seam of two words. */
export function lacking(terms: readonly Term[], isHeld: (key: string) => boolean): Term[] {
  const held = terms.map(({ key }) => isHeld(key));
  const leansOn = (term: Term, at: number) => held[at] && overlaps(term, terms[at] as Term);
  return terms.filter((term, at) => !held[at] && !(leansOn(term, at - 1) && leansOn(term, at + 1)));
}

/** Each passage is the one that adds most to those before it. */
function coverOf(keys: ReadonlySet<string>, candidates: readonly Passage[]): Passage[] {
  const chosen: Passage[] = [];
  let open = [...keys];
  while (chosen.length < PASSAGES) {
    const gains = candidates.map(({ prose }) => open.filter((key) => keysOf(prose).has(key)).length);
    const best = candidates[gains.indexOf(Math.max(1, ...gains))];
    if (!best) break;
    chosen.push(best);
    open = open.filter((key) => !keysOf(best.prose).has(key));
  }
  return chosen;
}

/** Chinese is matched by overlapping pairs of characters, of which about two make a word. */
export const wordCount = (terms: readonly Term[]): number =>
  terms.reduce((sum, { kind }) => sum + (kind === 'han' ? 0.5 : 1), 0);

/** Stretches of `some` that no other of `all` interrupts. */
export function runsOf(some: readonly Term[], all: readonly Term[]): Term[][] {
  const members = new Set(some);
  const runs: Term[][] = [[]];
  for (const term of all) {
    if (members.has(term)) runs.at(-1)?.push(term);
    else runs.push([]);
  }
  return runs.filter((run) => run.length);
}
