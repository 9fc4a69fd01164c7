import { wordingOf } from '../frames';
import { HAN, HAN_CHARACTER } from '../language';
import { matchesIn } from '../matches';
import type { Name } from '../names';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { overlaps, slice, type Span } from '../span';
import { wordsOf } from '../terms';
import * as zh from '../zh/names';

const NAME_CHARACTER = new RegExp(`(?![${zh.NOT_IN_NAMES}])[${HAN}]`);
const SURNAME = new RegExp(`${zh.DOUBLE_SURNAMES}|[${zh.SURNAMES}]`, 'g');
const WORK = /(?<=《)[^《》]{1,60}(?=》)/g;
const TITLES = Phrases.of(zh.TITLES);
const LEADS = Phrases.of(zh.NAME_LEADS);
const TAILS = Phrases.of(zh.NAME_TAILS);
const PLACES = Phrases.of(zh.PLACES);
const SUFFIXES = new Phrases(zh.SUFFIXES);
const BODIES = Phrases.of(zh.BODIES);
const LEGAL_FORMS = Phrases.of(zh.LEGAL_FORMS);
const NAME_OPENER = /[:：“「（(、]/;
/** What follows a count is its classifier: 3800多家网店. */
const ENDS_IN_COUNT = /\d[多余万]?$/;
const REGISTERED_LENGTH = { least: 4, most: 6 };
const LONGEST_BODY_TAIL = 5;
const LONGEST_TRADE_NAME = 4;

/**
 * Works by their brackets, bodies and places by suffix, people by surname. What marks a name is that the dictionary does
 * not know it, and so cuts it into single characters.
 */
export function hanNames(prose: Prose): Name[] {
  const text = wordingOf(prose);
  const words = wordsOf(prose);
  const wordAt = new Map(words.map((word) => [word.start, word]));
  const wordBefore = new Map(words.map((word) => [word.end, word]));
  const names: Name[] = [];
  const add = (name: Name | undefined) => {
    if (name && !names.some((known) => overlaps(known, name))) names.push(name);
  };

  for (const { 0: title, index } of matchesIn(text, WORK)) {
    add({ start: index, end: index + title.length, kind: 'other', isSure: true });
  }
  for (const known of [...BODIES.findAll(text), ...PLACES.findAll(text)]) {
    const reach = { start: known.end, end: known.end + LONGEST_BODY_TAIL };
    const suffix = SUFFIXES.findAll(text, reach).find(({ value }) => value === 'organisation');
    const isBody =
      suffix && Array.from(text.slice(known.end, suffix.start)).every((character) => NAME_CHARACTER.test(character));
    if (wordAt.has(known.start) && (isBody || BODIES.get(slice(text, known)))) {
      add({ start: known.start, end: isBody ? suffix.end : known.end, kind: 'organisation', isSure: true });
    }
  }
  for (const suffix of SUFFIXES.findAll(text)) {
    const start = coinedBefore(text, suffix.start, wordBefore);
    if (
      start !== undefined &&
      wordBefore.has(suffix.end) &&
      !ENDS_IN_COUNT.test(prose.folded.slice(Math.max(0, start - 2), start))
    )
      add({ start, end: suffix.end, kind: suffix.value, isSure: true });
  }
  for (const form of LEGAL_FORMS.findAll(text)) {
    const start = registeredBefore(text, form.start);
    if (start !== undefined) add({ start, end: form.end, kind: 'organisation', isSure: true });
  }
  for (const { start, end } of PLACES.findAll(text)) {
    if (wordAt.has(start)) add({ start, end, kind: 'place', isSure: true });
  }
  for (const { 0: surname, index } of matchesIn(text, SURNAME)) {
    if (wordAt.has(index)) add(personAt(text, { start: index, end: index + surname.length }, wordAt));
  }
  return names;
}

/** A registered name may be made of ordinary words, so only a clear lead shows where it starts: 向远山机械制造有限公司. */
function registeredBefore(text: string, offset: number): number | undefined {
  let start = offset;
  while (offset - start <= REGISTERED_LENGTH.most && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
  const isLed = start === 0 || NAME_OPENER.test(text.charAt(start - 1)) || LEADS.endingAt(text, start) !== undefined;
  return isLed && offset - start >= REGISTERED_LENGTH.least && offset - start <= REGISTERED_LENGTH.most
    ? start
    : undefined;
}

/** Where a coined word starts that ends at `offset`, or one ordinary word before it, as 恒岳 does in 恒岳工程公司. */
function coinedBefore(text: string, offset: number, wordBefore: ReadonlyMap<number, Span>): number | undefined {
  const trade = wordBefore.get(offset);
  const end = trade && trade.end - trade.start === 2 ? trade.start : offset;
  let start = end;
  while (end - start < LONGEST_TRADE_NAME && wordBefore.get(start)?.start === start - 1) {
    const character = text.charAt(start - 1);
    if (!NAME_CHARACTER.test(character) || zh.NOT_IN_TRADE_NAMES.includes(character)) break;
    start--;
  }
  return end - start >= 2 ? start : undefined;
}

function personAt(text: string, surname: Span, wordAt: ReadonlyMap<number, Span>): Name | undefined {
  const { start } = surname;
  const isTitled = TITLES.endingAt(text, start) !== undefined;
  const isLed = isTitled || !HAN_CHARACTER.test(text.charAt(start - 1)) || LEADS.endingAt(text, start) !== undefined;
  const isWord = (wordAt.get(start)?.end ?? 0) > surname.end;
  const tailAt = (end: number) => TITLES.startingAt(text, end) ?? TAILS.startingAt(text, end);
  if (!isWord && isLed && TITLES.startingAt(text, surname.end)) return { ...surname, kind: 'person', isSure: true };

  const ends = [surname.end + 2, surname.end + 1].filter(
    (end) =>
      end <= text.length &&
      Array.from(text.slice(surname.end, end)).every((character) => NAME_CHARACTER.test(character)) &&
      (wordAt.has(end) || !HAN_CHARACTER.test(text.charAt(end))),
  );
  const end = ends.findLast(tailAt) ?? ends[0];
  if (end === undefined || tailAt(surname.end)) return undefined;
  const isTailed = tailAt(end) !== undefined || (start === 0 && '：:（'.includes(text[end] ?? ' ') && end - start > 2);
  // A dictionary word such as 方案 or 高度 is a name only between two cues.
  if (isWord && !(isTitled && (isTailed || end - start > 2)) && !(isTailed && isLed && end - start > 2))
    return undefined;
  const isWordlike = zh.WORDLIKE_SURNAMES.includes(text.charAt(start));
  if (isWordlike ? !isLed : !isLed && !isTailed) return undefined;
  const isFullName = end - surname.end === 2 && !isWordlike;
  const isCoined = !isWord && wordAt.get(surname.end)?.end === surname.end + 1;
  return {
    start,
    end,
    kind: 'person',
    isSure: isTitled || (isLed && isTailed && !isWord) || (isCoined && (isTailed || isFullName)),
  };
}
