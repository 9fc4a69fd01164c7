import * as en from '../en/names';
import { HAN } from '../language';
import { namesOf, type Name } from '../names';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/names';

// What a name's shape and the words around it tell of its part in a sentence.

const BACK_REFERENCES = Phrases.of(en.BACK_REFERENCES, zh.BACK_REFERENCES);
const LOCATIVES = Phrases.of(en.LOCATIVES, zh.LOCATIVES);
const MUTUAL = Phrases.of(en.MUTUAL, zh.MUTUAL);
const TITLES = Phrases.of(en.TITLES.replaceAll(' ', '|'), zh.TITLES);
const AFFILIATION = new RegExp(`^,? (?:${en.AFFILIATIONS}) $`);
const ABBREVIATION = /^[\p{Lu}.& ]+s?$/u;
const SPEAKER_LEAD = /^[^\p{L}]{0,14}(?:\p{Lu}\p{Ll}{1,9}\.? )?$/u;
const SPEAKER_TAIL = /^\*{0,3}(?: ?[(（][^)）]{1,60}[)）])?\*{0,3}[:：]/;
const LISTED_BEFORE = new RegExp(`\\p{Lu}\\S{0,30}(?:,|,? (?:${en.LIST_JOINTS}))(?: the)? $|、$`, 'u');
const LISTED_AFTER = new RegExp(`^(?:,? (?:${en.LIST_JOINTS})|,)(?: the)? \\p{Lu}|^、`, 'u');
const LIST_REACH = 40;
const ONE_WORD_BREAK = new RegExp(`[\\s${HAN}]`);
const THIRD_PERSONS = Phrases.of(en.THIRD_PERSONS, zh.THIRD_PERSONS);
const SELF = Phrases.of(en.SELF, zh.SELF);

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

/** Whether a name is one of several in a row. */
export function isListed({ text }: Prose, { start, end }: Span): boolean {
  return (
    LISTED_BEFORE.test(text.slice(Math.max(0, start - LIST_REACH), start)) ||
    LISTED_AFTER.test(text.slice(end, end + LIST_REACH))
  );
}

export const isOneWord = (prose: Prose, name: Span): boolean => !ONE_WORD_BREAK.test(prose.slice(name));

/** Whether what stands between two words leaves them in one description. */
export const joinsDescription = (prose: Prose, between: Span): boolean =>
  ['', ' ', zh.OF].includes(prose.slice(between));

export const opensWithPronoun = ({ folded }: Prose): boolean => THIRD_PERSONS.startingAt(folded, 0) !== undefined;

export const speaksOfItself = ({ folded }: Prose): boolean => SELF.find(folded) !== undefined;

/** "Mira Solberg of Corbel" works for Corbel. */
export const isAffiliation = (prose: Prose, name: Span): boolean =>
  namesOf(prose).some((other) => other.end < name.start && AFFILIATION.test(prose.folded.slice(other.end, name.start)));

/** The title that stands before a name: "Ms", 经理. */
export const titleOf = ({ folded }: Prose, { start }: Span): Span | undefined =>
  TITLES.endingAt(folded, folded.startsWith('. ', start - 2) ? start - 2 : start);
