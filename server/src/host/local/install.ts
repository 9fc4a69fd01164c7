import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, statfs, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { BACKBONES, type Backbone } from '../encoder/backbones';
import type { convert } from '../encoder/convert';
import { readStoredJson } from '../stored-json';
import { download, checksumOf, verify, type Transfer } from './fetch-file';
import { answersFolder, isInstalledIn, MANIFEST, modelFolder } from './installed';
import { bytesOf, inMegabytes } from './hub';
import { WorkerProcess, workerScript } from './worker-process';

const say = defineMessages('model/install', {
  noRoom: {
    en: 'There is not enough room in {folder}: installing needs {megabytes} MB for a while. Nothing was installed.',
    zh: '{folder} 的空间不足：安装过程中需要 {megabytes} MB。未安装任何内容。',
  },
  notThere: {
    en: '{folder} does not hold {path}. It should have a folder for each repository, named as on the hub.',
    zh: '{folder} 中没有 {path}。每个模型仓库应各有一个文件夹，名称与模型站上的相同。',
  },
});

/** The converted files are smaller than this share of the published ones. */
const CONVERTED_SHARE = 0.2;
const UNFINISHED = /^unfinished-(\d+)-/;
const Manifest = z.object({ version: z.literal(1), files: z.record(z.string(), z.string()) });

export interface InstallOptions {
  /** The hub or a mirror of it, or the path of a folder that holds the published files. */
  readonly from: URL | string;
  readonly signal?: AbortSignal;
  readonly onProgress?: (bytes: number, total: number, step: 'fetching' | 'converting') => void;
  readonly backbones?: readonly Backbone[];
  /** The script of the worker that converts. */
  readonly script?: string;
}

/**
 * Fetches, verifies and converts the backbones. All of that happens in a folder of this process's own, which takes the
 * model's name last, so that no failure and no other install can leave half a model. `false` if it was there already.
 */
export async function install(options: InstallOptions): Promise<boolean> {
  const { backbones = BACKBONES, from, signal } = options;
  const folder = modelFolder(backbones);
  if ((await stateOf(folder)) === 'installed') return false;
  // A backbone's published files are deleted before the next are fetched.
  const fetched = from instanceof URL ? Math.max(...backbones.map((one) => bytesOf([one]))) : 0;
  const needed = fetched + CONVERTED_SHARE * bytesOf(backbones);
  const models = dirname(folder);
  const noRoom = new Refusal(say.noRoom({ folder: models, megabytes: inMegabytes(needed) }));
  let work: string | undefined;
  try {
    await mkdir(models, { recursive: true });
    await clearAbandoned(models);
    const { bavail, bsize } = await statfs(models);
    if (bavail * bsize < needed) throw noRoom;
    work = await mkdtemp(join(models, `unfinished-${process.pid}-`));
    const made = await make(backbones, work, options);
    signal?.throwIfAborted();
    if ((await stateOf(folder)) === 'damaged') await rename(folder, join(work, 'damaged'));
    await rename(made, folder).catch((error: unknown) => {
      // Another install has finished first, with the same files.
      if (!isInstalledIn(folder)) throw error;
    });
    return true;
  } catch (error) {
    signal?.throwIfAborted();
    throw ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '') ? noRoom : error;
  } finally {
    if (work) await rm(work, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Deletes every version of the model, and the answers that it gave. `false` if there was none. */
export async function uninstall(): Promise<boolean> {
  const models = dirname(modelFolder());
  const names = (await readdir(models).catch(() => [])).filter((name) => !UNFINISHED.test(name));
  for (const name of names) {
    // First, so that what is left at any moment counts as not installed.
    await rm(join(models, name, MANIFEST), { force: true });
    await rm(join(models, name), { recursive: true, force: true });
  }
  if (existsSync(models)) await clearAbandoned(models);
  await rm(answersFolder(), { recursive: true, force: true });
  return names.length > 0;
}

/** Reads every file of the model. */
export async function stateOf(folder: string): Promise<'missing' | 'damaged' | 'installed'> {
  if (!existsSync(folder)) return 'missing';
  const manifest = await readStoredJson(join(folder, MANIFEST), Manifest);
  for (const [name, sha256] of Object.entries(manifest?.files ?? {}))
    if ((await checksumOf(join(folder, name)).catch(() => undefined)) !== sha256) return 'damaged';
  return manifest ? 'installed' : 'damaged';
}

async function make(backbones: readonly Backbone[], work: string, options: InstallOptions): Promise<string> {
  const { from, signal, onProgress, script = workerScript('convert-worker') } = options;
  const [made, fetched] = [join(work, 'model'), join(work, 'fetched')];
  const total = bytesOf(backbones);
  let done = 0;
  await mkdir(made);
  for (const backbone of backbones) {
    const published = from instanceof URL ? fetched : folderOf(backbone, from);
    await mkdir(fetched);
    for (const file of backbone.files) {
      const path = join(published, file.name);
      const transfer: Transfer = { signal, onBytes: (bytes) => onProgress?.(done + bytes, total, 'fetching') };
      const onHub = `${backbone.repository}/resolve/${backbone.revision}/${file.name}`;
      await (from instanceof URL
        ? download(new URL(onHub, from), file, path, transfer)
        : verify(path, file, path, transfer));
      done += file.bytes;
    }
    onProgress?.(done, total, 'converting');
    await convertIn(script, [backbone, published, made], signal);
    await rm(fetched, { recursive: true });
  }
  const files: Record<string, string> = {};
  for (const name of await readdir(made)) files[name] = await checksumOf(join(made, name));
  await writeFile(join(made, MANIFEST), JSON.stringify({ version: 1, files, backbones }, null, 2));
  return made;
}

async function convertIn(script: string, job: Parameters<typeof convert>, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  const worker = new WorkerProcess<typeof job, undefined>(script);
  const stop = () => worker.stop();
  signal?.addEventListener('abort', stop);
  await worker.run(job).finally(() => {
    signal?.removeEventListener('abort', stop);
    stop();
  });
}

/** Where the hub's own tools, or a `git clone`, put a repository. */
function folderOf({ repository, revision, files }: Backbone, from: string): string {
  const inHubCache = `models--${repository.replace('/', '--')}/snapshots/${revision}`;
  const folders = [repository, basename(repository), inHubCache].map((name) => join(from, name));
  const folder = folders.find((one) => existsSync(one));
  const missing = files.find(({ name }) => !folder || !existsSync(join(folder, name)));
  if (!folder || missing)
    throw new Refusal(say.notThere({ folder: from, path: join(repository, missing?.name ?? '') }));
  return folder;
}

/** An install that was killed could not clear up after itself. */
async function clearAbandoned(models: string): Promise<void> {
  for (const name of await readdir(models)) {
    const pid = UNFINISHED.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(models, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
