import { inflateSync } from 'node:zlib';
import { MAX_SOURCE_SIZE } from '../../engine/evidence/formats/reading';

/** Deflate packs at most about a thousand bytes into one, so a shorter stream cannot pass the limit. */
const LEAST_BYTES = MAX_SOURCE_SIZE / 1100;
const DICTIONARY_BYTES = 2000;
/** These are never unpacked for their text. */
const NO_TEXT = /\/Subtype\s*\/Image\b|\/EmbeddedFile\b/;

/** PDF.js unpacks a page's stream whole and without limit, so each is tried against the limit first. */
export function hasOversizedStream(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = file.indexOf('stream'); at >= 0;) {
    const found = file.indexOf('endstream', at);
    const end = found < 0 ? file.length : found;
    if (end - at > LEAST_BYTES) {
      const before = file.toString('latin1', Math.max(0, at - DICTIONARY_BYTES), at);
      const isRead = !NO_TEXT.test(before.slice(before.lastIndexOf('obj') + 1));
      if (isRead && inflatesTooFar(file.subarray(file.indexOf('\n', at) + 1, end))) return true;
    }
    at = file.indexOf('stream', end + 'endstream'.length);
  }
  return false;
}

function inflatesTooFar(stream: Buffer): boolean {
  try {
    inflateSync(stream, { maxOutputLength: MAX_SOURCE_SIZE });
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
  }
}
