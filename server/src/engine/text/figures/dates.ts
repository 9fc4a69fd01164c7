import { MONTHS } from '../en/calendar';
import * as en from '../en/figures';
import type { Moment, When } from '../moments';
import { Phrases } from '../phrases';
import { type Prose } from '../prose';
import type { Replacement } from '../restate';
import { type Span } from '../span';
import * as zh from '../zh/figures';

const DIGITS = /^\d+$/;
const ORDINAL_ENDING = /^(?:st|nd|rd|th)/;
const ENDINGS = ['th', 'st', 'nd', 'rd'];

/** Rewrites the parts of a date that differ from `right`, each in the way it is written. */
export function redate(prose: Prose, moment: Moment, right: When): Replacement | undefined {
  const parts = (['year', 'month', 'day'] as const).filter(
    (part) => moment[part] !== undefined && right[part] !== undefined && moment[part] !== right[part],
  );
  if (!parts.length || moment.weekday !== undefined) return undefined;
  let text = prose.slice(moment);
  for (const part of parts.sort((a, b) => (moment.spans?.[b]?.start ?? 0) - (moment.spans?.[a]?.start ?? 0))) {
    const span = moment.spans?.[part];
    const value = right[part] ?? 0;
    const written = span ? prose.slice(span) : '';
    const rewritten = DIGITS.test(written)
      ? String(value).padStart(written.startsWith('0') || /\d-\d/.test(text) ? 2 : 1, '0')
      : part === 'month'
        ? monthName(value, written)
        : undefined;
    if (!span || !rewritten) return undefined;
    const ending = ENDINGS[value > 10 && value < 14 ? 0 : value % 10] ?? 'th';
    text =
      text.slice(0, span.start - moment.start) +
      rewritten +
      text.slice(span.end - moment.start).replace(ORDINAL_ENDING, ending);
  }
  return { span: moment, text };
}

function monthName(month: number, written: string): string | undefined {
  const name = MONTHS[month - 1];
  if (!name || !/^[a-z]/i.test(written)) return undefined;
  const isFull = MONTHS.includes(written.toLowerCase());
  return name.charAt(0).toUpperCase() + name.slice(1, isFull ? undefined : 3);
}

const OPEN_ENDS = { before: Phrases.of(en.OPEN_ENDS), after: Phrases.of(zh.OPEN_ENDS) };

/** "Before 5 May" holds for many dates. */
export const isOpenEnded = ({ folded }: Prose, { start, end }: Span): boolean =>
  (OPEN_ENDS.before.endingAt(folded, start) ?? OPEN_ENDS.after.startingAt(folded, end)) !== undefined;

/** A month with its quarter and half filled in. */
export function withEnclosing(when: When): When {
  const quarter = when.quarter ?? (when.month && Math.ceil(when.month / 3));
  return { ...when, quarter, half: when.half ?? (quarter && Math.ceil(quarter / 2)) };
}
