import { SPEECH_CUES as EN_CUES } from './en/names';
import { blankOut, literalsOf } from './literals';
import { matchesIn } from './matches';
import { Phrases } from './phrases';
import { perProse } from './prose';
import { trim, type Span } from './span';
import { SPEECH_CUES as ZH_CUES } from './zh/names';

/** The words between quotation marks, without the marks and the punctuation that closes them. */
export interface Quotation extends Span {
  /** The sentence credits the words to a speaker or a text. Otherwise they may be a title, a label or a scare quote. */
  readonly isAttributed: boolean;
}

const ANY_MARK = /["“”「」『』‘]|(?<![\p{L}\d])'/u;
const DOUBLE = '(?<![\\da-z])"(?=\\S)([^"]+)(?:"|$)|“([^“”]+)(?:”|$)|「([^「」]+)(?:」|$)|『([^『』]+)』';
const SINGLE = "(?<![\\p{L}\\d])['‘](\\p{L}(?:[^'‘]|(?<=\\p{L})'(?=\\p{L})){1,500})'(?![\\p{L}\\d])";
const QUOTED = new RegExp(`${DOUBLE}|${SINGLE}`, 'gu');
/** The last sentence of a quotation that runs over several. */
const CLOSING = /^([^"“”「」]+[,.!?，。！？])(?:[”」]|"(?= |$))/;
const CLOSING_PUNCTUATION = ',.;:!?，。；：！？';
const LETTER = /\p{L}/u;
export const SPEECH = Phrases.of(EN_CUES, ZH_CUES);

export const quotationsOf = perProse((prose): Quotation[] => {
  if (!ANY_MARK.test(prose.folded)) return [];
  const text = blankOut(prose.folded, literalsOf(prose));
  const tail = CLOSING.exec(text);
  const from = tail?.[0].length ?? 0;
  const spans: Span[] = tail ? [{ start: 0, end: from - 1 }] : [];
  for (const hit of matchesIn(text.slice(from), QUOTED)) {
    const start = from + hit.index + 1;
    spans.push({ start, end: start + (hit.slice(1).find(Boolean)?.length ?? 0) });
  }
  const outside = blankOut(text, spans);
  // A sentence that is all quotation has its speaker in the next one.
  const isAttributed = SPEECH.find(outside) !== undefined || !LETTER.test(outside);
  return spans.map((span) => ({ ...bare(text, span), isAttributed })).filter(({ start, end }) => end > start);
});

function bare(text: string, { start, end }: Span): Span {
  while (end > start && CLOSING_PUNCTUATION.includes(text.charAt(end - 1))) end--;
  return trim(text, { start, end });
}
