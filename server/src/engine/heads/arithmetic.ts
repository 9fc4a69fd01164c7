export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The log-odds that any of several things holds, each being unlikely. */
export function anyOf(logOdds: readonly number[]): number {
  const highest = Math.max(...logOdds);
  return highest + Math.log(logOdds.reduce((sum, value) => sum + Math.exp(value - highest), 0));
}

/** Of two vectors of length 1, their cosine. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let product = 0;
  for (let at = 0; at < a.length; at++) product += (a[at] as number) * (b[at] as number);
  return product;
}
