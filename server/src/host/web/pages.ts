import { extname } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import { blocksOf, cellTexts } from '../../engine/evidence/formats/html-blocks';
import { isHomePage, isLoginPage } from '../../engine/text/web/addresses';
import { WebFailure, type Answer, type WebClient } from './client';
import type { Page } from './snapshots';

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const EXTENSIONS = new Map([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['application/pdf', 'pdf'],
  ['text/markdown', 'md'],
  ['text/csv', 'csv'],
  ['text/tab-separated-values', 'tsv'],
  ['application/json', 'json'],
  ['application/yaml', 'yaml'],
  [`${OFFICE}.wordprocessingml.document`, 'docx'],
  [`${OFFICE}.spreadsheetml.sheet`, 'xlsx'],
  ['text/plain', 'txt'],
]);
/** Servers give these for any file, so its name says more. */
const VAGUE_TYPES = ['', 'text/plain', 'application/octet-stream', 'binary/octet-stream', 'application/vnd.ms-excel'];
const BINARY = ['pdf', 'docx', 'xlsx'];
const GONE = [404, 410];
/** A page with scripts and less text than this is a frame, a paywall or a robot check. */
const SHELL_TEXT = 600;
const SCRIPT = /<script\b/i;

/** With neither field, the URL is alive but holds no text that can be read, as a picture does. */
export interface PageAnswer {
  readonly page?: Page;
  readonly goneStatus?: number;
}

/** Throws a WebFailure unless the answer shows whether the page exists. */
export async function fetchPage(client: WebClient, url: string, isUsers?: boolean): Promise<PageAnswer> {
  const accept = 'text/html,application/pdf;q=0.9,*/*;q=0.8';
  const answer = await client.get(url, { accept, isUsers, wants: (type) => !!extensionOf(type, url) });
  if (isLoginPage(answer.url) && !isLoginPage(url)) throw new WebFailure('login');
  if (GONE.includes(answer.status)) return { goneStatus: answer.status };
  // Robot checks also answer with a success other than 200.
  if (answer.status !== 200) throw new WebFailure('status', answer.status);
  const isSameSite = new URL(answer.url).host === new URL(url).host;
  if (isSameSite && isHomePage(answer.url) && !isHomePage(url)) throw new WebFailure('moved', answer.url);
  return { page: pageOf(answer, extensionOf(answer.type, url)) };
}

function extensionOf(type: string, url: string): string | undefined {
  const named = extname(new URL(url).pathname).slice(1).toLowerCase();
  return VAGUE_TYPES.includes(type) && [...EXTENSIONS.values()].includes(named) ? named : EXTENSIONS.get(type);
}

/** A header's charset is lost with the answer, so such text is kept as UTF-8. Other files are kept as they came. */
function pageOf({ body, charset }: Answer, extension?: string): Page | undefined {
  if (!body || !extension) return undefined;
  const isLabelled = charset && !BINARY.includes(extension);
  const content = isLabelled
    ? decodeBuffer(body, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' })
    : body;
  return { content, extension, isShell: (extension === 'html' && isShell(String(content))) || undefined };
}

function isShell(html: string): boolean {
  if (!SCRIPT.test(html)) return false;
  try {
    const texts = blocksOf(html).flatMap((block) => ('words' in block ? block.words.text : cellTexts(block).flat()));
    return Buffer.byteLength(texts.join('')) < SHELL_TEXT;
  } catch {
    // The check that reads the snapshot says what is wrong with it.
    return true;
  }
}
