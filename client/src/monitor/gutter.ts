import { Disposable, MarkdownString, Uri, window, workspace, type TextEditor } from 'vscode';
import { StepMarksRequest, type StepMark } from '../../../shared/src/monitor-protocol';
import type { Status } from '../../../shared/src/protocol';
import type { Server } from '../server';
import type { Statuses } from '../statuses';

/** Steps are scored once the user has stopped typing for this long. */
const PAUSE_MS = 400;

/** Shape as well as colour tells them apart. An icon cannot take the theme's colours, so these suit light and dark. */
const SHAPES: Record<StepMark['kind'], string> = {
  grave: '<path d="M8 3l5 5-5 5-5-5z" fill="#e5484d"/>',
  doubt: '<circle cx="8" cy="8" r="3" fill="#c99400"/>',
  forecast: '<path d="M4.5 6L8 10l3.5-4" fill="none" stroke="#8b949e" stroke-width="1.6"/>',
};

/** Marks in the gutter for the steps at risk. */
export class Gutter implements Disposable {
  /** What each editor shows, and the check that it came from. */
  readonly shown = new WeakMap<TextEditor, { status?: Status; marks: readonly StepMark[] }>();
  private timer?: NodeJS.Timeout;
  private readonly subscriptions: Disposable;
  private readonly types = Object.entries(SHAPES).map(([kind, shape]) => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${shape}</svg>`;
    const gutterIconPath = Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
    return { kind, type: window.createTextEditorDecorationType({ gutterIconPath, gutterIconSize: 'contain' }) };
  });
  /** Apart from the icons, since an icon on a whole step would repeat on each of its lines. */
  private readonly hover = window.createTextEditorDecorationType({});

  constructor(
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    const refreshSoon = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => window.visibleTextEditors.forEach((editor) => void this.refresh(editor)), PAUSE_MS);
    };
    this.subscriptions = Disposable.from(
      statuses.onDidChange(refreshSoon),
      window.onDidChangeVisibleTextEditors(refreshSoon),
      workspace.onDidChangeConfiguration(refreshSoon),
      this.hover,
      ...this.types.map(({ type }) => type),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private async refresh(editor: TextEditor): Promise<void> {
    const { client } = this.server;
    const { uri, version } = editor.document;
    const isOn = workspace.getConfiguration('plumbline', uri).get<boolean>('stepMarks', true);
    const status = isOn ? this.statuses.of(uri) : undefined;
    if (status === this.shown.get(editor)?.status) return;
    const marks = status ? await client.sendRequest(StepMarksRequest, { uri: uri.toString() }).catch(() => []) : [];
    if (editor.document.version !== version) return;

    this.shown.set(editor, { status, marks });
    const placed = marks.map((mark) => ({ ...mark, range: client.protocol2CodeConverter.asRange(mark.range) }));
    // A line has room for one icon: the gravest.
    const taken = new Set<number>();
    for (const { kind, type } of this.types) {
      const own = placed.filter((mark) => mark.kind === kind && !taken.has(mark.range.start.line));
      editor.setDecorations(
        type,
        own.map(({ range }) => range.with(range.start, range.start)),
      );
      for (const { range } of own) taken.add(range.start.line);
    }
    const hovers = placed.map(({ range, note }) => ({ range, hoverMessage: new MarkdownString().appendText(note) }));
    editor.setDecorations(this.hover, hovers);
  }
}
