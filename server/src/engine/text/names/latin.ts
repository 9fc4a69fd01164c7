import {
  BODY_PARTICLES,
  CAPITALISED_WORDS,
  COMMON_ENDINGS,
  DEEDS,
  NATIONALITIES,
  PARTICLES,
  PLACES,
  SUFFIXES,
  TITLES,
} from '../en/names';
import { wordingOf } from '../frames';
import { BLANK } from '../literals';
import { matchesIn } from '../matches';
import type { Name } from '../names';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { cover, type Span } from '../span';
import { isStopWord } from '../terms';

interface Word extends Span {
  readonly folded: string;
}

const LETTER = '[\\p{Script=Latin}\\d]';
const CAPITALISED = `(?:(?:\\p{Lu}\\.){2,4}|\\p{Lu}\\.(?= ?\\p{Lu})|[a-z]?\\p{Lu}${LETTER}{0,40}(?:(?:-|['’])\\p{Lu}${LETTER}{1,40}){0,3})`;
const WORD = new RegExp(`(?<!${LETTER}|[_/\\\\])${CAPITALISED}(?![_/\\\\])`, 'gu');
const JOINT = new RegExp(`^(?:\\s{0,3}|\\s(?:(?:${PARTICLES})\\s){1,2})$`);
const SENTENCE_START = /(?:^|[:.!?"“‘(|—–•*#-])[^\p{L}\d,;]{0,4}$/u;
const INNER_CAPITAL = /.\p{Lu}/u;
const RUNNING_TEXT = /(?<![\p{L}'’])\p{Ll}{4}|\p{Script=Han}|\.$/u;
const AFTER_BODY = new RegExp(`^\\s(?:(?:${BODY_PARTICLES})\\s)?$`);
const COMMON_ENDING = new RegExp(`(?:${COMMON_ENDINGS})$`);
const DEED = new RegExp(`^ (?:${DEEDS}) `);
const DEED_REACH = 30;
const AFTER_TITLE = /^\.?\s$/;
/** A line of this many capitalised words and no other word of content is in title case. */
const TITLE_CASE_WORDS = 4;

const TITLE_WORDS = new Set(TITLES.split(' '));
const ORDINARY = new Set(CAPITALISED_WORDS.split(' '));
const PEOPLE_ADJECTIVES = new Set(NATIONALITIES.split(' '));
const KNOWN_PLACES = new Set(PLACES.split('|'));
const KINDS = new Phrases(SUFFIXES);

/** Runs of capitalised words. */
export function latinNames(prose: Prose): Name[] {
  const { text, folded } = prose;
  const words: Word[] = [];
  for (const { 0: word, index: start } of matchesIn(text, WORD)) {
    const end = start + word.length;
    const lower = folded.slice(start, end);
    const isGrammar = isStopWord(lower) && (word.length < 2 || !INNER_CAPITAL.test(word));
    if (!isGrammar && !ORDINARY.has(lower)) words.push({ start, end, folded: lower });
  }
  const runs: Word[][] = [];
  for (const word of words) {
    if (wordingOf(prose)[word.start] === BLANK) continue;
    const run = runs.at(-1);
    const last = run?.at(-1);
    const joint = last && text.slice(last.end, word.start);
    if (last && jointAfter(last).test(joint ?? '')) run?.push(word);
    else runs.push([word]);
  }
  const isTitleCase = words.length >= TITLE_CASE_WORDS && runs.length < 3 && !RUNNING_TEXT.test(text);
  return runs.flatMap((run) => nameOf(text, run, isTitleCase) ?? []);
}

/** "Of" joins "Bank of Aster", but not "Mira Solberg of Aster". */
function jointAfter({ folded }: Word): RegExp {
  if (TITLE_WORDS.has(folded)) return AFTER_TITLE;
  return KINDS.get(folded) ? AFTER_BODY : JOINT;
}

/** One word that does something to something is mostly a first name: "Mira signed the lease". */
function isDoer(text: string, { folded, end }: Word): boolean {
  return !COMMON_ENDING.test(folded) && DEED.test(text.slice(end, end + DEED_REACH));
}

export const opensAt = (text: string, offset: number) =>
  SENTENCE_START.test(text.slice(Math.max(0, offset - 6), offset));

function nameOf(text: string, run: Word[], isTitleCase: boolean): Name | undefined {
  const title = run.findLastIndex(({ folded }) => TITLE_WORDS.has(folded));
  const words = run.slice(title + 1);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || last.end - first.start < 2) return undefined;
  const span = cover(first, last);
  const opens = opensAt(text, span.start);
  const isSure =
    !isTitleCase &&
    (title >= 0 ||
      !opens ||
      isDoer(text, last) ||
      words.length > 1 ||
      INNER_CAPITAL.test(text.slice(span.start, span.end)));
  const folded = words.map((word) => word.folded).join(' ');
  // "French" and "French Government" describe, and belong to common knowledge.
  if (PEOPLE_ADJECTIVES.has(first.folded) && words.length <= 2) return undefined;
  const suffix =
    words.length > 1
      ? (KINDS.get(last.folded) ??
        words
          .slice(0, -1)
          .map((word) => (text.startsWith(' of ', word.end) ? KINDS.get(word.folded) : undefined))
          .find(Boolean))
      : undefined;
  const kind = KNOWN_PLACES.has(folded) ? 'place' : (suffix ?? (title >= 0 ? 'person' : 'other'));
  return { ...span, kind, isSure: isSure || kind === 'place' };
}
