import * as en from './en/facts';
import { HAN_CHARACTER } from './language';
import { lexemesOf, meaningsOf } from './lexicon';
import { plainOf } from './literals';
import { matchesIn } from './matches';
import { namesOf } from './names';
import { Phrases, type Match } from './phrases';
import { perProse, type Prose } from './prose';
import { scratchPerProse } from './scratch';
import { contains, overlaps, shift, slice, type Span } from './span';
import * as zh from './zh/facts';

/**
 * What a word tells about the statement it stands in.
 * - `change`: it holds only for a time, or has an exception. `now`: that time is the present.
 * - `aside`: it is about the rest, an example, or a step of a derivation.
 * - `view`: it is someone else's.
 * - `sweeping`: it allows no exception.
 * - `once`: it has one date.
 */
export type FactCue =
  | 'change'
  | 'aside'
  | 'view'
  | 'sweeping'
  | 'past'
  | 'present'
  | 'future'
  | 'forbidden'
  | 'optional'
  | 'once'
  | 'than'
  | 'now';

/** A unit of what a clause is about. Synonyms share a key, and so do opposites, which differ in `sign`. */
export interface Concept extends Span {
  readonly key: string;
  readonly sign?: string;
  /** A Chinese character counts as half a word. */
  readonly weight: number;
}

const CUES = new Phrases(en.CUES, zh.CUES);
const FILLERS = Phrases.of(en.FILLERS, zh.FILLERS);
const PRONOUNS = Phrases.of(en.PRONOUNS, zh.PRONOUNS);
const OCCASION = new RegExp(`${en.OCCASION}|${zh.OCCASION}`);
const COMPATIBLE = new Set(en.COMPATIBLE_OPPOSITES.split(' '));
const SUMMARY_HEADINGS = Phrases.of(en.SUMMARY_HEADINGS, zh.SUMMARY_HEADINGS);
const CASE_HEADINGS = Phrases.of(en.CASE_HEADINGS, zh.CASE_HEADINGS);
const TOPIC_HEADINGS = Phrases.of(en.TOPIC_HEADINGS);
const TOPIC_ENDING = new RegExp(en.TOPIC_ENDING);
const CAPITALISED_WORDS = /^\p{Lu}[\p{L}\d&.'-]{0,30}(?: \p{Lu}[\p{L}\d&.'-]{0,30}){0,2}$/u;
const PERSONS = new Phrases(en.PERSONS, zh.PERSONS);
const KINDRED = new Map(Object.entries(en.KINDRED_MEANINGS));
const DEGREES = new Map(Object.entries(en.DEGREES));
const SUPERLATIVE = /(?<=[a-z]{3})est$/;
const DEFINITE = Phrases.of(en.DEFINITE, zh.DEFINITE);
const DESCRIBED_NOUN = new RegExp(`${en.DESCRIBED_NOUN}|${zh.DESCRIBED_NOUN}`);
const SIGNED = /^[+-]/;
const LABEL_LETTER = /(?<=\S )[A-HJ-Z](?![\w'’])|(?<=[\u3400-\u9fff])[A-Z](?!\w)|^[A-Z](?=[\u3400-\u9fff])/g;
const PAST_FORM = /^(?!has|have)[a-z]+ed\b/;

export const factCuesOf = scratchPerProse((prose): Match<FactCue>[] => CUES.findAll(plainOf(prose)));

export const fillersOf = scratchPerProse((prose) => FILLERS.findAll(plainOf(prose)));

/** Chinese goes by character, since the pairs that `termsOf` gives change with every neighbouring word. */
const conceptsOf = scratchPerProse((prose): Concept[] => {
  const concepts: Concept[] = [];
  const lexemes = lexemesOf(prose).filter(({ kind }) => kind !== 'number');
  const known = lexemes.filter(({ key }) => meaningsOf(key).length);
  let end = 0;
  for (const lexeme of lexemes) {
    const word = plainDegreeOf(lexeme.key);
    const named = lexeme.start >= end ? meaningsOf(word)[0] : undefined;
    const meaning = named && (KINDRED.get(named) ?? named);
    if (meaning ?? lexeme.kind === 'word') {
      const sign = meaning && SIGNED.test(meaning) ? meaning.charAt(0) : undefined;
      const key = meaning ? `~${sign ? meaning.slice(1) : meaning}` : word;
      const stays = sign && COMPATIBLE.has(key.slice(1));
      concepts.push({ ...lexeme, key: stays ? key + sign : key, sign: stays ? undefined : sign, weight: 1 });
      end = lexeme.end;
      continue;
    }
    for (let start = Math.max(end, lexeme.start); start < lexeme.end; start++) {
      if (known.some((other) => other.start === start)) break;
      end = start + 1;
      concepts.push({ start, end, key: prose.folded.charAt(start), weight: 0.5 });
    }
  }
  // "Plan A" and "Plan B" differ by a letter that is otherwise a stop word.
  for (const { index: start, 0: letter } of matchesIn(prose.text, LABEL_LETTER)) {
    const label = { start, end: start + 1, key: letter.toLowerCase(), weight: 1 };
    if (!concepts.some((concept) => overlaps(concept, label))) concepts.push(label);
  }
  return concepts.sort((a, b) => a.start - b.start);
});

function plainDegreeOf(key: string): string {
  const base = key.replace(SUPERLATIVE, '');
  const plain = base === key ? undefined : [base, `${base}e`].find((word) => meaningsOf(word).length);
  return DEGREES.get(key) ?? plain ?? key;
}

export const conceptsWithin = (prose: Prose, span: Span): Concept[] =>
  conceptsOf(prose).filter((concept) => contains(span, concept));

export const opensWithPronoun = (prose: Prose, { start }: Span): boolean =>
  PRONOUNS.startingAt(prose.folded, start) !== undefined;

/** Whether a span speaks of "she" where another sentence speaks only of "he", or the other way round. */
export function hasOtherPerson(prose: Prose, span: Span, other: Prose): boolean {
  const own = PERSONS.find(prose.folded, span);
  const others = PERSONS.findAll(other.folded);
  return own !== undefined && others.length > 0 && others.every(({ value }) => value !== own.value);
}

export const opensWithPastForm = (prose: Prose, span: Span): boolean => PAST_FORM.test(slice(prose.folded, span));

/** "During the trial", 活动期间. */
export function occasionIn(prose: Prose, clause: Span): Span | undefined {
  const hit = OCCASION.exec(slice(prose.folded, clause));
  return hit ? shift({ start: hit.index, end: hit.index + hit[0].length }, clause.start) : undefined;
}

export const weightOfKey = (key: string): number => (key.length === 1 && HAN_CHARACTER.test(key) ? 0.5 : 1);

/** The noun that a figure describes in "the two-year warranty", where it runs to the end of its phrase. */
export function nounDescribedBy({ folded }: Prose, figure: Span): Span | undefined {
  const noun =
    DEFINITE.endingAt(folded, figure.start) && DESCRIBED_NOUN.exec(folded.slice(figure.end, figure.end + 60))?.[0];
  return noun ? { start: figure.end, end: figure.end + noun.length } : undefined;
}

export const isLabel = ({ text }: Prose, { end }: Span): boolean => text.charAt(end) === ':';

export const hasHan = ({ text }: Prose): boolean => HAN_CHARACTER.test(text);

/** A summary speaks of the whole document; a `case` is one option, version or period among others. */
export const headingKindOf = perProse(({ folded }): 'summary' | 'case' | 'topic' => {
  if (SUMMARY_HEADINGS.find(folded)) return 'summary';
  return CASE_HEADINGS.find(folded) ? 'case' : 'topic';
});

/** A heading that is only the name of a product, body, person or place, and says nothing of a topic. */
export const isBareName = perProse((prose): boolean => {
  if (hasHan(prose)) return namesOf(prose).some(({ start, end }) => end - start === prose.text.length);
  const isOrdinary = lexemesOf(prose).every(
    (word) => meaningsOf(word.key).length || TOPIC_ENDING.test(slice(prose.folded, word)),
  );
  return CAPITALISED_WORDS.test(prose.text) && !isOrdinary && !TOPIC_HEADINGS.find(prose.folded);
});
