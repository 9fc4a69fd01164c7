import { randomUUID } from 'node:crypto';
import { Disposable, EventEmitter, Uri, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import type { LocalSources } from '../../../shared/src/protocol';

const KEY = 'localSources.v1';

/** Sources that the user keeps for this machine only. They live in VS Code's own storage, which no workspace can write. */
export class LocalSourceStore implements Disposable {
  private readonly changes = new EventEmitter<void>();
  private readonly subscriptions: Disposable;
  private readonly pastedFolder: Uri;
  /** An untitled buffer's name is used again, so its sources are not stored. */
  private readonly ofUntitled = new Map<string, readonly string[]>();

  readonly onDidChange = this.changes.event;

  constructor(private readonly context: Pick<ExtensionContext, 'globalState' | 'globalStorageUri'>) {
    this.pastedFolder = Uri.joinPath(Uri.file(context.globalStorageUri.fsPath), 'pasted');
    this.subscriptions = Disposable.from(
      this.changes,
      workspace.onDidSaveTextDocument((document) => this.adoptFromUntitled(document)),
      workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === 'untitled' && this.forgetIfGone(uri)),
    );
  }

  all(): LocalSources {
    return { ...this.stored(), ...Object.fromEntries(this.ofUntitled) };
  }

  of(draft: Uri): Uri[] {
    return (this.all()[draft.toString()] ?? []).map((source) => Uri.parse(source));
  }

  async add(draft: Uri, source: Uri): Promise<void> {
    await this.set(draft, [...this.of(draft), source]);
  }

  /** Keeps text that has no file of its own. */
  async addText(draft: Uri, name: string, text: string): Promise<void> {
    const file = Uri.joinPath(this.pastedFolder, randomUUID(), name);
    await workspace.fs.writeFile(file, Buffer.from(text));
    await this.add(draft, file);
  }

  async remove(draft: Uri, source: Uri): Promise<void> {
    const kept = this.of(draft).filter((other) => other.toString() !== source.toString());
    await this.set(draft, kept);
    const isInUse = Object.values(this.all()).flat().includes(source.toString());
    if (!isInUse && source.toString().startsWith(`${this.pastedFolder.toString()}/`)) {
      await workspace.fs.delete(Uri.joinPath(source, '..'), { recursive: true });
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private stored(): LocalSources {
    return this.context.globalState.get<LocalSources>(KEY, {});
  }

  private async set(draft: Uri, sources: readonly Uri[]): Promise<void> {
    const uris = [...new Set(sources.map(String))];
    if (draft.scheme === 'untitled') this.ofUntitled.set(draft.toString(), uris);
    else {
      const entries = Object.entries({ ...this.stored(), [draft.toString()]: uris });
      await this.context.globalState.update(KEY, Object.fromEntries(entries.filter(([, kept]) => kept.length)));
    }
    this.changes.fire();
  }

  /** Saving an untitled buffer makes a new document, and nothing but its text says where it came from. */
  private async adoptFromUntitled(saved: TextDocument): Promise<void> {
    const origin = workspace.textDocuments.find(
      (other) => this.ofUntitled.has(other.uri.toString()) && other.getText().trim() === saved.getText().trim(),
    );
    if (origin) await this.set(saved.uri, [...this.of(saved.uri), ...this.of(origin.uri)]);
  }

  /** A change of language also closes a document, but it stays in the list. */
  private async forgetIfGone(untitled: Uri): Promise<void> {
    if (workspace.textDocuments.some(({ uri }) => uri.toString() === untitled.toString())) return;
    for (const source of this.of(untitled)) await this.remove(untitled, source);
  }
}
