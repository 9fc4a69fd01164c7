import { fileURLToPath } from 'node:url';
import { getDocumentProxy } from 'unpdf';
import { textOfPdf } from '../../engine/evidence/formats/pdf';
import type { Page, Run } from '../../engine/evidence/formats/pdf-rows';
import { Refusal } from '../../engine/text/refusal';
import { MAX_SOURCE_SIZE, say, type Reading } from '../../engine/evidence/formats/reading';
import type { TextFile } from '../../engine/text/reference';
import { hasOversizedStream } from './pdf-streams';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

/** Chinese PDFs that do not embed their fonts have no text without these. The build puts them beside the bundle. */
const CHARACTER_MAPS = `${fileURLToPath(new URL('cmaps', import.meta.url))}/`;

export async function extractPdf(path: string, bytes: Uint8Array): Promise<Reading<TextFile>> {
  if (hasOversizedStream(bytes)) throw new Refusal(say.unpacksTooLarge());
  const pdf = await open(bytes);
  try {
    const pages: Page[] = [];
    let size = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await readPage(pdf, number);
      size += page.runs.reduce((sum, { text }) => sum + text.length, 0);
      if (size > MAX_SOURCE_SIZE) throw new Refusal(say.unpacksTooLarge());
      pages.push(page);
    }
    return textOfPdf(path, pages);
  } finally {
    await pdf.destroy();
  }
}

async function open(bytes: Uint8Array): Promise<Pdf> {
  try {
    // PDF.js takes the bytes away from their owner, and would print its warnings into our output.
    return await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      isEvalSupported: false,
      cMapUrl: CHARACTER_MAPS,
      cMapPacked: true,
    });
  } catch (error) {
    throw error instanceof Error && error.name === 'PasswordException' ? new Refusal(say.password()) : error;
  }
}

async function readPage(pdf: Pdf, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const runs = items.flatMap((item): Run | [] => {
    if (!('str' in item)) return [];
    const [, , c, d, x, baseline] = item.transform as Matrix;
    const [left = 0, y = 0] = viewport.convertToViewportPoint(x, baseline) as number[];
    return { text: item.str, left, right: left + item.width, y, size: Math.hypot(c, d) || 1 };
  });
  page.cleanup();
  return { height: viewport.height, runs };
}
