import { perObject, type Prose } from '../text/prose';
import type { Evidence } from './evidence';

// An analysed passage takes a hundred times the memory of its text, so large sources cannot stay analysed. Analyses point
// at each other and are compared by identity: all that holds one is kept here, and dropped together.

const MAX_ENTRIES = 20_000;
let entries = 0;
let generation = 0;

/** Like `perObject`, until the next `trimScratch` that finds too much kept. */
export function scratch<Key extends object, T>(derive: (key: Key) => T): (key: Key) => T {
  const counted = (key: Key) => {
    entries++;
    return derive(key);
  };
  let kept = { generation, of: perObject(counted) };
  return (key) => {
    if (kept.generation !== generation) kept = { generation, of: perObject(counted) };
    return kept.of(key);
  };
}

/** For what follows from a sentence and the evidence alone, so that an edit to the sentences around leaves it valid. */
export function perWording<Grounds extends Evidence[], T>(
  derive: (prose: Prose, ...evidence: Grounds) => T,
): (prose: Prose, ...evidence: Grounds) => T {
  const slotOf = scratch<Prose, { latest?: { evidence: Grounds; result: T } }>(() => ({}));
  return (prose, ...evidence) => {
    const slot = slotOf(prose);
    if (!slot.latest?.evidence.every((each, index) => each === evidence[index]))
      slot.latest = { evidence, result: derive(prose, ...evidence) };
    return slot.latest.result;
  };
}

/** Call it only between claims, when no rule holds an analysis. */
export function trimScratch(): void {
  if (entries <= MAX_ENTRIES) return;
  entries = 0;
  generation++;
}
