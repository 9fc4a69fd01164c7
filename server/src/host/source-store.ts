import type { Source } from '../engine/evidence/source';
import type { Content } from './files';
import { spareMemoryFor } from './heap';
import { readSource, type Reading } from './sources';

/** Sources that no draft uses are kept for the next one up to this many bytes, and then dropped together. */
const IDLE_BYTES = 4 * 2 ** 20;
/** Makes many small sources count. */
const BYTES_PER_ENTRY = 20_000;

interface Entry {
  readonly version: string;
  readonly size: number;
  readonly reading: Promise<Reading<Source>>;
}

/** Decodes each version of a source once, for all drafts that use it. */
export class SourceStore {
  private readonly entries = new Map<string, Entry>();

  load(path: string, content: Content): Promise<Reading<Source>> {
    const known = this.entries.get(path);
    if (known?.version === content.version) return known.reading;
    spareMemoryFor([...this.entries.values()].reduce((sum, { size }) => sum + size, content.size));
    const reading = content.read().then((data) => readSource(path, data));
    this.entries.set(path, { version: content.version, size: content.size, reading });
    // A failure to read may pass without the file changing.
    reading.catch(() => this.entries.delete(path));
    return reading;
  }

  /** Drops the sources that are not in use, if they take more than `allowance` bytes. */
  evict(inUse: readonly Source[], allowance = IDLE_BYTES): void {
    const used = new Set(inUse.map(({ path }) => path));
    const idle = [...this.entries].filter(([path]) => !used.has(path));
    if (idle.reduce((sum, [, { size }]) => sum + size + BYTES_PER_ENTRY, 0) <= allowance) return;
    for (const [path] of idle) this.entries.delete(path);
  }
}
