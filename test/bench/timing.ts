export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** A row of the table. Both sides take turns in each round, so that the load on the machine falls on both alike. */
export async function compare({ label, atLeast, warmUps, rounds, round }) {
  const times = [];
  for (let index = 0; index < warmUps + rounds; index++) times.push(await round());
  const [ours, peer] = ['ours', 'peer'].map((side) => median(times.slice(warmUps).map((time) => time[side])));
  const ratio = peer / ours;
  const [target, isMet] = [`≥ ${atLeast}×`, ratio >= atLeast];
  return { label, ours: `${ours.toFixed(1)} ms`, peer: `${peer.toFixed(1)} ms`, ratio, target, isMet };
}
