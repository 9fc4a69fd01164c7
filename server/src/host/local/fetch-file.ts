import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import type { BackboneFile } from '../encoder/backbones';

const say = defineMessages('model/fetch', {
  unreachable: {
    en: '{name} could not be downloaded from {host} ({cause}). Try again, use a mirror, or install from a folder.',
    zh: '无法从 {host} 下载 {name}（{cause}）。请重试、改用镜像，或从文件夹安装。',
  },
  another: {
    en: '{name} is not the file that Plumbline’s heads were trained on: its SHA-256 should be {sha256}.',
    zh: '{name} 不是训练 Plumbline 判别头时所用的文件：其 SHA-256 应为 {sha256}。',
  },
});

/** A download that breaks off goes on from where it was, this many times. */
const RESUMPTIONS = 3;

export interface Transfer {
  readonly signal?: AbortSignal;
  /** How much of the file is there. */
  readonly onBytes: (bytes: number) => void;
}

/** Downloads one file to `path`, and refuses any but the one expected. */
export async function download(url: URL, file: BackboneFile, path: string, transfer: Transfer): Promise<void> {
  for (let attempt = 0, had = 0; ; attempt++) {
    try {
      await receive(url, file, path, had, transfer);
      break;
    } catch (error) {
      if (transfer.signal?.aborted || error instanceof Refusal || isFromDisk(error)) throw error;
      const has = (await stat(path).catch(() => undefined))?.size ?? 0;
      if (has <= had || attempt === RESUMPTIONS)
        throw new Refusal(say.unreachable({ name: file.name, host: url.host, cause: causeOf(error as Error) }));
      had = has;
    }
  }
  await verify(path, file, `${url.host}${url.pathname}`, { ...transfer, onBytes: () => undefined });
}

/** Refuses a file that is not the one expected, and calls it `name`. */
export async function verify(path: string, file: BackboneFile, name: string, transfer: Transfer): Promise<void> {
  const isRight = (await stat(path)).size === file.bytes && (await checksumOf(path, transfer)) === file.sha256;
  if (!isRight) throw new Refusal(say.another({ name, sha256: file.sha256 }));
}

export async function checksumOf(path: string, { signal, onBytes }: Partial<Transfer> = {}): Promise<string> {
  const hash = createHash('sha256');
  const stream = createReadStream(path, { signal, highWaterMark: 2 ** 20 });
  for await (const chunk of stream) {
    hash.update(chunk as Buffer);
    onBytes?.(stream.bytesRead);
  }
  return hash.digest('hex');
}

async function receive(url: URL, file: BackboneFile, path: string, had: number, { signal, onBytes }: Transfer) {
  const response = await fetch(url, { signal, headers: had ? { range: `bytes=${had}-` } : {} });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  let bytes = response.status === 206 ? had : 0;
  if (!bytes) await rm(path, { force: true });
  async function* counted(body: AsyncIterable<Uint8Array>) {
    for await (const chunk of body) {
      yield chunk;
      // A longer file is a wrong one, and must not fill the disk.
      if ((bytes += chunk.length) > file.bytes) return;
      onBytes(bytes);
    }
  }
  await pipeline(counted(response.body as AsyncIterable<Uint8Array>), createWriteStream(path, { flags: 'a' }));
}

/** `fetch` wraps the network's errors, so a bare system call is the disk's. */
const isFromDisk = (error: unknown) => (error as NodeJS.ErrnoException).syscall !== undefined;

const causeOf = ({ cause, message }: Error): string =>
  (cause as NodeJS.ErrnoException | undefined)?.code ?? (cause instanceof Error ? cause.message : message);
