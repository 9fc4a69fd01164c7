import { flagOf } from '../../text/fields';
import { framesOf } from '../../text/frames';
import { momentsOf } from '../../text/moments';
import { fold, perObject, Prose } from '../../text/prose';
import { holds, isWording } from '../../text/records/columns';
import { dayGroupsOf, daysAfter, daysBefore, opensClause, type Day } from '../../text/records/days';
import { partAround } from '../../text/records/parts';
import { endsScale, isFormOf, tellsOfChange } from '../../text/records/readings';
import type { Reference } from '../../text/reference';
import { cover, lastAtOrBefore, overlaps, type Span } from '../../text/span';
import { termsIn, termsOf } from '../../text/terms';
import type { Claim } from '../claims';
import type { Table } from '../source';
import { seriesAmong, type Series } from './series';

/** A state that a row of a series is in, such as "light snow" or "degraded". */
interface State {
  readonly text: string;
  readonly keys: readonly string[];
  readonly row: number;
  refer(): Reference;
}

/** A state that is said to hold on a day. `found` has the day's own states, and none if the series lacks the day. */
export interface StateMatch {
  readonly words: Span;
  readonly day: Day;
  readonly holds: boolean;
  readonly found: readonly State[];
}

const DAYS_A_WEEK = 7;
const MOST_STATES = 30;

export function stateMatchesOf({ prose, evidence, isCell }: Claim): StateMatch[] {
  const all = seriesAmong(evidence);
  if (!all.length || isCell || !dayGroupsOf(prose).length) return [];
  const matches = all.flatMap((series) => matchesIn(prose, series));
  // Of several series, the one that has it is meant.
  return matches.filter(
    ({ holds, day, words }) =>
      holds || !matches.some((other) => other.holds && other.day === day && overlaps(other.words, words)),
  );
}

function matchesIn(prose: Prose, series: Series): StateMatch[] {
  const states = statesOf(series);
  const all = mentionsOf(prose, states).flatMap(({ keys, ...words }) => {
    const lead = daysBefore(prose, words);
    const group = daysAfter(prose, words) ?? (lead && opensClause(prose, lead) ? lead : undefined);
    const part = partAround(prose, words);
    const isNegated = framesOf(prose).some(({ negations }) =>
      negations.some((negation) => overlaps(negation, part) && negation.start < words.start),
    );
    if (!group || isNegated) return [];
    const matches = group.days.flatMap((day): StateMatch | [] => {
      const rows = new Set(series.daysAt(day).flatMap((each) => each.rows));
      const found = states.filter(({ row }) => rows.has(row));
      const isKnown = rows.size ? found.length > 0 : day.day === undefined && series.days.length < DAYS_A_WEEK;
      const own = found.filter((state) => keys.every((key) => state.keys.includes(key)));
      return isKnown ? { words, day, holds: own.length > 0, found: own.length ? own : found } : [];
    });
    // What is told of a run of days need not hold on each.
    const isOfAny = group.isOpen || group.days.some(({ endsRun }) => endsRun);
    return isOfAny ? matches.filter(({ holds, found }) => holds || !found.length) : matches;
  });
  // In "fog and frost on Monday and Tuesday" each day may have one of the two.
  const isSharedOut = ({ day, words }: StateMatch) =>
    all.some((other) => other.holds && other.day === day) && all.some((other) => other.holds && other.words === words);
  return all.filter((match) => match.holds || !isSharedOut(match));
}

/** Runs of words that one state has, in a form that tells some rows from others. */
function mentionsOf(prose: Prose, states: readonly State[]): (Span & { keys: string[] })[] {
  const wordings = [...new Map(states.map(({ text, keys }) => [text, keys])).values()];
  const mentions: (Span & { keys: string[] })[] = [];
  for (const term of termsOf(prose)) {
    const key = wordings.flat().find((each) => isFormOf(term.key, each));
    if (!key) continue;
    const last = mentions.at(-1);
    const keys = [...(last?.keys ?? []), key];
    const goesOn =
      last && term.start <= last.end + 1 && wordings.some((own) => keys.every((each) => own.includes(each)));
    if (goesOn) mentions.splice(-1, 1, { ...cover(last, term), keys });
    else mentions.push({ start: term.start, end: term.end, keys: [key] });
  }
  const isVerbatim = ({ start, end }: Span) => states.some(({ text }) => fold(text) === prose.folded.slice(start, end));
  // "Light" alone is no state: the words must be all of one, or the noun that several share.
  const isShared = (key?: string) => wordings.filter((own) => own.at(-1) === key).length > 1;
  return mentions
    .filter(({ keys }) => isShared(keys.at(-1)) || wordings.some((own) => own.every((key) => keys.includes(key))))
    .filter(
      (mention) =>
        !endsScale(prose, mention) &&
        !(mention.keys.length === 1 && tellsOfChange(prose, mention) && !isVerbatim(mention)),
    );
}

/** Those in the series' own cells, and in the records that lie inside its rows. */
const statesOf = perObject(({ source, table }: Series): readonly State[] => {
  const spans = table.rows.map((_, row) => table.locate(row).span);
  const rowAround = (inner: Table) => {
    const { start, end } = inner.locate(0).span;
    const row = lastAtOrBefore(spans, start, (span) => span.start);
    return end <= (spans[row]?.end ?? 0) ? row : undefined;
  };
  const states = source.tables.flatMap((own) => {
    const outer = own === table ? undefined : rowAround(own);
    if (own !== table && outer === undefined) return [];
    return own.rows.flatMap((cells, row) =>
      cells.flatMap((text, column): State | [] => {
        if (!isWording(text) || flagOf(text) || holds(own.columns[column] ?? '', 'code')) return [];
        const keys = termsIn(fold(text)).map(({ key }) => key);
        const refer = () => ({ file: source, quote: text, ...own.locate(row, column) });
        return keys.length ? { text, keys, row: outer ?? row, refer } : [];
      }),
    );
  });
  const texts = [...new Set(states.map(({ text }) => text))];
  if (texts.length > MOST_STATES) return [];
  const days = new Set(texts.filter((text) => momentsOf(new Prose(text)).length));
  return states.filter(({ text }) => !days.has(text));
});
