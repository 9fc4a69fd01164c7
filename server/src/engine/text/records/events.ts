import * as en from '../en/records';
import { figuresOf } from '../figures/amounts';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import { scratchPerProse } from '../scratch';
import type { Span } from '../span';
import * as zh from '../zh/records';

export const AGENT_LINKS = Phrases.of(en.AGENT_LINKS, zh.AGENT_LINKS);
export const MEMBER_LINKS = Phrases.of(en.MEMBER_LINKS);
export const LIST_GOES_ON = Phrases.of(en.LIST_GOES_ON, zh.LIST_GOES_ON);
export const TOTALS = Phrases.of(en.TOTALS, zh.TOTALS);
export const SOME_RECORDS = Phrases.of(en.SOME_RECORDS, zh.SOME_RECORDS);
export const EACH = Phrases.of(en.EACH, zh.EACH);
export const ANY_EVENTS = Phrases.of(en.ANY_EVENTS);
export const POSSESSIVES = Phrases.of("'s|'|的");
/** What may stand between two names of a list, besides numbers. */
export const LIST_FILLERS = Phrases.of(en.LIST_FILLERS, zh.DAY_LISTS);
export const MEASURE_WORDS = Phrases.of(zh.EVENT_MEASURES);

/** A point on a log's clock, in minutes: since its start, or since midnight. */
export interface Instant extends Span {
  readonly minutes: number;
  readonly isTimeOfDay: boolean;
}

const MINUTE = {
  en: { before: new RegExp(en.PATTERNS.minuteBefore), after: new RegExp(en.PATTERNS.minuteAfter) },
  zh: { before: new RegExp(zh.PATTERNS.minuteBefore), after: new RegExp(zh.PATTERNS.minuteAfter) },
};
const AT = { before: new RegExp(en.PATTERNS.atBefore), after: new RegExp(en.PATTERNS.atAfter) };
const REACH = 30;

export const instantsOf = scratchPerProse((prose): Instant[] => {
  const minutes = quantitiesOf(prose).flatMap(({ numeral: { start, end, value }, hedge }) => {
    const [before, after] = [
      prose.folded.slice(Math.max(0, start - REACH), start),
      prose.folded.slice(end, end + REACH),
    ];
    const isMinute =
      MINUTE.en.before.test(before) ||
      MINUTE.en.after.test(after) ||
      [AT, MINUTE.zh].some((form) => form.before.test(before) && form.after.test(after));
    return isMinute && !hedge && !before.endsWith('+') ? { start, end, minutes: value, isTimeOfDay: false } : [];
  });
  const times = momentsOf(prose).flatMap(({ start, end, time }) =>
    time === undefined ? [] : { start, end, minutes: time, isTimeOfDay: true },
  );
  return [...minutes, ...times];
});

const END_LEADS = Phrases.of(en.END_LEADS, zh.END_LEADS);
const END_TAILS = Phrases.of(zh.END_TAILS);

/** Whether a time is given as when something ends. */
export const isEndTime = ({ folded }: Prose, { start, end }: Span): boolean =>
  (END_LEADS.endingAt(folded, start) ?? END_TAILS.startingAt(folded, end)) !== undefined;

const DASHES = ['-', '–', '比'];

/** One side of a result such as "3-1". */
export function isSideOfResult(prose: Prose, figure: Quantity): boolean {
  const isPair = (a: Quantity, b: Quantity) =>
    DASHES.includes(prose.folded.slice(a.end, b.numeral.start)) && [a, b].every(isTally);
  return figuresOf(prose).some((other) => (other.start < figure.start ? isPair(other, figure) : isPair(figure, other)));
}

export const isTally = ({ unit, scale, value }: Quantity): boolean => !unit && scale === 1 && Number.isInteger(value);
