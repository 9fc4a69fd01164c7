import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { defineMessages, type Message } from '../engine/text/message';
import type { TextFile } from '../engine/text/reference';
import { bytesAllowed, overLimit, type Limit } from './limits';
import { Refusal } from '../engine/text/refusal';
import { isMissing } from './refusal';
import { isExtracted, readText } from './sources';

const say = defineMessages('file', {
  irregular: { en: '{name} is not a regular file.', zh: '{name} 不是普通文件。' },
  noText: { en: '{name} has no text.', zh: '{name} 中没有文字。' },
});

/** A file's content, found but not yet read. */
export interface Content {
  readonly size: number;
  /** Equal as long as the content is. */
  readonly version: string;
  read(): Promise<Uint8Array | string>;
}

export interface FileText {
  readonly file: TextFile;
  /** What the text lacks, such as scanned pages. */
  readonly gaps: readonly Message[];
}

/** The disk, under the editor's unsaved buffers. */
export class Files {
  readonly buffers = new Map<string, string>();

  /** What an editor shows of a PDF or DOCX is only a copy of its text. */
  bufferOf(path: string): string | undefined {
    return isExtracted(path) ? undefined : this.buffers.get(path);
  }

  async find(path: string): Promise<Content> {
    const text = this.bufferOf(path);
    if (text !== undefined) return contentOf(text);
    const status = await stat(path);
    if (!status.isFile()) throw new Refusal(say.irregular({ name: basename(path) }));
    return { size: status.size, version: [status.ino, status.size, status.ctimeMs].join(), read: () => readFile(path) };
  }

  /** Throws when there is no text to be had. A file over `limit` is refused unread, in the name of `named`. */
  async read(path: string, limit: Limit, named = limit): Promise<FileText> {
    const content = await this.find(path);
    // A PDF's size says little about its text.
    if (content.size > bytesAllowed(isExtracted(path) ? 'transcript' : limit)) {
      throw new Refusal(overLimit(named, basename(path)));
    }
    const data = await content.read();
    return typeof data === 'string' ? { file: { path, text: data }, gaps: [] } : decode(path, data);
  }

  /** For settings files, which need not exist. */
  async readOptional(path: string, limit: Limit = 'draft'): Promise<TextFile | undefined> {
    try {
      return (await this.read(path, limit)).file;
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  async exists(path: string): Promise<boolean> {
    return this.buffers.has(path) || (await stat(path).then(Boolean, () => false));
  }
}

export const contentOf = (text: string): Content => ({
  size: Buffer.byteLength(text),
  version: text,
  read: () => Promise.resolve(text),
});

/** Throws when there is no text to be had. An empty file is no fault in a draft, as it is in a source. */
export async function decode(path: string, bytes: Uint8Array): Promise<FileText> {
  if (!bytes.length && !isExtracted(path)) return { file: { path, text: '' }, gaps: [] };
  const { value, problems, notes = [] } = await readText(path, bytes);
  if (!value) throw new Refusal(problems[0] ?? say.noText({ name: basename(path) }));
  return { file: value, gaps: [...problems, ...notes] };
}

/** Keeps the file's mode and owner, and writes through a link. */
export async function writeAtomically(path: string, content: string | Buffer): Promise<void> {
  const { default: write } = await import('write-file-atomic');
  await write(path, content);
}

/**
 * For the user's own files. An atomic write would part a file from its hard links, so such a file is written in place,
 * with a copy of its old bytes beside it until that is done.
 */
export async function writeKeepingLinks(path: string, content: string | Buffer): Promise<void> {
  const { nlink = 1, mode } = (await stat(path).catch(() => undefined)) ?? {};
  if (nlink < 2) return writeAtomically(path, content);
  const copy = `${path}.before-plumbline`;
  await writeFile(copy, await readFile(path), { flag: 'wx', mode, flush: true });
  await writeFile(path, content, { flush: true });
  await rm(copy);
}
