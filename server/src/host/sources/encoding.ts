import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and Excel write on English and Chinese systems. A shorter list makes short files safer to tell apart. */
const WRITTEN = ['utf-8', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp1252'];
const READ = ['ascii', 'utf-16', ...WRITTEN];

/** `undefined` for bytes that are not text. A byte-order mark is kept. The encoding is told from `sample`. */
export function decode(bytes: Uint8Array, sample = bytes): string | undefined {
  const { encoding } = chardet.detect(sample, {
    includeEncodings: READ,
    maxBytes: sample.length + 1,
    compatNames: false,
  });
  // The library finds no encoding for a log full of colour codes, which unlike binary data has no zero bytes.
  if (!encoding && bytes.includes(0)) return undefined;
  const ordered = encoding === 'utf-16' ? (bytes[0] === 0xfe ? 'utf-16-be' : 'utf-16-le') : encoding;
  return iconv.decode(bytes, !ordered || ordered === 'ascii' ? 'utf-8' : ordered, { stripBOM: false });
}

/** `text` in the encoding of `original`, or `undefined` if that would change or lose any other character. */
export function encode(original: Uint8Array, text: string): Uint8Array | undefined {
  const before = decode(original) ?? '';
  const encoding = WRITTEN.find((name) => Buffer.compare(iconv.encode(before, name), original) === 0);
  const bytes = encoding ? iconv.encode(text, encoding) : undefined;
  return bytes && decode(bytes) === text ? bytes : undefined;
}
