import { groupBy, sum } from '../../engine/text/collections';
import { ratio, type Forecast } from './classification';
import { shareOf } from './intervals';

/** The rows whose risk lies in `[from, to)`: their mean risk, and the share that is faulty with its 95% interval. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly rows: number;
  readonly risk: number;
  readonly faulty: number;
  readonly low: number;
  readonly high: number;
}

const BINS = 10;

/** Ten bins of equal width, less the empty ones. */
export function binsOf(forecasts: readonly Forecast[]): Bin[] {
  return [...groupBy(forecasts, ({ risk }) => Math.min(BINS - 1, Math.floor(risk * BINS)))]
    .sort(([a], [b]) => a - b)
    .map(([bin, members]) => {
      const { value, low, high } = shareOf(members, ({ faulty }) => faulty);
      const rows = members.length;
      const risk = sum(members.map((member) => member.risk)) / rows;
      return { from: bin / BINS, to: (bin + 1) / BINS, rows, risk, faulty: value ?? 0, low: low ?? 0, high: high ?? 1 };
    });
}

/** Expected calibration error, and Brier's score. */
export function calibrationOf(forecasts: readonly Forecast[]) {
  const gaps = binsOf(forecasts).map(({ rows, risk, faulty }) => rows * Math.abs(risk - faulty));
  const squares = forecasts.map(({ risk, faulty }) => (risk - Number(faulty)) ** 2);
  return { ece: ratio(sum(gaps), forecasts.length), brier: ratio(sum(squares), forecasts.length) };
}
