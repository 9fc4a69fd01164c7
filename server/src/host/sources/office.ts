import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { markdownOfHtml } from '../../engine/evidence/formats/extracted';
import { Refusal } from '../../engine/text/refusal';
import { MAX_SOURCE_SIZE, say, type Reading } from '../../engine/evidence/formats/reading';
import { readSheets } from '../../engine/evidence/formats/sheets';
import { sheetsOf, walk } from '../../engine/evidence/formats/workbook';
import type { Source } from '../../engine/evidence/source';
import type { TextFile } from '../../engine/text/reference';

const XML_PART = /\.(?:xml|rels)$/i;
/** How the container of XLS, DOC and password-protected files begins. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** Mammoth builds a tree of all of them, at over a kilobyte each. */
const MOST_ELEMENTS = 1_000_000;

export function readXlsx(path: string, bytes: Uint8Array): Reading<Source> {
  const parts = unpack(bytes);
  const xmlAt = (name: string) => strFromU8(parts[name] ?? new Uint8Array());
  return readSheets(path, sheetsOf(xmlAt));
}

export async function extractDocx(path: string, bytes: Uint8Array): Promise<Reading<TextFile>> {
  const parts = unpack(bytes);
  let elements = 0;
  for (const part of Object.values(parts))
    walk(strFromU8(part), () => {
      if (++elements > MOST_ELEMENTS) throw new Refusal(say.tooManyElements());
    });
  // Packed again, so that mammoth sees only what has been measured against the limits.
  const buffer = Buffer.from(zipSync(parts, { level: 0 }));
  const { default: mammoth } = await import('mammoth');
  const { value: html } = await mammoth.convertToHtml(
    { buffer },
    {
      styleMap: ["p[style-name='Title'] => h1:fresh"],
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    },
  );
  // Mammoth ends each footnote with a link back to its mark.
  return { value: { path, text: markdownOfHtml(html.replaceAll('">↑</a>', '"></a>')) }, problems: [] };
}

/** The XML in an archive. A part is never inflated beyond the size that it declares. */
function unpack(bytes: Uint8Array): Unzipped {
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte)) throw new Refusal(say.oldOffice());
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (XML_PART.test(name)) size += originalSize;
      return false;
    },
  });
  if (size > MAX_SOURCE_SIZE) throw new Refusal(say.unpacksTooLarge());
  return unzipSync(bytes, { filter: ({ name }) => XML_PART.test(name) });
}
