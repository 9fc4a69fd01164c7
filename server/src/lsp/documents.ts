import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import type { TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Result } from '../engine/scoring/checker';
import { defineMessages, type Message } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { reasonOf } from '../host/refusal';
import type { Pace } from '../host/session';
import type { Workspace } from '../host/workspace';
import { isCheckable, pathOf } from './uris';

const say = defineMessages('document', {
  unchecked: { en: 'Plumbline does not check this file.', zh: 'Plumbline 不检查此文件。' },
});

/** What came of a check. With neither field, the file is none of our kinds. */
export interface Outcome {
  readonly result?: Result;
  /** Why the file could not be checked. */
  readonly failure?: Message;
}

export interface OpenDocument {
  readonly uri: string;
  /** What the workspace calls it. */
  readonly path: string;
  readonly text: TextDocument;
}

interface Entry extends OpenDocument {
  /** Dropped as soon as anything that the check read has changed. */
  outcome?: Promise<Outcome>;
}

interface Events {
  opened: [OpenDocument];
  /** `isEdited` when its own text changed, which the client knows already. */
  stale: [OpenDocument, isEdited: boolean];
  checked: [OpenDocument, Outcome];
  closed: [OpenDocument];
}

export async function outcomeOf(workspace: Workspace, path: string, pace: Pace): Promise<Outcome> {
  try {
    return { result: await workspace.check(path, undefined, pace) };
  } catch (error) {
    return { failure: reasonOf(error, basename(path)) };
  }
}

/** For a command that cannot do without one. Throws a Refusal that says why there is none. */
export function resultOf({ result, failure }: Outcome): Result {
  if (!result) throw new Refusal(failure ?? say.unchecked());
  return result;
}

/** The client's open documents. Each is checked when first asked about, and not again until something changes. */
export class OpenDocuments extends EventEmitter<Events> {
  private readonly byUri = new Map<string, Entry>();
  private readonly byPath = new Map<string, Entry>();

  constructor(private readonly workspace: Workspace) {
    super();
  }

  get all(): OpenDocument[] {
    return [...this.byUri.values()];
  }

  get(uri: string): OpenDocument | undefined {
    return this.byUri.get(uri);
  }

  at(path: string): OpenDocument | undefined {
    return this.byPath.get(path);
  }

  /** Never stale: if something changes during the check, it answers with a newer one. */
  async outcome(uri: string): Promise<Outcome> {
    const entry = this.byUri.get(uri);
    if (!entry || !isCheckable(entry.path, entry.text.languageId)) return {};
    const isNew = !entry.outcome;
    const pending = (entry.outcome ??= outcomeOf(this.workspace, entry.path, { isTyping: true }));
    const outcome = await pending;
    if (entry.outcome !== pending) return this.outcome(uri);
    if (isNew) this.emit('checked', entry, outcome);
    return outcome;
  }

  open({ uri, languageId, version, text }: TextDocumentItem): void {
    const entry = { uri, path: pathOf(uri, languageId), text: TextDocument.create(uri, languageId, version, text) };
    this.byUri.set(uri, entry);
    this.byPath.set(entry.path, entry);
    this.emit('opened', entry);
    this.edited(entry);
  }

  change(uri: string, version: number, changes: TextDocumentContentChangeEvent[]): void {
    const entry = this.byUri.get(uri);
    if (!entry) return;
    TextDocument.update(entry.text, changes, version);
    this.edited(entry);
  }

  close(uri: string): void {
    const entry = this.byUri.get(uri);
    if (!entry) return;
    entry.outcome = undefined;
    this.byUri.delete(uri);
    this.byPath.delete(entry.path);
    this.emit('closed', entry);
    this.invalidate(this.workspace.closeBuffer(entry.path));
  }

  /** Takes what a method of the workspace returns: the drafts that need checking again. */
  invalidate(paths: readonly string[]): void {
    for (const entry of paths.flatMap((path) => this.byPath.get(path) ?? [])) {
      entry.outcome = undefined;
      this.emit('stale', entry, false);
    }
  }

  /** Checks it again now, whether or not the client asks. */
  recheck({ uri, path }: OpenDocument): void {
    this.invalidate([path]);
    void this.outcome(uri);
  }

  private edited(entry: Entry): void {
    entry.outcome = undefined;
    this.invalidate(this.workspace.setBuffer(entry.path, entry.text.getText()));
    this.emit('stale', entry, true);
  }
}
