import {
  commands,
  Disposable,
  DocumentSymbol,
  FoldingRange,
  languages,
  OverviewRulerLane,
  Range,
  SymbolKind,
  ThemeColor,
  window,
  type Position,
  type TextDocument,
  type TextEditor,
} from 'vscode';
import { DefinitionRequest, HoverRequest } from 'vscode-languageclient';
import { CONVERSATION } from '../../../shared/src/conversation';
import type { Server } from '../server';
import { isView } from './addresses';
import type { Views } from './views';
import { revealCommand, withLinks } from './links';

const SELECTOR = { scheme: CONVERSATION.scheme };

/** Gives a conversation view its hovers, jumps, outline, folds and marks on failed calls. */
export function equipEditors({ client }: Server, views: Views): Disposable {
  const { code2ProtocolConverter: toServer, protocol2CodeConverter: fromServer } = client;
  const at = (document: TextDocument, position: Position) => toServer.asTextDocumentPositionParams(document, position);
  const failure = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('diffEditor.removedLineBackground'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.deletedForeground'),
    overviewRulerLane: OverviewRulerLane.Left,
  });
  /** How many folds of each document have been closed once. What the user has opened since stays open. */
  const closed = new WeakMap<TextDocument, number>();
  const served = new WeakMap<TextDocument, number>();
  const dressAll = () => window.visibleTextEditors.forEach(dress);

  function dress(editor: TextEditor): void {
    const { document } = editor;
    const folds = views.of(document)?.folds;
    if (!folds) return;
    editor.setDecorations(
      failure,
      folds.filter(({ hasFailed }) => hasFailed).map(({ line }) => new Range(line, 0, line, 0)),
    );
    // The command acts on the active editor, and does nothing until that has the folds.
    if (editor !== window.activeTextEditor || served.get(document) !== document.version) return;
    const foldable = folds.filter(({ line, lastLine }) => lastLine > line);
    const selectionLines = foldable.slice(closed.get(document)).flatMap(({ line, isOpen }) => (isOpen ? [] : line));
    closed.set(document, foldable.length);
    if (selectionLines.length) void commands.executeCommand('editor.fold', { selectionLines, levels: 1 });
  }

  return Disposable.from(
    failure,
    revealCommand(),
    views.onDidShow(dressAll),
    window.onDidChangeVisibleTextEditors(dressAll),
    window.onDidChangeActiveTextEditor((editor) => {
      // Settings, sources or suppressions may have changed meanwhile.
      if (editor && isView(editor.document.uri)) views.renew(editor.document.uri);
    }),
    languages.registerFoldingRangeProvider(SELECTOR, {
      provideFoldingRanges(document) {
        served.set(document, document.version);
        setTimeout(dressAll);
        return views.of(document)?.folds.map(({ line, lastLine }) => new FoldingRange(line, lastLine));
      },
    }),
    languages.registerDocumentSymbolProvider(SELECTOR, {
      provideDocumentSymbols: (document) =>
        views.of(document)?.turns.map(({ line, title }, index, turns) => {
          const whole = new Range(line, 0, (turns[index + 1]?.line ?? document.lineCount) - 1, 0);
          return new DocumentSymbol(title, '', SymbolKind.Event, whole, new Range(line, 0, line, 0));
        }),
    }),
    languages.registerHoverProvider(SELECTOR, {
      provideHover: async (document, position, token) =>
        withLinks(fromServer.asHover(await client.sendRequest(HoverRequest.type, at(document, position), token))),
    }),
    languages.registerDefinitionProvider(SELECTOR, {
      provideDefinition: async (document, position, token) =>
        fromServer.asDefinitionResult(await client.sendRequest(DefinitionRequest.type, at(document, position), token)),
    }),
  );
}
