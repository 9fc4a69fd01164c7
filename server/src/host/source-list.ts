import { basename, isAbsolute } from 'node:path';
import type { Problem } from '../engine/documents/document';
import type { DeclaredSource } from '../engine/evidence/evidence';
import { defineMessages } from '../engine/text/message';
import { contentOf, type Content, type Files } from './files';
import { bytesAllowed, overLimit } from './limits';
import { realPathOf, type Locator, type Scope } from './locator';
import { problemAt, type Origin } from './origin';
import { isUrl, portablePath } from './paths';
import { Refusal } from '../engine/text/refusal';
import { reasonOf } from './refusal';
import type { SourceStore } from './source-store';
import { isExtracted } from './sources';

const say = defineMessages('input/source', {
  notFetched: {
    en: '{name} has not been fetched, so claims that may rest on it are not checked.',
    zh: '尚未获取 {name}，可能依据它的陈述未作检查。',
  },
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
  readonly problems: Problem[] = [];
  isComplete = true;
  private readonly seen = new Set<string>();
  private bytesLeft = bytesAllowed('sources');

  constructor(
    private readonly draft: string,
    private readonly files: Files,
    private readonly store: SourceStore,
    private readonly locator: Locator,
  ) {}

  async add(request: SourceRequest): Promise<void> {
    const { name } = request;
    if (isUrl(name)) {
      this.skip(name, problemAt(request, 'input/unfetched', say.notFetched({ name }), 'info'));
      return;
    }
    const found = await this.find(request);
    const bytes = found.reduce((sum, { path, content }) => sum + (isExtracted(path) ? 0 : (content?.size ?? 0)), 0);
    if (bytes > this.bytesLeft) {
      this.skip(name, problemAt(request, 'input/limit', overLimit('sources', name)));
      return;
    }
    this.bytesLeft -= bytes;
    for (const file of found) await this.load(file, request);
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
