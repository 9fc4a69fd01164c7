import { EndOfLine, Range, Uri, ViewColumn, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import { draftNameOf } from '../../../shared/src/draft-name';

/** The document that a draft streams into. It is made with the first step, and never takes the place of a file. */
export class DraftEditor {
  private document?: TextDocument;
  /** The version of our last edit. */
  private version = 0;
  private writing = Promise.resolve();

  /** `onLost` is told when the user has edited or closed the draft. Nothing more is written then. */
  static async beside(prompt: Uri, onLost: () => void): Promise<DraftEditor> {
    for (let number = 1; ; number++) {
      const uri = prompt.with({ path: draftNameOf(prompt.path, number) });
      const isOpen = workspace.textDocuments.some((open) => open.uri.toString() === uri.toString());
      if (!isOpen && !(await exists(uri))) return new DraftEditor(uri, onLost);
    }
  }

  private constructor(
    readonly uri: Uri,
    private readonly onLost: () => void,
  ) {}

  show(text: string): void {
    this.writing = this.writing.then(() => this.write(text)).catch(this.onLost);
  }

  /** Settles once all that was shown is in the editor. */
  settled(): Promise<void> {
    return this.writing;
  }

  private async write(whole: string): Promise<void> {
    const document = (this.document ??= await this.create());
    if (document.isClosed || document.version !== this.version) throw new Error('The user has taken over.');
    const [old, text] = [document.getText(), whole.replace(/\r?\n/g, document.eol === EndOfLine.CRLF ? '\r\n' : '\n')];
    if (text === old) return;
    const same = text.startsWith(old) ? old.length : 0;
    const edit = new WorkspaceEdit();
    edit.replace(this.uri, new Range(document.positionAt(same), document.positionAt(old.length)), text.slice(same));
    if (!(await workspace.applyEdit(edit))) throw new Error('The edit was refused.');
    this.version++;
  }

  private async create(): Promise<TextDocument> {
    if (this.uri.scheme !== 'untitled') {
      const edit = new WorkspaceEdit();
      edit.createFile(this.uri);
      if (!(await workspace.applyEdit(edit))) throw new Error('The file could not be made.');
    }
    const { document } = await window.showTextDocument(this.uri, { viewColumn: ViewColumn.Beside, preview: false });
    this.version = document.version;
    return document;
  }
}

const exists = async (uri: Uri): Promise<boolean> =>
  uri.scheme !== 'untitled' &&
  workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
