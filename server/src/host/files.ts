import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { defineMessages, type Message } from '../engine/text/message';
import type { TextFile } from '../engine/text/reference';
import { bytesAllowed, overLimit, type Limit } from './limits';
import { isExtracted } from './paths';
import { isMissing, Refusal } from './refusal';
import { readText } from './sources';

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

  async find(path: string): Promise<Content> {
    const text = this.buffers.get(path);
    if (text !== undefined && !isExtracted(path)) return contentOf(text);
    const status = await stat(path);
    if (!status.isFile()) throw new Refusal(say.irregular({ name: basename(path) }));
    return { size: status.size, version: [status.ino, status.size, status.ctimeMs].join(), read: () => readFile(path) };
  }

  /** Throws when there is no text to be had. */
  async read(path: string, limit: Limit): Promise<FileText> {
    const content = await this.find(path);
    // A PDF's size says little about its text.
    if (content.size > bytesAllowed(isExtracted(path) ? 'transcript' : limit)) {
      throw new Refusal(overLimit(limit, basename(path)));
    }
    const data = await content.read();
    if (typeof data === 'string' || !data.length) return { file: { path, text: data.toString() }, gaps: [] };
    const { value, problems } = await readText(path, data);
    if (!value) throw new Refusal(problems[0] ?? say.noText({ name: basename(path) }));
    return { file: value, gaps: problems };
  }

  /** For settings files, which need not exist. */
  async readOptional(path: string): Promise<TextFile | undefined> {
    try {
      return (await this.read(path, 'draft')).file;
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
