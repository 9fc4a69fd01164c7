import { namesOf, type Name } from '../text/names';
import { initialsIn, isSameName, keysOfName, keysOfTail, withoutAccents } from '../text/names/identity';
import { speakerOf } from '../text/names/setting';
import { perObject, type Prose } from '../text/prose';
import { quotationsOf } from '../text/quotations';
import { scratch } from '../text/scratch';
import { contains, slice } from '../text/span';
import { termsOf, termsWithin } from '../text/terms';
import type { Evidence } from './evidence';
import { leadsOf } from './alignment';
import { SentencePassage, type Passage } from './passages';
import { perWording } from './per-wording';

/** A name where it stands. */
export interface Mention {
  readonly prose: Prose;
  readonly name: Name;
}

/** Someone or something that a passage speaks of: by name or as its speaker. */
export interface Subject extends Mention {
  readonly passage: Passage;
  /** The passage that has the name. */
  readonly origin: Passage;
}

const PASSAGES = 8;
const WHOLE = 0.999;
const SPEECH_LENGTH = 8;

export const foldedOf = ({ prose, name }: Mention): string => slice(prose.folded, name);

export const areSame = (a: Mention, b: Mention): boolean => isSameName(foldedOf(a), foldedOf(b));

/** The passages that have the name, or else its initials. */
export function passagesNaming(mention: Mention, evidence: Evidence): Passage[] {
  const keys = keysOfName(mention.prose, mention.name);
  const spellings = [
    keys,
    keys.map(withoutAccents),
    keysOfTail(mention.prose, mention.name),
    [keys.join('')],
    [initialsIn(foldedOf(mention)) ?? ''],
  ];
  for (const spelling of spellings) {
    const hits = evidence.search(spelling, PASSAGES).filter(({ score }) => score > WHOLE);
    if (hits.length) return hits.map(({ passage }) => passage);
  }
  return [];
}

/** The name in the fullest form that the evidence is sure of: "Owen Tate" for an "Owen" that opens a sentence. */
export const fullFormOf = ({ prose, name }: Mention, evidence: Evidence): Mention | undefined =>
  fullFormsIn(prose, evidence)(name);

const fullFormsIn = perWording((prose, evidence: Evidence) =>
  perObject((name: Name) => findFullForm({ prose, name }, evidence)),
);

function findFullForm(mention: Mention, evidence: Evidence): Mention | undefined {
  const forms = passagesNaming(mention, evidence)
    .flatMap(({ prose }) => namesOf(prose).map((name) => ({ prose, name })))
    .filter(
      (other) =>
        (other.name.isSure ||
          (mention.name.isSure && foldedOf(other) === foldedOf(mention)) ||
          other.name === speakerOf(other.prose)) &&
        areSame(mention, other),
    );
  return forms.sort((a, b) => foldedOf(b).length - foldedOf(a).length)[0];
}

export const subjectsOf = scratch((passage: Passage): Subject[] => {
  const of = (origin: Passage, name: Name | undefined) =>
    name ? [{ passage, origin, prose: origin.prose, name }] : [];
  const subjects = namesOf(passage.prose).flatMap((name) => of(passage, name));
  if (!(passage instanceof SentencePassage) || speakerOf(passage.prose)) return subjects;
  for (let distance = 1; distance <= SPEECH_LENGTH; distance++) {
    const earlier = passage.neighbour(-distance);
    if (!(earlier instanceof SentencePassage) || earlier.paragraph !== passage.paragraph) break;
    const speaker = speakerOf(earlier.prose);
    if (speaker) return [...subjects, ...of(earlier, speaker)];
  }
  const previous = passage.neighbour(-1);
  const isNamed = subjects.some(
    ({ name }) => name.isSure && !quotationsOf(passage.prose).some((quotation) => contains(quotation, name)),
  );
  if (!previous || isNamed || !quotationsOf(passage.prose).some(({ isAttributed }) => isAttributed)) return subjects;
  return [
    ...subjects,
    ...of(
      previous,
      namesOf(previous.prose).find(({ isSure, kind }) => isSure && (kind === 'person' || kind === 'other')),
    ),
  ];
});

/** Whether the name stands in a heading over the passage, or in the sentence before it. */
export const isTopicOf = (passage: Passage, mention: Mention): boolean =>
  leadsOf(passage).some((prose) => placesIn(prose, mention).length > 0);

/** Where a text has the name, or a part of it such as the surname. */
export function placesIn(prose: Prose, mention: Mention): Name[] {
  const named = namesOf(prose).filter((name) => areSame(mention, { prose, name }));
  const start = prose.folded.indexOf(foldedOf(mention));
  return named.length || start < 0 ? named : [{ ...mention.name, start, end: start + foldedOf(mention).length }];
}

/** Whether the evidence also writes the last word in lower case, as it would a term or a label but not a name. */
export function isCommonNoun({ prose, name }: Mention, evidence: Evidence): boolean {
  const last = termsWithin(termsOf(prose), name).at(-1);
  if (name.kind !== 'other' || last?.kind !== 'word') return false;
  const word = ` ${slice(prose.folded, last)}`;
  return evidence.search([last.key], PASSAGES).some(({ passage }) => passage.text.includes(word));
}
