import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and Excel write on English and Chinese systems. A shorter list makes short files safer to tell apart. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'cp1252'];
const [ESCAPE, SPACE] = [0x1b, 0x20];

/** `undefined` for bytes that are not text. A byte-order mark is kept. The encoding is told from `sample`. */
export function decode(bytes: Uint8Array, sample = bytes): string | undefined {
  const encoding = encodingOf(sample);
  return encoding && iconv.decode(bytes, encoding, { stripBOM: false });
}

/** `text` in the encoding of `original`, or `undefined` if that would change or lose any other character. */
export function encode(original: Uint8Array, text: string): Uint8Array | undefined {
  const encoding = encodingOf(original);
  if (!encoding || Buffer.compare(iconv.encode(decode(original) ?? '', encoding), original) !== 0) return undefined;
  const bytes = iconv.encode(text, encoding);
  return decode(bytes) === text ? bytes : undefined;
}

function encodingOf(bytes: Uint8Array): string | undefined {
  // The library takes the control character that starts a log's colour codes for a sign of binary data.
  const plain = bytes.includes(ESCAPE) ? bytes.map((byte) => (byte === ESCAPE ? SPACE : byte)) : bytes;
  const { encoding } = chardet.detect(plain, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  // The libraries name encodings differently: iconv needs the byte order in the name, to add no mark of its own.
  if (encoding === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return encoding?.replace(/ascii|utf-8-sig/, 'utf-8');
}
