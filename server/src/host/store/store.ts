import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type * as z from 'zod';
import { defineMessages } from '../../engine/text/message';
import { writeAtomically } from '../files';
import { isInside, portablePath, realPathOf } from '../paths';
import { Refusal } from '../../engine/text/refusal';
import { isMissing } from '../refusal';
import { readStoredJson } from '../stored-json';

const say = defineMessages('store', {
  outside: {
    en: '{path} would lie outside .plumbline/{zone}/, so it was refused. If a link leads out of that folder, remove the link.',
    zh: '{path} 位于 .plumbline/{zone}/ 之外，已拒绝。若该文件夹中有指向外部的链接，请将其移除。',
  },
});

export const ZONES = ['reports', 'archive', 'snapshots', 'learning', 'exports'] as const;
export type Zone = (typeof ZONES)[number];

const FOLDER = '.plumbline';
const TRASH = 'trash';
const IGNORE_ALL = '# This folder holds copies of your text, so git leaves it out.\n*\n';

/** The one writer of `.plumbline/`. It writes atomically, never outside a zone, and deletes nothing. */
export class Store {
  readonly folder: string;

  constructor(private readonly root: string) {
    this.folder = join(root, FOLDER);
  }

  /** Returns the file's path. Throws a Refusal for a name that leaves the zone. */
  async write(zone: Zone, name: string, content: string | Buffer): Promise<string> {
    const path = await this.prepare(zone, name);
    await writeAtomically(path, content);
    return path;
  }

  /** `undefined` for a file that is missing, damaged or outside the zone. */
  async readJson<T>(zone: Zone, name: string, schema: z.ZodType<T>): Promise<T | undefined> {
    const path = await this.pathOf(zone, name).catch(() => undefined);
    return path ? readStoredJson(path, schema) : undefined;
  }

  async rename(zone: Zone, from: string, to: string): Promise<void> {
    await rename(await this.pathOf(zone, from), await this.prepare(zone, to));
  }

  /** Throws a Refusal unless the name lies in the zone, links resolved. */
  async pathOf(zone: Zone | typeof TRASH, name: string): Promise<string> {
    const path = resolve(this.folder, zone, name);
    const home = join(await realPathOf(this.root), FOLDER, zone);
    if (!isInside(home, await realPathOf(path))) throw new Refusal(say.outside({ path, zone }));
    return path;
  }

  /** The names of the files in a zone, or in one of its folders, in order. */
  async list(zone: Zone, folder = '.'): Promise<string[]> {
    const options = { recursive: true, withFileTypes: true } as const;
    const entries = await readdir(await this.pathOf(zone, folder), options).catch((error: unknown) => {
      if (isMissing(error)) return [];
      throw error;
    });
    return entries
      .filter((entry) => !entry.isDirectory())
      .map(({ parentPath, name }) => portablePath(join(this.folder, zone), join(parentPath, name)))
      .sort();
  }

  /** Moves a whole zone into a folder of the trash, in one step. Returns where it went. */
  async trash(zone: Zone, batch: string): Promise<string> {
    const to = await this.prepare(TRASH, join(batch, zone));
    await rename(await this.pathOf(zone, '.'), to);
    return to;
  }

  private async prepare(zone: Zone | typeof TRASH, name: string): Promise<string> {
    const path = await this.pathOf(zone, name);
    if (path === join(this.folder, zone)) throw new Refusal(say.outside({ path, zone }));
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(join(this.folder, '.gitignore'), IGNORE_ALL, { flag: 'wx' }).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    });
    return path;
  }
}
