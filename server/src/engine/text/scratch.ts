import { perObject, type Prose } from './prose';

// An analysed sentence takes a hundred times the memory of its text, so a long text cannot stay analysed. Bulky analyses
// are scratch. They point at each other and are compared by identity, so all of them are dropped together.

/** About 20 MB. */
const MAX_ENTRIES = 15_000;
let entries = 0;
let generation = 0;
let slots = 0;
/** Weak, since a sentence keeps alive the whole version of the file that it was cut from, and its evidence. */
let holders: WeakRef<Prose>[] = [];

/** Like `perObject`, until the scratch is dropped. */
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

/** Like `perProse`, until the scratch is dropped: for a step that no document rule needs on every keystroke. */
export function scratchPerProse<T extends object | string>(derive: (prose: Prose) => T): (prose: Prose) => T {
  const slot = slots++;
  return (prose) => {
    const known = prose.scratch?.[slot];
    if (known !== undefined) return known as T;
    entries++;
    if (!prose.scratch) holders.push(new WeakRef(prose));
    return ((prose.scratch ??= new Array<unknown>(slots))[slot] = derive(prose));
  };
}

/** Drops the scratch if there is too much of it. Call it only between sentences, when no rule holds any. */
export function trimScratch(): void {
  if (entries <= MAX_ENTRIES) return;
  for (const holder of holders) {
    const prose = holder.deref();
    if (prose) prose.scratch = undefined;
  }
  holders = [];
  entries = 0;
  generation++;
}
