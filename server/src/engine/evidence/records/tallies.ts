import { groupBy } from '../../text/collections';
import { figuresOf } from '../../text/figures/amounts';
import { isDenied } from '../../text/figures/neighbours';
import type { Prose } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import {
  AGENT_LINKS,
  ANY_EVENTS,
  EACH,
  isSideOfResult,
  isTally,
  LIST_FILLERS,
  MEASURE_WORDS,
  SOME_RECORDS,
  TOTALS,
} from '../../text/records/events';
import { between, clauseAround, hasOnly } from '../../text/records/parts';
import { contains, type Span } from '../../text/span';
import { termsOf, termsWithin } from '../../text/terms';
import type { Entry, Log, Naming } from './log';

interface Share {
  readonly owner?: string;
  readonly entries: readonly Entry[];
}

/** A count of events, and the entries that it most likely counts. */
export interface Tally extends Share {
  readonly figure: Quantity;
  readonly kind: Naming;
  readonly holds: boolean;
}

/** Room for the word that ends a clause, such as "before". */
const TURN_LENGTH = 7;

export function talliesIn(prose: Prose, log: Log, namings: readonly Naming[]): Tally[] {
  return figuresOf(prose).flatMap((figure) => {
    const isCount = isTally(figure) && figure.value > 1 && !figure.hedge && !figure.rangeEnd;
    if (!isCount || isSideOfResult(prose, figure) || isDenied(prose, figure)) return [];
    const kind = countedBy(prose, figure, log, namings);
    if (!kind) return [];
    const clause = clauseAround(prose, figure);
    const isOfSome = SOME_RECORDS.find(prose.folded, { ...clause, end: clause.end + TURN_LENGTH }) !== undefined;
    // Some of the events, such as the early ones, are only known to be no more than all.
    const fits = ({ entries }: Share) => (isOfSome ? entries.length >= figure.value : entries.length === figure.value);
    const shares = sharesFor(prose, figure, kind, namings);
    const isOfEach = EACH.find(prose.folded, clause) !== undefined;
    const share = isOfEach ? sharesOfParties(kind).find((each) => !fits(each)) : (shares.find(fits) ?? shares[0]);
    return share && !(isOfSome && fits(share)) ? { figure, kind, ...share, holds: fits(share) } : [];
  });
}

/** Whose events a count may be of, likeliest first. */
function sharesFor(prose: Prose, figure: Quantity, kind: Naming, namings: readonly Naming[]): Share[] {
  const shareOf = ({ role, name }: Naming): Share => ({
    owner: name,
    entries: kind.entries.filter(({ actor, party, others }) =>
      role === 'party'
        ? party === name
        : actor === name || (others.includes(name) && !kind.entries.some((entry) => entry.actor === name)),
    ),
  });
  const clause = clauseAround(prose, figure);
  const next = figuresOf(prose).find(({ start }) => start >= figure.end);
  const own: Span = { start: clause.start, end: Math.min(clause.end, next?.start ?? Infinity) };
  const owners = namings.filter(({ role }) => role !== 'kind');
  const near = owners.filter((owner) => contains(own, owner));
  const all = { entries: kind.entries };
  // "Two repairs by Ames and Boyd" may be all that there are, or only theirs.
  const people = near.filter(({ role }) => role === 'person');
  const [first] = people;
  const opensList =
    first && owners.some((other) => other.start > first.end && hasOnly([LIST_FILLERS], prose, between(first, other)));
  if (people.length > 1 || opensList) return [];
  const agent = near.find(({ start }) => start > figure.start && AGENT_LINKS.endingAt(prose.folded, start));
  const isTotal = TOTALS.find(prose.folded, clause) !== undefined;
  if (near.length === 1 && (agent ?? !isTotal)) return near.map(shareOf);
  if (near.length)
    return [...near.map(shareOf), ...(agent && !near.some(({ start }) => start > agent.start) ? [] : [all])];
  // "The visitors" are a party that is not called by its name.
  return [all, ...owners.map(shareOf), ...(isTotal ? [] : sharesOfParties(kind))];
}

const sharesOfParties = ({ entries }: Naming): Share[] =>
  [...groupBy(entries, ({ party, actor }) => party || actor)].map(([owner, own]) => ({ owner, entries: own }));

/** The kind that follows the count, or the only one before it, where the count has no noun of its own. */
function countedBy(prose: Prose, figure: Quantity, log: Log, namings: readonly Naming[]): Naming | undefined {
  const { folded } = prose;
  const next = namings.find(({ start }) => start >= figure.end);
  const link = next && between(figure, next);
  if (folded[figure.end] === '-' || AGENT_LINKS.endingAt(folded, figure.start)) return undefined;
  if (link && next.role === 'kind') {
    const isOfActors =
      termsWithin(termsOf(prose), link).length === 1 && log.namesActors(prose, link) && !AGENT_LINKS.find(folded, link);
    if (isOfActors || hasOnly([MEASURE_WORDS], prose, link)) return next;
  }
  const isBare = link && next.role !== 'kind' && AGENT_LINKS.get(prose.slice(link).trim());
  if (!isBare && !ANY_EVENTS.startingAt(folded, figure.end)) return undefined;
  const kinds = namings.filter(({ role, end }) => role === 'kind' && end <= figure.start);
  return new Set(kinds.map(({ name }) => name)).size === 1 ? kinds[0] : undefined;
}
