import { languageOfText } from '../text/language';
import { namesOf, type Name } from '../text/names';
import { isAcronym, isAffiliation, isLocative, isOneWord, speakerOf } from '../text/names/setting';
import { perObject } from '../text/prose';
import { propositionsOf } from '../text/propositions';
import { quantitiesOf } from '../text/quantities';
import { overlaps } from '../text/span';
import { contentWordsOf } from '../text/words';
import { passagesFor } from './alignment';
import type { Evidence } from './evidence';
import {
  areSame,
  foldedOf,
  fullFormOf,
  isCommonNoun,
  passagesNaming,
  placesIn,
  subjectsOf,
  type Mention,
  type Subject,
} from './mentions';
import { RowPassage, type Passage } from './passages';
import { perWording } from './per-wording';
import { Role } from './roles';

/** A name that the evidence has where a claim has another. */
export interface Rival extends Subject {
  readonly fit: number;
  /** A passage of another source that says the same of the claim's own name. */
  readonly disputedBy?: Passage;
}

/** A name of a claim, and what the evidence knows of it. */
export interface Standing extends Mention {
  /** What the claim is held against. */
  readonly evidence: Evidence;
  /** The passages that name it. */
  readonly naming: readonly Passage[];
  readonly fullForm?: Mention;
}

/** How well another name must fit the claim to take the place of one that the sources lack, or have. */
const FIT_TO_REPLACE = 0.3;
const FIT_TO_SWAP = 0.42;
/** What is named this often is the source's topic, and is meant in many passages that do not name it. */
const TOPIC_MENTIONS = 5;
const FIT_TO_SWAP_TOPIC = 0.68;
const FIT_TO_DISPUTE = 0.85;
const FIT_OF_ONE_WORD = 0.6;
/** The name's own fit must be under this share of the other's, or this far behind. */
const CLEAR_LEAD = 0.55;
const CLEAR_MARGIN = 0.35;
const BARE_WORDS = 3;
/** In a sentence of more words, nearness no longer tells who did what. */
const PLAIN_SENTENCE = 18;

/** For each name of a sentence. */
export const standingsOf = perWording((prose, evidence: Evidence, allEvidence: Evidence, given: Evidence) =>
  namesOf(prose).map((name): Standing => {
    const mention = { prose, name };
    const naming = [...new Set([evidence, allEvidence, given])].flatMap((within) => passagesNaming(mention, within));
    return { prose, name, evidence, naming, fullForm: naming.length ? fullFormOf(mention, allEvidence) : undefined };
  }),
);

/** Best fit first; none where the name itself fits about as well, unless that is in another source. */
export const rivalsOf = perObject((ours: Standing): Rival[] => {
  const full = new Role(ours, ours.evidence);
  const rivals = rivalsIn(full, ours);
  if (rivals.length) return rivals;
  const bare = new Role(ours, ours.evidence, { withDescription: false });
  return bare.size < full.size && bare.size >= BARE_WORDS ? rivalsIn(bare, ours) : [];
});

function rivalsIn(role: Role, ours: Standing): Rival[] {
  const { prose, evidence, naming, fullForm } = ours;
  const candidates = passagesFor(ours)
    // Which row a figure belongs to is for the rules on figures to say.
    .filter((passage) => !(fullForm && passage instanceof RowPassage && quantitiesOf(prose).length))
    .flatMap(subjectsOf)
    .filter((other) => role.isSpeaker || !onlySpeaks(other, ours));
  if (!fullForm && candidates.some((other) => areSame(ours, other))) return [];
  const least = !fullForm ? FIT_TO_REPLACE : naming.length < TOPIC_MENTIONS ? FIT_TO_SWAP : FIT_TO_SWAP_TOPIC;
  const others = candidates.filter(
    (other) => !areSame(ours, other) && areOfOneKind(ours, other) && !standsBeside(ours, other),
  );
  if (!others.length) return [];

  const passages = [...new Set([...passagesFor(ours), ...naming])];
  const ownFits = passages.map((passage) => role.ownFit(passage));
  const agreeing = passages.filter((_, index) => (ownFits[index] ?? 0) >= FIT_TO_DISPUTE);
  const displaces = ({ fit }: Rival) => Math.max(...ownFits) < Math.max(CLEAR_LEAD * fit, fit - CLEAR_MARGIN);
  const disputes = ({ fit, passage }: Rival) =>
    fit >= FIT_TO_DISPUTE && agreeing.length > 0 && agreeing.every(({ source }) => source !== passage.source);
  const matters = (other: Rival) => displaces(other) || disputes(other);
  // Most names are right, and fit so well that not even a perfect rival would matter.
  if (!others.some((other) => matters({ ...other, fit: 1 }))) return [];
  const fitting = others
    .filter((other) => role.sharesAnchorWith(other))
    .map((other) => ({ ...other, fit: role.fitOf(other) }));
  if (!fitting.some(matters)) return [];

  const rivals = fitting
    .filter((other) => other.fit >= least && isAnotherName(other, ours))
    // A name that the claim has too is a rival only if its place there fits much worse.
    .filter((other) =>
      placesIn(prose, other).every((name) => new Role({ prose, name }, evidence).fitOf(other) < CLEAR_LEAD * other.fit),
    )
    .sort((a, b) => b.fit - a.fit);
  const [best] = rivals;
  if (!best || !matters(best)) return [];
  return displaces(best) ? rivals : [{ ...best, disputedBy: agreeing[0] }];
}

/** Whether it is only the speaker of a passage, which is about someone else, or may be about the body that they speak for. */
function onlySpeaks({ passage, origin, name, prose }: Subject, ours: Standing): boolean {
  const isForBody =
    ours.fullForm !== undefined &&
    ours.name.kind !== 'person' &&
    name.kind !== 'organisation' &&
    !isOneWord(ours.prose, ours.name) &&
    isOneWord(prose, name);
  const isAboutOther = isForBody || namesOf(prose).some((other) => other !== name && other.isSure);
  return origin !== passage || (name === speakerOf(prose) && isAboutOther);
}

function areOfOneKind(ours: Standing, other: Subject): boolean {
  const own = ours.name.kind === 'other' ? (ours.fullForm?.name.kind ?? 'other') : ours.name.kind;
  const theirs = other.name.kind;
  const isPlace = ({ prose, name }: Mention, kind: Name['kind']) =>
    kind === 'place' || (kind === 'other' && isLocative(prose, name));
  return (
    (own === theirs || own === 'other' || theirs === 'other') &&
    (!isAffiliation(ours.prose, ours.name) || theirs === 'organisation' || isAffiliation(other.prose, other.name)) &&
    isPlace(ours, own) === isPlace(other, theirs) &&
    isAcronym(ours.prose, ours.name) === isAcronym(other.prose, other.name) &&
    languageOfText(foldedOf(ours)) === languageOfText(foldedOf(other))
  );
}

/** A passage that has both names tells them apart only if each has a clause of its own. */
function standsBeside(ours: Mention, { passage, name }: Subject): boolean {
  return placesIn(passage.prose, ours).some((own) => {
    const clause = propositionsOf(passage.prose).find((candidate) => overlaps(candidate, own));
    if (!clause || passage instanceof RowPassage || contentWordsOf(passage.prose).length > PLAIN_SENTENCE) return true;
    return overlaps(clause, name) || clause.words.every((word) => overlaps(word, own));
  });
}

/** Not a term, nor ours in another form, and of our shape: people have full names of several words, towns of one. */
function isAnotherName(other: Rival, ours: Standing): boolean {
  const { evidence } = ours;
  const [own, theirs] = [ours.fullForm ?? ours, fullFormOf(other, evidence)];
  if (!theirs || areSame(own, theirs)) return false;
  if (isCommonNoun(other, evidence) || (ours.fullForm && isCommonNoun(ours, evidence))) return false;
  if (own.name.kind === theirs.name.kind && (own.name.kind === 'person' || own.name.kind === 'organisation'))
    return true;
  const isBody = [own, theirs].some(({ name }) => name.kind === 'organisation');
  if (isBody && ours.fullForm && other.fit < FIT_TO_SWAP_TOPIC) return false;
  const isShort = isOneWord(own.prose, own.name);
  if (isShort !== isOneWord(theirs.prose, theirs.name)) return false;
  return !isShort || other.fit >= FIT_OF_ONE_WORD || isLocative(theirs.prose, theirs.name);
}
