/** The values as whole numbers up to `limit` either way, and what to multiply those by. */
export function quantise(values: Float32Array, limit: number): { levels: Int8Array; scale: number } {
  let largest = Number.EPSILON;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  const levels = new Int8Array(values.length);
  for (let at = 0; at < values.length; at++) levels[at] = Math.round(((values[at] as number) * limit) / largest);
  return { levels, scale: largest / limit };
}
