import { figuresOf } from '../../text/figures/amounts';
import { isOpenEnded, withEnclosing } from '../../text/figures/dates';
import { momentsOf, type Moment, type When } from '../../text/moments';
import { holds } from '../../text/records/columns';
import { isEndTime } from '../../text/records/events';
import type { Claim } from '../claims';
import { anchoredMention, anchorsOf } from './anchors';
import { CellFact } from './cell-fact';
import type { Fact } from './facts';
import type { Certainty } from './scope';
import { isStated, scopesOf } from './scopes';

/** A date or time of day, held against the evidence. Without a fact, the evidence does not settle it. */
export interface DateMatch {
  readonly moment: Moment;
  readonly fact?: Fact;
  /** Set when the fact has another date. */
  readonly wrong?: Certainty;
}

const DAY = 86400;
const PARTS = ['time', 'day', 'month', 'quarter', 'half', 'year', 'weekday'] as const;

/** The finest part that a date gives. */
const grainOf = (when: When) => PARTS.find((part) => when[part] !== undefined);

/** Whether `stated` is at least as fine as `written`, and the two agree wherever both speak. */
function confirms(stated: When, written: When): boolean {
  const grain = grainOf(written);
  const matches = (when: When) => {
    const whole = withEnclosing(when);
    const agreesOn = (part: (typeof PARTS)[number]) =>
      written[part] === undefined || whole[part] === undefined || written[part] === whole[part];
    const isSameClock = grain === 'time' && (written.time ?? 0) % 720 === (whole.time ?? NaN) % 720;
    return (
      isSameClock ||
      (grain !== undefined &&
        whole[grain] !== undefined &&
        PARTS.every((part) => (part === 'weekday' && grain !== part) || agreesOn(part)))
    );
  };
  return (
    matches(stated) ||
    ((stated.swappable === true || written.swappable === true) &&
      matches({ ...stated, day: stated.month, month: stated.day }))
  );
}

export function dateMatchesOf(claim: Claim): DateMatch[] {
  if (!claim.evidence.sources.length) return [];
  return momentsOf(claim.prose)
    .filter((moment) => isStated(claim, moment))
    .map((moment) => matchOf(claim, moment));
}

function matchOf(claim: Claim, moment: Moment): DateMatch {
  const grain = grainOf(moment);
  const isExact = grain === 'day' || grain === 'time';
  const confirmsIt = ({ date }: Fact) => date !== undefined && confirms(date, moment);
  const labelled = isExact
    ? undefined
    : anchorsOf(claim.prose, claim.evidence).find(
        ({ fact }) => fact instanceof CellFact && fact.labels.some(({ when }) => when && confirms(when, moment)),
      );
  if (labelled) return { moment, fact: labelled.fact };

  const mention = anchoredMention(claim, moment);
  const scopes = scopesOf(claim, mention);
  const admits = (fact: Fact) => !confirmsIt(fact) && couldBeMeant(fact, moment, claim);
  const found = scopes
    .flatMap((scope) =>
      scope.candidates.filter(({ fact }) => confirmsIt(fact)).map((candidate) => ({ ...candidate, scope })),
    )
    .sort((a, b) => b.fit - a.fit);
  const rivalOf = ({ fact, scope }: (typeof found)[number]) =>
    isExact || grain === 'year' ? scope.rival(fact, admits) : undefined;
  const confirmed = found.find((candidate) => !rivalOf(candidate));
  // The period of a figure is checked with the figure.
  const isOfFigure = !isExact && mention.stretch.amount !== undefined;
  if (confirmed || isOfFigure || isOpenEnded(claim.prose, moment)) {
    const fact = (confirmed ?? found[0])?.fact;
    return fact?.date && merelyFallsIn(fact.date, moment) ? { moment } : { moment, fact };
  }
  const rival = found[0] && rivalOf(found[0]);
  if (rival) return { moment, fact: rival.fact, wrong: isExact ? rival.certainty : 'likely' };
  if (grain === 'year' && claim.evidence.frequency(String(moment.year)) > 0) return { moment };

  const named = scopes.flatMap((scope) => scope.named(admits) ?? []);
  const best = named.find(({ certainty }) => certainty === 'sure') ?? (isExact ? named[0] : undefined);
  if (best)
    return { moment, fact: best.fact, wrong: named.length === 1 && grain !== 'weekday' ? best.certainty : 'likely' };
  const others = scopes.flatMap(({ candidates }) => candidates).filter(({ fact }) => isExact && admits(fact));
  // With one date in the sources and no span of time in the sentence, a day in the same month is meant as that date.
  const isOnlyOne =
    others.length === 1 &&
    grain === 'day' &&
    !figuresOf(claim.prose).some(({ unit }) => unit?.dimension === 'time' && unit.factor >= DAY);
  const near = others.filter(
    ({ fact: { date }, fit }) =>
      date &&
      ((isNearMiss(date, moment) && (fit > 0.15 || date.day !== moment.day)) ||
        (isOnlyOne && date.month === moment.month)),
  );
  return near.length === 1 ? { moment, fact: near[0]?.fact, wrong: 'likely' } : { moment };
}

/** A bare "March" falls in the first half of any year, so it is no evidence for "H1 2025". */
const merelyFallsIn = (stated: When, written: When) =>
  written.year !== undefined && stated.year === undefined && stated.month !== undefined && written.month === undefined;

/** A date as fine as the one written, which no other date of the sentence already stands for. */
function couldBeMeant(fact: Fact, moment: Moment, { prose }: Claim): boolean {
  const { date } = fact;
  const grain = grainOf(moment);
  if (!date || !grain || fact.isLoose || date.swappable || isPeriodLabel(fact)) return false;
  const isStart = fact instanceof CellFact && holds(fact.grid.table.columns[fact.column.index] ?? '', 'start');
  if (isStart && isEndTime(prose, moment)) return false;
  const isTaken = momentsOf(prose).some(
    (other) => other !== moment && confirms(date, other) && grainOf(other) === grainOf(date),
  );
  return !isTaken && (grainOf(date) === grain || (grain !== 'day' && grain !== 'time' && date[grain] !== undefined));
}

/** Day and month swapped, or only the hour, month or year changed. A changed day alone may be worked out from the date. */
function isNearMiss(stated: When, written: When): boolean {
  if (written.time !== undefined) return written.time % 30 !== 0 && written.time % 60 === (stated.time ?? 0) % 60;
  const differs = (part: 'day' | 'month' | 'year') =>
    written[part] !== undefined && stated[part] !== undefined && written[part] !== stated[part];
  if (stated.day === written.month && stated.month === written.day) return !differs('year');
  return !differs('day') && differs('month') !== differs('year');
}

/** In a table of days, a day names its row: it is not the date of anything. */
function isPeriodLabel(fact: Fact): boolean {
  if (!(fact instanceof CellFact) || fact.grid.table.rows.length === 1) return false;
  const { grid, row } = fact;
  return (
    !row.labels.some(({ words }) => words.length) || grid.row(row.index === 0 ? 1 : row.index - 1).name === row.name
  );
}
