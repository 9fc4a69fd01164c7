import { fold } from './prose';
import type { Span } from './span';

/** What a model adds, drops or changes when it quotes: spaces, quotation marks, emphasis. */
const IGNORED = /[\s"'“”‘「」『』*_`]/;
const CLOSING = /[.,;:…。，；：]{1,3}$/;
const LOOK_ALIKES: Record<string, string> = {
  '，': ',',
  '：': ':',
  '；': ';',
  '（': '(',
  '）': ')',
  '–': '-',
  '—': '-',
};
const DIGIT = /\d/;
const LETTER = /[a-z]/;
const NUMBER_GOES_ON = /^[.,]?\d/;
const NUMBER_BEGAN = /\d[.,]?$/;

/** Where a quote stands in a text, whatever its case, spacing and quotation marks. It may not cut a word or number. */
export function findQuote(text: string, quote: string): Span | undefined {
  const wanted = squeeze(fold(quote)).letters.replace(CLOSING, '');
  if (!wanted) return undefined;
  const folded = fold(text);
  const { letters, offsets } = squeeze(folded);
  for (let at = letters.indexOf(wanted); at >= 0; at = letters.indexOf(wanted, at + 1)) {
    const span = { start: offsets[at] ?? 0, end: (offsets[at + wanted.length - 1] ?? 0) + 1 };
    if (isWhole(folded, span)) return span;
  }
  return undefined;
}

function squeeze(folded: string): { letters: string; offsets: number[] } {
  let letters = '';
  const offsets: number[] = [];
  for (let at = 0; at < folded.length; at++) {
    const character = folded.charAt(at);
    if (IGNORED.test(character)) continue;
    letters += LOOK_ALIKES[character] ?? character;
    offsets.push(at);
  }
  return { letters, offsets };
}

function isWhole(folded: string, { start, end }: Span): boolean {
  const splitsWord = (at: number) => LETTER.test(folded.charAt(at - 1)) && LETTER.test(folded.charAt(at));
  const splitsNumber =
    (DIGIT.test(folded.charAt(start)) && NUMBER_BEGAN.test(folded.slice(Math.max(0, start - 2), start))) ||
    (DIGIT.test(folded.charAt(end - 1)) && NUMBER_GOES_ON.test(folded.slice(end, end + 2)));
  return !splitsWord(start) && !splitsWord(end) && !splitsNumber;
}
