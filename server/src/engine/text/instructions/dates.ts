import { momentsOf, type Moment } from '../moments';
import { Prose } from '../prose';
import { shift, type Span } from '../span';
import { linesOf } from './layout';

const PART = /YYYY|MM?|DD?/g;

/** The whole dates of a text that are not written by the pattern, each with its right spelling if that is certain. */
export function datesAgainst(text: string, pattern: string): { found: number; wrong: (Span & { right?: string })[] } {
  const shape = new RegExp(
    pattern.replaceAll('.', '\\.').replace(PART, ({ length }) => `\\d{${length},${Math.max(2, length)}}`),
  );
  const dates = linesOf(text).flatMap((line) => {
    const prose = new Prose(text.slice(line.start, line.end));
    return momentsOf(prose)
      .filter(({ year, month, day }) => year && month && day)
      .map((moment) => ({ moment, written: prose.slice(moment), span: shift(moment, line.start) }));
  });
  const isOrdered = ({ moment, written }: (typeof dates)[number]) =>
    !!moment.swappable || written.includes(spell(moment, pattern));
  const wrong = dates.filter((date) => !shape.test(date.written) || !isOrdered(date));
  const certain = ({ moment }: (typeof dates)[number]) => !moment.swappable && moment.time === undefined;
  return {
    found: dates.length,
    wrong: wrong.map((date) => ({ ...date.span, right: certain(date) ? spell(date.moment, pattern) : undefined })),
  };
}

const spell = ({ year, month, day }: Moment, pattern: string): string =>
  pattern.replace(PART, (part) => String({ Y: year, M: month, D: day }[part.charAt(0)]).padStart(part.length, '0'));
