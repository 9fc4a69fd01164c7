import { slice, type Span } from './span';

/**
 * One sentence, cell or label, free of markup and of any position in a file. Readers hand out the same object while the
 * words stay the same, so whatever `perProse` derives from it survives edits elsewhere.
 */
export class Prose {
  /** Lower case, with full-width forms and curly apostrophes made plain. Offsets are those of `text`. */
  readonly folded: string;
  /** Counts up with each one that is made. */
  readonly serial = made++;
  readonly derived = new Array<unknown>(slots);
  scratch?: unknown[];

  constructor(readonly text: string) {
    this.folded = fold(text);
  }

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  slice(span: Span): string {
    return slice(this.text, span);
  }
}

let made = 0;
let slots = 0;
/** Stands in a slot for a result of `undefined`. */
const NOTHING = Symbol();

/** Computes `derive` once for each Prose, on first use. Spans in the result are relative to the Prose. */
export function perProse<T>(derive: (prose: Prose) => T): (prose: Prose) => T {
  const slot = slots++;
  return (prose) => {
    const known = prose.derived[slot];
    if (known !== undefined) return (known === NOTHING ? undefined : known) as T;
    const result = compact(derive(prose));
    prose.derived[slot] = result === undefined ? NOTHING : result;
    return result;
  };
}

/** A list that was filtered or pushed to has room to grow that it will never use. */
const compact = <T>(result: T): T => (Array.isArray(result) ? (result.slice() as T) : result);

/** Computes `derive` once for each object, for as long as the object lives. */
export function perObject<Key extends object, T>(derive: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined && !known.has(key)) known.set(key, (result = derive(key)));
    return result as T;
  };
}

const WORDS_KEPT = 20_000;

/** Computes `derive` once for each word or name. It starts afresh when it knows too many. */
export function perWord<T extends object | string | number>(derive: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let result = known.get(word);
    if (result === undefined) {
      if (known.size >= WORDS_KEPT) known.clear();
      known.set(word, (result = derive(word)));
    }
    return result;
  };
}

const FULL_WIDTH_OFFSET = 0xfee0;
const LOOK_ALIKES: Record<string, string> = { '’': "'", '−': '-', '‑': '-', '￥': '¥', İ: 'i' };
const FOLDABLE = /[０-９Ａ-Ｚａ-ｚ％．＋－＝／＄’−‑￥İ]/g;
const ODD_SPACE = /[^\S ]/g;

export function fold(text: string): string {
  return text
    .replace(FOLDABLE, (char) => LOOK_ALIKES[char] ?? String.fromCharCode(char.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(ODD_SPACE, ' ')
    .toLowerCase();
}
