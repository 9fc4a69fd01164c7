import { perObject } from '../text/prose';
import type { Reference } from '../text/reference';
import { hoursIn, weekdayNamed, type Hours } from '../text/schedules';
import type { Source, Table } from './source';

export interface ScheduledDay {
  /** `undefined` where the cell cannot be read. */
  readonly hours: Hours | 'closed' | undefined;
  readonly reference: Reference;
}

/** Opening hours by weekday. */
export type Schedule = ReadonlyMap<number, ScheduledDay>;

const [FEWEST_DAYS, WEEK] = [2, 7];

/** The records with a field for each weekday, and the two-column tables with a row for each. */
export const schedulesOf = perObject((source: Source): Schedule[] =>
  source.tables.flatMap((table) => {
    const cells = cellsOf(table).flatMap(({ label, row, column }) => {
      const [weekday, cell = ''] = [weekdayNamed(label), table.rows[row]?.[column]];
      if (weekday === undefined) return [];
      const reference = { file: source, ...table.locate(row, column), quote: `${label}: ${cell}` };
      return [[weekday, { hours: hoursIn(cell), reference }] as const];
    });
    const schedule = new Map(cells);
    const readable = cells.filter(([, { hours }]) => hours).length;
    return schedule.size === cells.length && readable >= FEWEST_DAYS ? [schedule] : [];
  }),
);

function cellsOf({ columns, rows }: Table): { label: string; row: number; column: number }[] {
  if (rows.length === 1) return columns.map((label, column) => ({ label, row: 0, column }));
  return columns.length === 2 && rows.length <= WEEK
    ? rows.map(([label = ''], row) => ({ label, row, column: 1 }))
    : [];
}
