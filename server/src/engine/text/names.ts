import { HAN, HAN_CHARACTER } from './language';
import { hanNames } from './names/han';
import { meaningsOf } from './lexicon';
import { latinNames, opensAt } from './names/latin';
import { Phrases } from './phrases';
import { perProse, type Prose } from './prose';
import { overlaps, slice, type Span } from './span';
import { isStopWord, termsIn } from './terms';
import * as en from './en/names';
import * as zh from './zh/names';

/** `other` is a product, a work, or a name whose kind its sentence does not show. */
export type NameKind = 'person' | 'organisation' | 'place' | 'other';

/** A proper name. The span leaves out titles and possessive endings. */
export interface Name extends Span {
  readonly kind: NameKind;
  /** False where it may be an ordinary word: a capital that opens the sentence, or a surname character with no cue near. */
  readonly isSure: boolean;
}

export const namesOf = perProse((prose): Name[] => {
  if (!HAN_CHARACTER.test(prose.text)) return latinNames(prose);
  const han = hanNames(prose);
  const latin = latinNames(prose).filter((name) => !han.some((other) => overlaps(other, name)));
  return [...latin, ...han].sort((a, b) => a.start - b.start);
});

const SUFFIXES = new Phrases(en.SUFFIXES, zh.SUFFIXES);
const BACK_REFERENCES = Phrases.of(en.BACK_REFERENCES, zh.BACK_REFERENCES);
const LOCATIVES = Phrases.of(en.LOCATIVES, zh.LOCATIVES);
const MUTUAL = Phrases.of(en.MUTUAL, zh.MUTUAL);
const ACCENTS = /\p{M}/gu;
const ABBREVIATION = /^[\p{Lu}.& ]+s?$/u;
const NAME_BREAK = /[^\p{L}\d]+/u;

/** Folded, and without a last word such as "Ltd" or 集团, which writers add and drop freely. */
function coreOf(folded: string): string {
  const suffix = SUFFIXES.endingAt(folded, folded.length);
  return suffix && suffix.start > 1 ? folded.slice(0, suffix.start).trim() : folded;
}

/** The terms that a text must have to name it. */
export const keysOfName = (prose: Prose, name: Span): string[] =>
  termsIn(coreOf(slice(prose.folded, name))).map(({ key }) => key);

/** The terms of a name without a start that may be no part of it: "Open Notes" at the head of a sentence, 交县博物馆. */
export function keysOfTail(prose: Prose, name: Span): string[] {
  const folded = slice(prose.folded, name);
  if (HAN_CHARACTER.test(folded))
    return folded.length > SHORTEST_TAIL ? termsIn(folded.slice(1)).map(({ key }) => key) : [];
  const [first, ...rest] = termsIn(coreOf(folded));
  const isOrdinary = first && (meaningsOf(first.key).length > 0 || INFLECTED.test(slice(folded, first)));
  return isOrdinary && opensAt(prose.text, name.start) ? rest.map(({ key }) => key) : [];
}

const SHORTEST_TAIL = 4;
const INFLECTED = /^[a-z]{4,}(?:ing|ed|ally|ntly)$/;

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
  const [short = '', long = ''] = [a, b].map(withoutAccents).sort((x, y) => x.length - y.length);
  if (HAN_CHARACTER.test(short))
    return long.includes(coreOf(short)) || coreOf(short).includes(coreOf(long)) || isAbbreviation(short, long);
  const joined = (name: string) => name.split(NAME_BREAK).join('');
  if (joined(short) === joined(long) || joined(short) === initialsIn(long)) return true;
  const keys = termsIn(long).map(({ key }) => key);
  const own = termsIn(coreOf(short)).filter(({ key }) => key.length > 1);
  return own.length > 0 && own.every(({ key }) => keys.includes(key));
}

export const withoutAccents = (text: string): string => text.normalize('NFD').replace(ACCENTS, '');

/** Chinese shortens a name by keeping some of its characters, in order. */
function isAbbreviation(short: string, long: string): boolean {
  let at = 0;
  return long.length > 3 && Array.from(short).every((character) => (at = long.indexOf(character, at) + 1) > 0);
}

/** Whether a sentence speaks of someone named before it: "she", "we", 该公司. */
export const refersBack = perProse((prose) => BACK_REFERENCES.find(prose.folded) !== undefined);

export const isLocative = (prose: Prose, name: Span): boolean =>
  LOCATIVES.endingAt(prose.folded, name.start) !== undefined;

export const isAcronym = (prose: Prose, name: Span): boolean => ABBREVIATION.test(prose.slice(name));

/** Whether the words between two names give both the same part, as "met" does. */
export const isMutual = (prose: Prose, between: Span): boolean => MUTUAL.find(prose.folded, between) !== undefined;

/** The name before the colon in "Mira: we are late". */
export function speakerOf(prose: Prose): Name | undefined {
  const [name] = namesOf(prose);
  return name && SPEAKER_LEAD.test(prose.text.slice(0, name.start)) && SPEAKER_TAIL.test(prose.text.slice(name.end))
    ? name
    : undefined;
}

const SPEAKER_LEAD = /^[^\p{L}]{0,14}(?:\p{Lu}\p{Ll}{1,9}\.? )?$/u;
const SPEAKER_TAIL = /^\**(?: ?[(（][^)）]{1,60}[)）])?\**[:：]/;

const LISTED_BEFORE = new RegExp(`\\p{Lu}\\S{0,30}(?:,|,? (?:${en.LIST_JOINTS}))(?: the)? $|、$`, 'u');
const LISTED_AFTER = new RegExp(`^(?:,? (?:${en.LIST_JOINTS})|,)(?: the)? \\p{Lu}|^、`, 'u');
const LIST_REACH = 40;

/** Whether a name is one of several in a row. */
export function isListed({ text }: Prose, { start, end }: Span): boolean {
  return (
    LISTED_BEFORE.test(text.slice(Math.max(0, start - LIST_REACH), start)) ||
    LISTED_AFTER.test(text.slice(end, end + LIST_REACH))
  );
}

export const isOneWord = (prose: Prose, name: Span): boolean => !ONE_WORD_BREAK.test(prose.slice(name));

const ONE_WORD_BREAK = new RegExp(`[\\s${HAN}]`);

/** Whether what stands between two words leaves them in one description. */
export const joinsDescription = (prose: Prose, between: Span): boolean =>
  ['', ' ', zh.OF].includes(prose.slice(between));

const THIRD_PERSONS = Phrases.of(en.THIRD_PERSONS, zh.THIRD_PERSONS);

export const opensWithPronoun = ({ folded }: Prose): boolean => THIRD_PERSONS.startingAt(folded, 0) !== undefined;

const SELF = Phrases.of(en.SELF, zh.SELF);

export const speaksOfItself = ({ folded }: Prose): boolean => SELF.find(folded) !== undefined;
