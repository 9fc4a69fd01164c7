import { createHash } from 'node:crypto';

/** In hexadecimal: all 64 digits, or the first few. */
export const sha256Of = (content: string | Uint8Array, digits?: number): string =>
  createHash('sha256').update(content).digest('hex').slice(0, digits);
