import { passagesFor, retrieve } from '../../../evidence/alignment';
import type { Claim } from '../../../evidence/claims';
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
} from '../../../evidence/mentions';
import type { Evidence } from '../../../evidence/evidence';
import { RowPassage, type Passage } from '../../../evidence/passages';
import { originalOf } from '../../../evidence/originals';
import { Role } from '../../../evidence/roles';
import { languageOf, languageOfText } from '../../../text/language';
import { defineMessages } from '../../../text/message';
import {
  isAcronym,
  isListed,
  isLocative,
  isOneWord,
  keysOfName,
  namesOf,
  opensWithPronoun,
  type Name,
} from '../../../text/names';
import { quantitiesOf } from '../../../text/quantities';
import { quotationsOf } from '../../../text/quotations';
import { propositionsOf } from '../../../text/propositions';
import { contains, overlaps } from '../../../text/span';
import { contentWordsOf } from '../../../text/words';
import type { ClaimRule, Observation } from '../../rule';
import { isFaulted } from './conflict';

const say = defineMessages('fcs/wrong-name', {
  swapped: {
    en: 'The source says this of {other}, not of {name}: “{source}”',
    zh: '来源中说的是{other}，而不是{name}：“{source}”',
  },
  replaced: {
    en: 'No source names {name}. The source has {other}: “{source}”',
    zh: '来源中没有“{name}”，对应的是“{other}”：“{source}”',
  },
  invented: { en: 'No source names {name}.', zh: '来源中没有提到“{name}”。' },
  found: { en: 'The source names {name}.', zh: '来源中提到了“{name}”。' },
});

/** How well another name must fit the claim to take the place of one that the sources have, or lack. */
const FIT_TO_SWAP = 0.42;
const FIT_TO_REPLACE = 0.3;
/** What is named this often is the source's topic, and is meant in many passages that do not name it. */
const TOPIC_MENTIONS = 5;
const FIT_TO_SWAP_TOPIC = 0.68;
/** The name's own fit must be under this share of the other's. */
const CLEAR_LEAD = 0.55;
const CLEAR_MARGIN = 0.35;
const SOLE_LEAD = 0.85;
const PROVED = 0.8;
const PASSAGES = 8;
const FIT_OF_ONE_WORD = 0.6;
const BARE_WORDS = 3;

/** A name that no source has, or that stands where the source has another. */
export const wrongName: ClaimRule = {
  id: 'fcs/wrong-name',
  judge(claim, earlier) {
    if (!claim.evidence.sources.length) return [];
    return namesOf(claim.prose).flatMap((name) => (isFaulted(earlier, name) ? [] : (judge(claim, name) ?? [])));
  },
};

interface Rival extends Subject {
  readonly fit: number;
}

function judge(claim: Claim, name: Name): Observation | undefined {
  const { prose, evidence, allEvidence, given } = claim;
  const mention = { prose, name };
  const naming = [...new Set([evidence, allEvidence, given])].flatMap((within) => passagesNaming(mention, within));
  const known = naming.length ? fullFormOf(mention, allEvidence) : undefined;
  if (!known && (!name.isSure || (!naming.length && mayBeUnnamedTopic(claim, name)))) return undefined;
  const base = { measure: 'name', span: { start: name.start, end: name.end } } as const;
  const text = prose.slice(name);

  const isQuoted = quotationsOf(prose).some((quotation) => contains(quotation, name));
  const isOpenToDoubt = !originalOf(claim) && !isQuoted && (known ? !isListed(prose, name) : !naming.length);
  const [rival, ...others] =
    (isOpenToDoubt &&
      rolesOf(mention, evidence)
        .map((role) => rivalsOf(claim, role, mention, known, naming))
        .find((rivals) => rivals.length)) ||
    [];
  if (rival) {
    const other = rival.prose.slice(rival.name);
    const isSole = others.every((next) => next.fit < SOLE_LEAD * rival.fit || areSame(next, rival));
    return {
      ...base,
      verdict: 'contradicted',
      severity: isSole && rival.fit >= PROVED ? 'error' : 'warning',
      message: (known ? say.swapped : say.replaced)({ name: text, other, source: rival.passage.text }),
      evidence: [rival.origin.refer(rival.name)],
      fix: isSole ? { span: base.span, text: other, safe: false } : undefined,
    };
  }
  const [passage] = naming;
  if (passage)
    return { ...base, verdict: 'supported', message: say.found({ name: text }), evidence: [passage.refer()] };
  return isInvented(claim, mention)
    ? { ...base, verdict: 'unsupported', severity: 'warning', message: say.invented({ name: text }) }
    : undefined;
}

/** An excerpt that opens with "She" is about someone whom it need not name. */
function mayBeUnnamedTopic(claim: Claim, name: Name): boolean {
  const opening = passagesFor(claim).find(({ index }) => index === 0);
  return name.start === 0 && opening !== undefined && opensWithPronoun(opening.prose);
}

function rolesOf(mention: Mention, evidence: Evidence): Role[] {
  const [full, bare] = [new Role(mention, evidence), new Role(mention, evidence, { withDescription: false })];
  return bare.size < full.size && bare.size >= BARE_WORDS ? [full, bare] : [full];
}

/** The names that the evidence has in this one's place, best fit first. */
function rivalsOf(
  claim: Claim,
  role: Role,
  mention: Mention,
  known: Mention | undefined,
  naming: readonly Passage[],
): Rival[] {
  const { prose, evidence } = claim;
  const candidates = passagesFor(claim)
    .flatMap(subjectsOf)
    .filter(({ passage, origin }) => role.isSpeaker || origin === passage)
    // Which row a figure belongs to is for the rules on figures to say.
    .filter(({ passage }) => !(known && passage instanceof RowPassage && quantitiesOf(prose).length));
  if (!known && candidates.some((other) => areSame(mention, other))) return [];
  const rivals = candidates
    .filter(
      (other) =>
        !areSame(mention, other) &&
        couldStandFor(mention, known, other) &&
        !standsBeside(mention, other) &&
        role.sharesAnchorWith(other),
    )
    .map((other) => ({ ...other, fit: role.fitOf(other) }))
    .filter(
      ({ fit }) => fit >= (!known ? FIT_TO_REPLACE : naming.length < TOPIC_MENTIONS ? FIT_TO_SWAP : FIT_TO_SWAP_TOPIC),
    )
    .filter((other) => {
      const full = fullFormOf(other, evidence);
      return full && !areSame(full, known ?? mention) && isOfOneShape(known ?? mention, full, other.fit);
    })
    .filter((other) => !isCommonNoun(other, evidence) && !(known && isCommonNoun(mention, evidence)))
    // A name that the claim has too is a rival only if its place there fits much worse.
    .filter((other) =>
      placesIn(prose, other).every((name) => new Role({ prose, name }, evidence).fitOf(other) < CLEAR_LEAD * other.fit),
    )
    .sort((a, b) => b.fit - a.fit);
  if (!rivals[0]) return [];
  const passages = new Set([...passagesFor(claim), ...naming, ...retrieve(evidence, contentWordsOf(prose), PASSAGES)]);
  return role.ownFit([...passages]) < Math.max(CLEAR_LEAD * rivals[0].fit, rivals[0].fit - CLEAR_MARGIN) ? rivals : [];
}

/** A passage that has both names tells them apart only if each has a clause of its own. */
function standsBeside(mention: Mention, { passage, name }: Subject): boolean {
  const { prose } = passage;
  return placesIn(prose, mention).some((own) => {
    const clause = propositionsOf(prose).find((candidate) => overlaps(candidate, own));
    return (
      !clause ||
      passage instanceof RowPassage ||
      overlaps(clause, name) ||
      clause.words.every((word) => overlaps(word, own))
    );
  });
}

/** People and bodies have full names of several words; products and towns mostly have one. */
function isOfOneShape(ours: Mention, other: Mention, fit: number): boolean {
  if (ours.name.kind !== 'other' && ours.name.kind === other.name.kind) return true;
  const [isShort, isOtherShort] = [ours, other].map(({ prose, name }) => isOneWord(prose, name));
  return isShort === isOtherShort && (!isShort || fit >= FIT_OF_ONE_WORD || isLocative(other.prose, other.name));
}

function couldStandFor(ours: Mention, known: Mention | undefined, other: Subject): boolean {
  const [own, theirs] = [ours.name.kind === 'other' ? (known?.name.kind ?? 'other') : ours.name.kind, other.name.kind];
  const isPlace = ({ prose, name }: Mention, kind: Name['kind']) =>
    kind === 'place' || (kind === 'other' && isLocative(prose, name));
  return (
    (own === theirs || own === 'other' || theirs === 'other') &&
    isPlace(ours, own) === isPlace(other, theirs) &&
    isAcronym(ours.prose, ours.name) === isAcronym(other.prose, other.name) &&
    languageOfText(foldedOf(ours)) === languageOfText(foldedOf(other))
  );
}

/**
 * One capitalised word of no known kind is too often a term, a country is common knowledge, and a name in another script
 * than the sources' may be a translation.
 */
function isInvented({ prose, evidence, allEvidence, given }: Claim, mention: Mention): boolean {
  const { name } = mention;
  const keys = keysOfName(prose, name);
  const absent = keys.filter((key) => !allEvidence.frequency(key) && !given.frequency(key));
  const isDistinct =
    name.kind === 'other'
      ? absent.length > 1 && !isOneWord(prose, name)
      : name.kind !== 'place' && absent.length > keys.length / 2 && foldedOf(mention).length > 1;
  const isComparable = allEvidence.speaks(languageOf(prose)) || allEvidence.speaks(languageOfText(foldedOf(mention)));
  return isDistinct && isComparable && evidence.isComplete;
}
