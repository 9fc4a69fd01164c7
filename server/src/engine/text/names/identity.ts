import * as en from '../en/names';
import { HAN_CHARACTER } from '../language';
import { meaningsOf } from '../lexicon';
import { Phrases } from '../phrases';
import { perWord, type Prose } from '../prose';
import { slice, type Span } from '../span';
import { isStopWord, termsIn } from '../terms';
import * as zh from '../zh/names';
import { opensAt } from './latin';

// The forms in which one name may be written.

const SUFFIXES = new Phrases(en.SUFFIXES, zh.SUFFIXES);
const LEGAL_FORMS = Phrases.of(zh.LEGAL_FORMS);
const ACCENTS = /\p{M}/gu;
const NAME_BREAK = /[^\p{L}\d]+/u;
const SHORTEST_TAIL = 4;
const INFLECTED = /^[a-z]{4,}(?:ing|ed|ally|ntly)$/;

/** The terms that a text must have to name it. */
export const keysOfName = (prose: Prose, name: Span): string[] => keysIn(coreOf(slice(prose.folded, name)));

const keysIn = (folded: string) => termsIn(folded).map(({ key }) => key);

/** The terms of a name without a start that may be no part of it: "Open Notes" at the head of a sentence, 交县博物馆. */
export function keysOfTail(prose: Prose, name: Span): string[] {
  const folded = slice(prose.folded, name);
  if (HAN_CHARACTER.test(folded)) return folded.length > SHORTEST_TAIL ? keysIn(folded.slice(1)) : [];
  const [first, ...rest] = termsIn(coreOf(folded));
  const isOrdinary = first && (meaningsOf(first.key).length > 0 || INFLECTED.test(slice(folded, first)));
  return isOrdinary && opensAt(prose.text, name.start) ? rest.map(({ key }) => key) : [];
}

/** "Committee" or "Council" with nothing before it says what a body is, not which. */
export const isBareKind = (prose: Prose, name: Span): boolean => SUFFIXES.get(slice(prose.folded, name)) !== undefined;

/** A registered name is exact, so one other character at its start makes another company. */
export const isRegistered = (prose: Prose, name: Span): boolean =>
  LEGAL_FORMS.endingAt(prose.folded, name.end) !== undefined;

/** "eu" for "European Union"; nothing for one word. */
export function initialsIn(name: string): string | undefined {
  const words = name
    .toLowerCase()
    .split(NAME_BREAK)
    .filter((word) => word && !isStopWord(word));
  return words.length > 1 ? words.map((word) => word.charAt(0)).join('') : undefined;
}

/** Whether one folded name is the other, or short for it. Accents and spaces do not count. */
export function isSameName(a: string, b: string): boolean {
  const [first, second] = [formsOf(a), formsOf(b)];
  const [short, long] = first.plain.length <= second.plain.length ? [first, second] : [second, first];
  if (HAN_CHARACTER.test(short.plain))
    return long.plain.includes(short.core) || short.core.includes(long.core) || isAbbreviation(short.plain, long.plain);
  if (short.joined === long.joined || short.joined === long.initials) return true;
  return short.coreKeys.length > 0 && short.coreKeys.every((key) => long.keys.includes(key));
}

const formsOf = perWord((name) => {
  const plain = withoutAccents(name);
  const core = coreOf(plain);
  return {
    plain,
    core,
    joined: plain.split(NAME_BREAK).join(''),
    initials: initialsIn(plain),
    keys: keysIn(plain),
    coreKeys: keysIn(core).filter((key) => key.length > 1),
  };
});

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(ACCENTS, '');

/** Chinese shortens a name by keeping some of its characters, in order. */
function isAbbreviation(short: string, long: string): boolean {
  let at = 0;
  return long.length > 3 && Array.from(short).every((character) => (at = long.indexOf(character, at) + 1) > 0);
}

/** Folded, and without a last word such as "Ltd" or 集团, which writers add and drop freely. */
function coreOf(folded: string): string {
  const suffix = SUFFIXES.endingAt(folded, folded.length);
  return suffix && suffix.start > 1 ? folded.slice(0, suffix.start).trim() : folded;
}
