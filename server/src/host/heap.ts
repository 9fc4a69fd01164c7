import { setFlagsFromString } from 'node:v8';

const LARGE_BYTES = 2 * 2 ** 20;
let isSparing = false;

/** V8 lets the heap grow to several times what is in use before it collects. With large input, it is told not to. */
export function spareMemoryFor(bytes: number): void {
  if (isSparing || bytes < LARGE_BYTES) return;
  isSparing = true;
  setFlagsFromString('--heap-growing-percent=8');
}
