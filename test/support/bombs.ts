import { crc32, deflateRawSync, deflateSync } from 'node:zlib';
import { strFromU8, unzipSync, Zip } from 'fflate';

/** An Office file with one part's XML changed. With `declared`, the part claims to be of that size. */
export function rezipped(archive, name, change, declared) {
  const parts = unzipSync(archive);
  parts[name] = Buffer.from(change(strFromU8(parts[name])));
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [filename, data] of Object.entries(parts)) {
    const size = (filename === name && declared) || data.length;
    const entry = { filename, size, crc: crc32(data), compression: 8 };
    zip.add(entry);
    entry.ondata(null, deflateRawSync(data, { level: 1 }), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** A PDF of one page, which this stream draws. */
export function pdfDrawnBy(stream) {
  const packed = deflateSync(stream, { level: 1 });
  const opening = [
    '%PDF-1.4',
    '1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj',
    '2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj',
    '3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>endobj',
    `4 0 obj<</Length ${packed.length}/Filter/FlateDecode>>stream\n`,
  ];
  const ending = '\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF';
  return Buffer.concat([Buffer.from(opening.join('\n')), packed, Buffer.from(ending)]);
}
