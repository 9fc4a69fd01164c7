import { isDenied } from '../../text/figures/neighbours';
import { HAN_CHARACTER } from '../../text/language';
import type { Prose } from '../../text/prose';
import {
  AGENT_LINKS,
  instantsOf,
  LIST_FILLERS,
  LIST_GOES_ON,
  MEMBER_LINKS,
  POSSESSIVES,
  type Instant,
} from '../../text/records/events';
import { between, clauseAround, hasOnly, partAround } from '../../text/records/parts';
import { contains, gap, type Span } from '../../text/span';
import { termsOf, termsWithin } from '../../text/terms';
import type { Entry, Log, Naming } from './log';

/** A person whom a sentence pairs with a kind of event, a party or a time. */
export interface Pairing {
  readonly aspect: 'kind' | 'party' | 'time';
  readonly person: Naming;
  readonly other: Span;
  /** Those that bear it out. */
  readonly entries: readonly Entry[];
}

/** How many words of content may stand between an event and whose it is: "the ticket was closed by". */
const LINK_WORDS = 2;
const TIME_REACH = 60;

export function pairingsIn(prose: Prose, log: Log, namings: readonly Naming[]): Pairing[] {
  const people = namings.filter(({ role }) => role === 'person');
  const pairings = [
    ...people.flatMap((person) => [
      ...(kindOf(prose, log, person, namings) ?? []),
      ...(partyOf(prose, log, person, namings) ?? []),
    ]),
    ...instantsOf(prose).flatMap((instant) => timeOf(prose, instant, people, namings) ?? []),
  ];
  return pairings.filter(({ person, other }) => !isDenied(prose, person) && !isDenied(prose, other));
}

function kindOf(prose: Prose, log: Log, person: Naming, namings: readonly Naming[]): [Pairing] | undefined {
  const led = leadingKind(prose, log, person, namings);
  const next = namings[namings.indexOf(person) + 1];
  const isSubject = next?.role === 'kind' && isShortLink(prose, between(person, next), clauseAround(prose, person));
  const kind = led ?? (isSubject ? next : undefined);
  if (!kind) return undefined;
  // Where every event of a kind has two people, as a handover does, either may be named for it.
  const isMutual = kind.entries.every(({ others }) => others.length) && kind.entries.length > LINK_WORDS * 2;
  const isAnyPart = !led || isMutual || log.namesOtherPart(prose, prose.whole);
  const entries = person.entries.filter(
    (entry) =>
      (isAnyPart || entry.actor === person.name) &&
      namings.some((other) => other.role === 'kind' && other.entries.includes(entry)),
  );
  return [{ aspect: 'kind', person, other: kind, entries }];
}

function isShortLink(prose: Prose, link: Span, within: Span): boolean {
  const most = HAN_CHARACTER.test(prose.slice(link)) ? LINK_WORDS * 3 : LINK_WORDS;
  return contains(within, link) && termsWithin(termsOf(prose), link).length <= most;
}

/** The place in `namings` of the first of the people listed with this one. */
function openingOfList(prose: Prose, person: Naming, namings: readonly Naming[]): number {
  const areListed = (a?: Naming, b?: Naming) =>
    a?.role === 'person' && b?.role === 'person' && hasOnly([LIST_FILLERS], prose, between(a, b));
  let first = namings.indexOf(person);
  while (areListed(namings[first - 1], namings[first])) first--;
  return first;
}

/** The kind in "repairs by Ames, Boyd and Cole", for each of the three. */
function leadingKind(prose: Prose, log: Log, person: Naming, namings: readonly Naming[]): Naming | undefined {
  const { folded } = prose;
  if (person.end < folded.length && !LIST_GOES_ON.startingAt(folded, person.end)) return undefined;
  const at = openingOfList(prose, person, namings);
  const [kind, first = person] = [namings[at - 1], namings[at]];
  if (kind?.role !== 'kind' || !AGENT_LINKS.endingAt(folded, first.start)) return undefined;
  const link = between(kind, first);
  return isShortLink(prose, link, clauseAround(prose, kind)) && !log.namesOtherPart(prose, link) ? kind : undefined;
}

/** "Northgate's Ames", "Ames of Northgate", "Northgate's repairs were made by Ames and Boyd". */
function partyOf(prose: Prose, log: Log, person: Naming, namings: readonly Naming[]): [Pairing] | undefined {
  const at = namings.indexOf(person);
  const ownerOf = (owned: Naming) => {
    const party = namings[namings.indexOf(owned) - 1];
    const isOwner = party?.role === 'party' && POSSESSIVES.startingAt(prose.folded, party.end);
    return isOwner && hasOnly([POSSESSIVES], prose, between(party, owned)) ? party : undefined;
  };
  const next = namings[at + 1];
  const isMember = next?.role === 'party' && MEMBER_LINKS.get(prose.slice(between(person, next)).trim());
  const kind = leadingKind(prose, log, person, namings);
  const party = ownerOf(person) ?? (isMember ? next : kind && ownerOf(kind));
  const entries = person.entries.filter((entry) => entry.party === party?.name);
  return party && [{ aspect: 'party', person, other: party, entries }];
}

/** A time stands if anyone named in its part of the sentence has it. */
function timeOf(
  prose: Prose,
  instant: Instant,
  people: readonly Naming[],
  namings: readonly Naming[],
): Pairing | undefined {
  const clause = clauseAround(prose, instant);
  const [person] = people
    .filter((each) => contains(clause, each) && gap(each, instant) < TIME_REACH)
    .sort((a, b) => gap(a, instant) - gap(b, instant));
  const isAt = ({ time }: Entry) => time.readings.some(({ minutes }) => minutes === instant.minutes);
  const isComparable = ({ time }: Entry) =>
    time.readings.some(({ isTimeOfDay }) => isTimeOfDay === instant.isTimeOfDay);
  if (!person?.entries.every(isComparable)) return undefined;
  const part = partAround(prose, instant);
  // An event with nobody's name to it may be what the time belongs to.
  const strangers = namings.filter(
    (kind) =>
      kind.role === 'kind' && contains(clause, kind) && !person.entries.some((entry) => kind.entries.includes(entry)),
  );
  const entries = [...people.filter((each) => contains(part, each)), ...strangers].flatMap((each) =>
    each.entries.filter(isAt),
  );
  return { aspect: 'time', person, other: instant, entries };
}
