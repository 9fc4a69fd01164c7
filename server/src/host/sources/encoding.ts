import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and Excel write on English and Chinese systems. A shorter list makes short files safer to tell apart. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp1252'];

/** `undefined` for bytes that are not text. A byte-order mark is kept. */
export function decode(bytes: Uint8Array): string | undefined {
  const encoding = encodingOf(bytes);
  return encoding && iconv.decode(bytes, encoding, { stripBOM: false });
}

/** `text` in the encoding of `original`, or `undefined` if that would change or lose any other character. */
export function encode(original: Uint8Array, text: string): Uint8Array | undefined {
  const before = decode(original);
  const encoding = encodingOf(original);
  if (before === undefined || !encoding) return undefined;
  // The name "utf-16" leaves the byte order open.
  const exact = (encoding === 'utf-16' ? ['utf-16le', 'utf-16be'] : [encoding]).find(
    (name) => Buffer.compare(iconv.encode(before, name), original) === 0,
  );
  const bytes = exact ? iconv.encode(text, exact) : undefined;
  return bytes && decode(bytes) === text ? bytes : undefined;
}

function encodingOf(bytes: Uint8Array): string | undefined {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  return encoding?.replace('-sig', '');
}
