import { setFlagsFromString } from 'node:v8';

const LARGE_BYTES = 2 * 2 ** 20;
let growth = Infinity;

export function spareMemoryFor(bytes: number): void {
  if (bytes >= LARGE_BYTES) limitHeapGrowth(8);
}

/** V8 lets the heap grow to several times what is in use before it collects. Less growth costs more time. */
export function limitHeapGrowth(percent: number): void {
  if (percent >= growth) return;
  growth = percent;
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}
