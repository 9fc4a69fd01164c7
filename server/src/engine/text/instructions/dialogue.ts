import * as en from '../en/instructions/dialogue';
import { clausesOf, NEGATIONS, wordingOf } from '../frames';
import { blankOut } from '../literals';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import type { Span } from '../span';
import { stem, termsIn, termsOf, termsWithin, type Term } from '../terms';
import * as zh from '../zh/instructions/dialogue';
import { cuesOf, firstCue } from './cue';
import { instructionWordingOf } from './wording';

export type Intent = keyof typeof en.INTENTS | 'converse';
export type Field = keyof typeof en.FIELDS;

export const DIALOGUE = cuesOf(en.DIALOGUE, zh.DIALOGUE);
export type Occasion = keyof typeof en.OCCASIONS;
export const OCCASIONS = cuesOf(en.OCCASIONS, zh.OCCASIONS);
export const OCCASION_SIGNS = cuesOf(en.OCCASION_SIGNS, zh.OCCASION_SIGNS);
export const PURPOSES = cuesOf(en.PURPOSES, zh.PURPOSES);
export const REVERSALS = cuesOf(en.REVERSALS, zh.REVERSALS);
const GENRES = cuesOf(en.GENRES, zh.GENRES);
const INTENTS = cuesOf(en.INTENTS, zh.INTENTS);
export const FIELD_NAMES = cuesOf(en.FIELD_NAMES, zh.FIELD_NAMES);
export const FIELDS = Object.keys(en.FIELDS) as Field[];

let lexicon: { stems: Map<string, Field[]>; chinese: Phrases<Field> } | undefined;

export const intentOf = perProse((prose): Intent => firstCue(INTENTS, instructionWordingOf(prose).text) ?? 'converse');

export const genresIn = (folded: string): string[] =>
  Object.entries(GENRES).flatMap(([genre, cue]) => (cue.test(folded) ? genre : []));

/** The words of a sentence that tie it to a field of life. */
export const fieldWordsOf = perProse((prose): (Span & { field: Field; key: string })[] => {
  const { stems, chinese } = (lexicon ??= buildLexicon());
  return [
    ...termsOf(prose).flatMap((term) => (stems.get(term.key) ?? []).map((field) => ({ ...term, field }))),
    ...chinese.findAll(prose.folded).map((match) => ({ ...match, field: match.value, key: prose.slice(match) })),
  ];
});

/** The terms that tell what a sentence is about: no figures, no words of asking, granting or denying. */
export const matterOf = perProse((prose): Term[] => {
  const wording = wordingOf(prose);
  return termsIn(blankOut(blankOut(wording, DIALOGUE.NO_MATTER.findAll(wording)), NEGATIONS.findAll(wording)));
});

/** What a sentence says that its writer does not know or cannot see. */
export const disclaimedKeysOf = perProse((prose): string[] => {
  const hit = DIALOGUE.DISCLAIMS.find(prose.folded);
  const clause = hit && clausesOf(prose).find(({ end }) => end >= hit.end);
  return hit && clause ? termsWithin(termsOf(prose), { start: hit.end, end: clause.end }).map(({ key }) => key) : [];
});

function buildLexicon() {
  const stems = new Map<string, Field[]>();
  for (const field of FIELDS) {
    for (const key of en.FIELDS[field].split(' ').map(stem)) stems.set(key, [...(stems.get(key) ?? []), field]);
  }
  return {
    stems,
    chinese: new Phrases(FIELDS.map((field) => [zh.FIELDS[field].replaceAll(' ', '|'), field] as const)),
  };
}
