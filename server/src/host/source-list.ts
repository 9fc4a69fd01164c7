import { basename, isAbsolute } from 'node:path';
import type { WebRecord } from '../../../shared/src/web';
import type { Problem } from '../engine/documents/document';
import type { DeclaredSource } from '../engine/evidence/evidence';
import type { LookedUp } from '../engine/evidence/web/looked-up';
import { urlOf } from '../engine/text/web/addresses';
import { defineMessages } from '../engine/text/message';
import { contentOf, type Content, type Files } from './files';
import { bytesAllowed, overLimit } from './limits';
import { type Locator, type Scope } from './locator';
import { problemAt, type Origin } from '../engine/documents/problem';
import { isUrl, portablePath, realPathOf } from './paths';
import { Refusal } from '../engine/text/refusal';
import { reasonOf } from './refusal';
import type { SourceStore } from './source-store';
import { isExtracted } from './sources';
import { remarkOn } from './web/declared-page';
import type { WebSnapshots } from './web/snapshots';

const say = defineMessages('input/source', {
  about: { en: '{name}: {remark}', zh: '{name}：{remark}' },
  itself: { en: 'A draft cannot be its own source.', zh: '文稿不能以自身作为来源。' },
});

/** A path, folder, glob or URL, or with `text` the name of a source that is no file. */
export interface SourceRequest extends Origin {
  readonly name: string;
  readonly text?: string;
  readonly scope: Scope;
}

interface Found {
  readonly path: string;
  readonly name: string;
  readonly content?: Content;
}

/** Loads one draft's sources in declared order. One that cannot be read keeps its place, so that `[n]` stays the nth. */
export class SourceList {
  readonly declared: DeclaredSource[] = [];
  readonly cited = new Map<string, LookedUp>();
  readonly problems: Problem[] = [];
  isComplete = true;
  private readonly seen = new Set<string>();
  private bytesLeft = bytesAllowed('sources');

  constructor(
    private readonly draft: string,
    private readonly files: Files,
    private readonly store: SourceStore,
    private readonly locator: Locator,
    private readonly snapshots: WebSnapshots,
  ) {}

  async add(request: SourceRequest): Promise<void> {
    const { name } = request;
    const found = isUrl(name) ? [await this.findPage(request)] : await this.find(request);
    const bytes = found.reduce((sum, { path, content }) => sum + (isExtracted(path) ? 0 : (content?.size ?? 0)), 0);
    if (bytes > this.bytesLeft) {
      this.skip(name, problemAt(request, 'input/limit', overLimit('sources', name)));
      return;
    }
    this.bytesLeft -= bytes;
    for (const file of found) await this.load(file, request);
  }

  /** A cited page that cannot be read, or would pass the limit, leaves its sentences unchecked. */
  async addCited(record: WebRecord): Promise<void> {
    const { path, content } = (await this.snapshotOf(record).catch(() => undefined)) ?? {};
    const fits = path && content && content.size <= this.bytesLeft;
    const reading = fits ? await this.store.load(path, content).catch(() => undefined) : undefined;
    if (fits) this.bytesLeft -= content.size;
    this.cited.set(record.address, { record, source: reading?.value });
  }

  private async findPage(request: SourceRequest): Promise<Found> {
    const { name } = request;
    const record = await this.snapshots.recordOf(urlOf(name) ?? name);
    const snapshot = record && (await this.snapshotOf(record).catch(() => undefined));
    const remark = remarkOn(name, record?.page && !snapshot ? undefined : record);
    if (remark) this.problems.push(problemAt(request, ...remark));
    if (record?.page?.isShell) this.isComplete = false;
    return { path: name, name, ...snapshot };
  }

  private async snapshotOf({ page }: WebRecord): Promise<Omit<Found, 'name'> | undefined> {
    const path = page && (await this.snapshots.pathOf(page));
    return path ? { path, content: await this.files.find(path) } : undefined;
  }

  private async find(request: SourceRequest): Promise<Found[]> {
    const { name, text, scope } = request;
    if (text !== undefined) return [{ path: name, name, content: contentOf(text) }];
    const paths = await this.locator.expand(name, scope).catch((error: unknown) => this.report(error, name, request));
    if (!paths) return [{ path: name, name }];

    const found: Found[] = [];
    const draft = await realPathOf(this.draft);
    for (const path of paths) {
      const shown =
        isAbsolute(path) && basename(path) !== basename(name) ? portablePath(scope.folders[0] ?? '', path) : name;
      // A name of its own in the front matter has a number, so it is never dropped as a repeat.
      const isNumbered = request.span !== undefined && paths.length === 1;
      try {
        const real = await this.locator.admit(path, shown, scope);
        if (real === draft && isNumbered) throw new Refusal(say.itself());
        if (real === draft || (this.seen.has(real) && !isNumbered)) continue;
        this.seen.add(real);
        found.push({ path, name: shown, content: await this.files.find(this.files.buffers.has(real) ? real : path) });
      } catch (error) {
        this.report(error, shown, request);
        found.push({ path, name: shown });
      }
    }
    return found;
  }

  private async load({ path, name, content }: Found, origin: Origin): Promise<void> {
    const reading =
      content && (await this.store.load(path, content).catch((error: unknown) => this.report(error, name, origin)));
    const { value: source, problems = [], notes = [] } = reading ?? {};
    for (const remark of [...problems, ...notes]) {
      const severity = problems.includes(remark) ? 'error' : 'info';
      this.problems.push(problemAt(origin, 'input/source', say.about({ name, remark }), severity));
    }
    if (!source) {
      this.skip(name);
      return;
    }
    const extracted = isExtracted(path) ? Buffer.byteLength(source.text) : 0;
    if (extracted > this.bytesLeft) {
      this.skip(name, problemAt(origin, 'input/limit', overLimit('sources', name)));
      return;
    }
    this.bytesLeft -= extracted;
    this.declared.push({ name, source });
    if (problems.length) this.isComplete = false;
  }

  private report(error: unknown, name: string, origin: Origin): undefined {
    this.problems.push(problemAt(origin, 'input/source', reasonOf(error, name)));
  }

  private skip(name: string, ...problems: Problem[]): void {
    this.declared.push({ name });
    this.problems.push(...problems);
    this.isComplete = false;
  }
}
