import { slice, type Span } from './span';

/**
 * One sentence, cell or label, free of markup and of any position in a file. Readers hand out the same object while the
 * words stay the same, so whatever `perProse` derives from it survives edits elsewhere.
 */
export class Prose {
  /** Lower case, with full-width forms and curly apostrophes made plain. Offsets are those of `text`. */
  readonly folded: string;
  readonly derived: unknown[] = [];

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

let slots = 0;

/** Computes `derive` once for each Prose, on first use. Spans in the result are relative to the Prose. */
export function perProse<T>(derive: (prose: Prose) => T): (prose: Prose) => T {
  const slot = slots++;
  return (prose) => (prose.derived[slot] ??= derive(prose)) as T;
}

/** Computes `derive` once for each object, for as long as the object lives. */
export function perObject<Key extends object, T>(derive: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key) as T;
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
