import { passagesFor } from '../../../evidence/alignment';
import type { Claim } from '../../../evidence/claims';
import { areSame, foldedOf, type Mention } from '../../../evidence/mentions';
import { originalOf } from '../../../evidence/originals';
import { rivalsOf, standingsOf, type Standing } from '../../../evidence/rivals';
import { languageOf, languageOfText } from '../../../text/language';
import { defineMessages } from '../../../text/message';
import type { Name } from '../../../text/names';
import { isBareKind, isRegistered, keysOfName, keysOfTail } from '../../../text/names/identity';
import {
  isAcronym,
  isListed,
  isLocative,
  isOneWord,
  opensWithPronoun,
  speaksOfItself,
  titleOf,
} from '../../../text/names/setting';
import { propositionsOf } from '../../../text/propositions';
import { quotationsOf } from '../../../text/quotations';
import { contains, cover, overlaps } from '../../../text/span';
import type { ClaimRule, Fix, Observation } from '../../rule';
import { disputed, isFaulted } from './conflict';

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

/** A second rival that fits this nearly as well leaves the fix open. */
const SOLE_LEAD = 0.85;
const PROVED = 0.8;

/** A name that no source has, or that stands where the source has another. */
export const wrongName: ClaimRule = {
  id: 'fcs/wrong-name',
  judge(claim, earlier) {
    const { prose, evidence, allEvidence, given } = claim;
    if (!evidence.sources.length) return [];
    return standingsOf(prose, evidence, allEvidence, given).flatMap((ours) =>
      isFaulted(earlier, ours.name) ? [] : (judge(claim, ours) ?? []),
    );
  },
};

function judge(claim: Claim, ours: Standing): Observation | undefined {
  const { prose, name, naming, fullForm } = ours;
  if (!name.isSure && !fullForm) return undefined;
  const [passage] = naming;
  if (!passage && isUnnamedTopic(claim, name)) return undefined;

  const fault = displacement(claim, ours);
  if (fault) return fault;
  const about = { measure: 'name', span: name } as const;
  const args = { name: prose.slice(name) };
  if (passage) return { ...about, verdict: 'supported', message: say.found(args), evidence: [passage.refer()] };
  if (!isInvented(claim, ours)) return undefined;
  return { ...about, verdict: 'unsupported', severity: 'warning', message: say.invented(args) };
}

function displacement(claim: Claim, ours: Standing): Observation | undefined {
  const { prose, name, naming, fullForm } = ours;
  const isCopy = claim.evidence.sources.length === 1 && originalOf(claim) !== undefined;
  if (isCopy || quotationsOf(prose).some((quotation) => contains(quotation, name))) return undefined;
  // A list may draw its names from many passages, and what the source writes as a plain word is no name.
  if (fullForm ? isListed(prose, name) : naming.length) return undefined;
  // Only a part of it is a name.
  if (fullForm && foldedOf(fullForm).length < foldedOf(ours).length && keysOfTail(prose, name).length) return undefined;
  const [rival, ...others] = rivalsOf(ours);
  if (!rival) return undefined;
  if (rival.disputedBy) return disputed('name', name, rival.disputedBy, rival.passage);
  const other = rival.prose.slice(rival.name);
  const isSole = others.every((next) => next.fit < SOLE_LEAD * rival.fit || areSame(next, rival));
  return {
    measure: 'name',
    verdict: 'contradicted',
    severity: isSole && rival.fit >= PROVED && !isOneWord(rival.prose, rival.name) ? 'error' : 'warning',
    span: name,
    message: (fullForm ? say.swapped : say.replaced)({ name: prose.slice(name), other, source: rival.passage.text }),
    evidence: [rival.origin.refer(rival.name)],
    fix: isSole ? renamed(ours, rival) : undefined,
  };
}

/** A title goes with its name: "Mr Okoro" becomes "Ms Hale", never "Mr Hale". */
function renamed(ours: Mention, rival: Mention): Fix | undefined {
  const [own, other] = [ours, rival].map(({ prose, name }) => titleOf(prose, name));
  const isSameTitle = !own || (other && ours.prose.slice(own) === rival.prose.slice(other));
  if (isSameTitle) return { span: ours.name, text: rival.prose.slice(rival.name), safe: false };
  // A Chinese title has words before it that say of what, and they would be left behind.
  if (!other || own.end === ours.name.start) return undefined;
  return { span: cover(own, ours.name), text: rival.prose.slice(cover(other, rival.name)), safe: false };
}

/** An excerpt that opens with "She" is about someone whom it need not name. */
function isUnnamedTopic(claim: Claim, name: Name): boolean {
  return name.start === 0 && passagesFor(claim).some(({ index, prose }) => index === 0 && opensWithPronoun(prose));
}

/** A name in another script than the sources' may be a translation, and a source that says "we" need not say who. */
function isInvented(claim: Claim, mention: Mention): boolean {
  const { prose, evidence, allEvidence } = claim;
  const isComparable = allEvidence.speaks(languageOf(prose)) || allEvidence.speaks(languageOfText(foldedOf(mention)));
  const isSubject = propositionsOf(prose).some(({ words: [first] }) => first && overlaps(first, mention.name));
  const mayBeAuthor =
    isSubject && mention.name.kind !== 'person' && passagesFor(claim).some((passage) => speaksOfItself(passage.prose));
  return evidence.isComplete && isComparable && !mayBeAuthor && isDistinct(claim, mention);
}

/** A country is common knowledge, and one capitalised word is too often a term, unless things happen "in" it. */
function isDistinct({ allEvidence, given }: Claim, { prose, name }: Mention): boolean {
  const keys = keysOfName(prose, name);
  const isAbsent = (key: string) => !allEvidence.frequency(key) && !given.frequency(key);
  const absent = keys.filter(isAbsent).length;
  if (isBareKind(prose, name)) return false;
  if (isRegistered(prose, name) && keys.slice(0, 2).every(isAbsent)) return true;
  if (name.kind !== 'other') return name.kind !== 'place' && absent > keys.length / 2 && name.end - name.start > 1;
  return isOneWord(prose, name) ? absent > 0 && isLocative(prose, name) && !isAcronym(prose, name) : absent > 1;
}
