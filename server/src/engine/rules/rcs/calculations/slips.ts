/** A slip lands near the right value, or a place off. A figure further away is more likely about something else. */
export function isSlip(written: number, value: number): boolean {
  const ratio = written / value;
  return (ratio > 0.6 && ratio < 1 / 0.6) || isShifted(written, value);
}

/** The same digits, with the point one place off. */
export const isShifted = (written: number, value: number): boolean =>
  [0.1, 10].some((shift) => Math.abs(written / value / shift - 1) < 0.005);

/** Two neighbouring digits have changed places. */
export function isSwap(written: number, value: number): boolean {
  const [a, b] = [digitsOf(written), digitsOf(value)];
  const [first = 0, second, third] = differences(a, b);
  return second === first + 1 && third === undefined && a[first] === b[second] && a[second] === b[first];
}

/**
 * How many of the other digits agree, where the two numbers differ by one digit or one swap; else 0.
 * Zeros at the end agree by chance, and do not count.
 */
export function likeness(written: number, value: number): number {
  const [a, b] = [digitsOf(written), digitsOf(value)];
  const significant = Math.max(
    ...[a, b].map((digits) => Array.from(digits).findLastIndex((digit) => digit !== '0') + 1),
  );
  const length = significant - Number(a.includes('.'));
  return isSwap(written, value) ? length : differences(a, b).length === 1 ? length - 1 : 0;
}

const digitsOf = (value: number): string => String(Number(Math.abs(value).toPrecision(12)));

const differences = (a: string, b: string): number[] =>
  a.length === b.length ? Array.from(a).flatMap((digit, at) => (digit === b[at] ? [] : at)) : [];
