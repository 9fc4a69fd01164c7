import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { sha256Of } from '../../engine/text/hash';
import { isMissing } from '../refusal';
import type { Store } from './store';

const Entry = z.object({
  version: z.literal(1),
  run: z.string(),
  revision: z.int(),
  /** From the workspace root. */
  document: z.string(),
  verdict: z.string(),
  /** The SHA-256 of each file, by its name in the archive. */
  files: z.record(z.string(), z.string()),
});
export type Entry = z.infer<typeof Entry>;

interface Damage {
  readonly kind: 'altered' | 'missing' | 'unregistered' | 'unreadable';
  /** In the archive. */
  readonly name: string;
}

export interface Audit {
  readonly entries: number;
  readonly files: number;
  readonly damage: readonly Damage[];
  /** Runs that were stopped while they were being archived, or still are being. They gave no verdict. */
  readonly unfinished: readonly string[];
}

const REGISTER = 'register';
const DONE = '.json';
const PENDING = '.pending';
const REVISION_DIGITS = 4;

/**
 * Files that never change, and the register of their hashes. The register is a folder with one file for each entry, so runs
 * need no lock, and an entry is whole or absent whenever a process is killed.
 */
export class Archive {
  constructor(private readonly store: Store) {}

  /** The entry is pending while its files are written, and one rename puts it into the register. */
  async add(about: Omit<Entry, 'version' | 'files'>, contents: Readonly<Record<string, string | Buffer>>) {
    const revision = `${String(about.revision).padStart(REVISION_DIGITS, '0')}-${randomBytes(2).toString('hex')}`;
    const named = Object.entries(contents).map(
      ([name, content]) => [`${about.run}/${revision}/${name}`, content] as const,
    );
    const files = Object.fromEntries(named.map(([name, content]) => [name, sha256Of(content)]));
    const entry = `${REGISTER}/${about.run}.${revision}`;
    await this.store.write('archive', entry + PENDING, `${JSON.stringify({ version: 1, ...about, files }, null, 2)}\n`);
    await Promise.all(named.map(([name, content]) => this.store.write('archive', name, content)));
    await this.store.rename('archive', entry + PENDING, entry + DONE);
  }

  /** The newest entry that passes a test. */
  async last(test: (entry: Entry) => boolean): Promise<Entry | undefined> {
    for (const name of (await this.store.list('archive', REGISTER)).reverse()) {
      const entry = name.endsWith(DONE) ? await this.entryAt(name) : undefined;
      if (entry && test(entry)) return entry;
    }
    return undefined;
  }

  /** A file of an entry, unless it is damaged. */
  async read({ files }: Entry, fileName: string): Promise<string | undefined> {
    const name = Object.keys(files).find((known) => known.endsWith(`/${fileName}`));
    const bytes = name === undefined ? undefined : await this.bytesOf(name).catch(() => undefined);
    return name && bytes && sha256Of(bytes) === files[name] ? bytes.toString() : undefined;
  }

  /** Holds every file against the register, and the register against the files. */
  async verify(): Promise<Audit> {
    const names = await this.store.list('archive');
    const register = names.filter((name) => name.startsWith(`${REGISTER}/`));
    const entries = register.filter((name) => name.endsWith(DONE));
    const damage: Damage[] = [];
    const registered = new Set<string>();
    for (const name of entries) {
      const entry = await this.entryAt(name);
      if (!entry) damage.push({ kind: 'unreadable', name });
      for (const [file, hash] of Object.entries(entry?.files ?? {})) {
        registered.add(file);
        const kind = await this.bytesOf(file).then(
          (bytes) => (sha256Of(bytes) === hash ? undefined : 'altered'),
          (error: unknown) => (isMissing(error) ? 'missing' : 'unreadable'),
        );
        if (kind) damage.push({ kind, name: file });
      }
    }
    const unfinished = register
      .filter((name) => name.endsWith(PENDING))
      .map((name) => name.slice(REGISTER.length + 1, -PENDING.length).replace('.', '/'));
    const isAccountedFor = (name: string) =>
      registered.has(name) || name.startsWith(`${REGISTER}/`) || unfinished.some((folder) => name.startsWith(folder));
    const strays = names.filter((name) => !isAccountedFor(name) && !isLitter(name));
    damage.push(...strays.map((name) => ({ kind: 'unregistered', name }) as const));
    return { entries: entries.length, files: registered.size, damage, unfinished };
  }

  private async bytesOf(name: string): Promise<Buffer> {
    return readFile(await this.store.pathOf('archive', name));
  }

  private entryAt(name: string): Promise<Entry | undefined> {
    return this.store.readJson('archive', name, Entry);
  }
}

/** What a file manager leaves in a folder that it has shown. */
const isLitter = (name: string) => ['.DS_Store', 'Thumbs.db', 'desktop.ini'].some((litter) => name.endsWith(litter));
