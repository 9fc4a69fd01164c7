const WORD = /[\w*+/=%.-]+/g;
const ENCODED = /[A-Za-z\d+=%]{24}|\*{3}/;
const TELLING_LENGTH = 5;
const MAX_DETAIL = 300;

/** An endpoint's own words, fit to show: without any word that has a piece of the key in it, or may be the key encoded or masked. */
export function scrubbed(text: string, key: string): string {
  const length = Math.min(TELLING_LENGTH, key.length);
  const pieces = Array.from({ length: key ? key.length - length + 1 : 0 }, (_, at) => key.slice(at, at + length));
  const tells = (word: string) => ENCODED.test(word) || pieces.some((piece) => word.includes(piece));
  return withoutKey(text, key)
    .slice(0, 4 * MAX_DETAIL)
    .replace(WORD, (word) => (tells(word) ? '…' : word))
    .replace(/\s+/g, ' ')
    .slice(0, MAX_DETAIL)
    .trim();
}

/** Shorter keys are placeholders such as "ollama", which a text may well contain. */
const LEAST_KEY = 8;

export const withoutKey = (text: string, key: string): string =>
  key.length < LEAST_KEY ? text : text.replaceAll(key, '…');

/** Takes the key out of a text that comes in pieces: an end that may be its beginning is held back until that is known. */
export class KeyFilter {
  held = '';

  constructor(private readonly key: string) {}

  pass(piece: string): string {
    const text = withoutKey(this.held + piece, this.key);
    let free = this.key.length < LEAST_KEY ? text.length : Math.max(0, text.length - this.key.length);
    while (!this.key.startsWith(text.slice(free))) free++;
    this.held = text.slice(free);
    return text.slice(0, free);
  }
}
