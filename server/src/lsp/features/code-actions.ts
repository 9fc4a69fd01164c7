import {
  CodeActionKind,
  CodeActionTriggerKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
  type TextEdit,
} from 'vscode-languageserver';
import { MARK_COMMAND } from '../../../../shared/src/learning-protocol';
import { FIX_ALL_KIND } from '../../../../shared/src/protocol';
import { defineMessages } from '../../engine/text/message';
import { AcceptedFixes } from '../actions/accepted-fixes';
import type { Action, Target } from '../actions/action';
import { fixActions } from '../actions/fixes';
import { markActions, markText } from '../actions/marks';
import { rewriteActions } from '../actions/rewrites';
import { SUPPRESS_COMMAND, suppress, suppressionActions } from '../actions/suppressions';
import { webActions } from '../actions/web';
import type { Context, Feature } from '../context';
import type { OpenDocument } from '../documents';
import { workspaceEdit } from '../edits';
import { diagnosticOf } from '../findings';
import { spanIn } from '../places';

const say = defineMessages('action', {
  outdated: { en: 'The text has changed since this was offered.', zh: '文本在此操作给出之后已被修改。' },
});

const PROVIDERS: readonly ((target: Target, context: Context) => Action[])[] = [
  fixActions,
  rewriteActions,
  webActions,
  markActions,
  suppressionActions,
];

const COMMANDS: Partial<Record<string, (context: Context, argument: unknown) => Promise<void>>> = {
  [SUPPRESS_COMMAND]: suppress,
  [MARK_COMMAND]: markText,
};

/** The edits of an action, held back until the client is about to apply it. */
interface Deferred {
  readonly uri: string;
  readonly version: number;
  readonly edits: TextEdit[];
  /** What each edit replaces. A file that is opened again counts its versions from the start. */
  readonly replaced: string[];
}

/**
 * VS Code applies an action's edit to whatever the text is by then. So where a client can ask for the edit at the last
 * moment, it gets one only if the text is still the one that was checked.
 */
export const codeActions: Feature = (context) => {
  const { connection, documents, tell } = context;
  const accepted = new AcceptedFixes(context);
  connection.onCodeAction(async ({ textDocument: { uri }, range, context: { only, triggerKind } }) => {
    const { result } = await documents.outcome(uri);
    const open = documents.get(uri);
    if (!result || !open) return [];
    const { document } = result.snapshot;
    const span = spanIn(document, range);
    const findings = result.findings.filter(
      (finding) => finding.span.start <= span.end && span.start <= finding.span.end,
    );
    const isWanted = (kind: string) =>
      only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? kind !== FIX_ALL_KIND;
    const target = { uri, result, span, findings, isAsked: triggerKind !== CodeActionTriggerKind.Automatic };
    accepted.offer(
      uri,
      result,
      fixActions(target).flatMap((action) => (action.command ? [] : [action.edits])),
    );
    return PROVIDERS.flatMap((provide) => provide(target, context))
      .filter(({ kind = CodeActionKind.QuickFix }) => isWanted(kind))
      .map((action) => codeActionOf(context, open, target, action));
  });

  connection.onCodeActionResolve((action) => {
    const deferred = action.data as Deferred | undefined;
    if (!deferred) return action;
    const open = documents.get(deferred.uri);
    const isIntact = ({ range }: TextEdit, at: number) => open?.text.getText(range) === deferred.replaced[at];
    if (open?.text.version !== deferred.version || !deferred.edits.every(isIntact))
      throw new ResponseError(LSPErrorCodes.ContentModified, tell(say.outdated()));
    return { ...action, edit: workspaceEdit(context, open, deferred.edits) };
  });

  connection.onExecuteCommand(({ command, arguments: args = [] }) => COMMANDS[command]?.(context, args[0]));
  return {
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL_KIND], resolveProvider: true },
    executeCommandProvider: { commands: Object.keys(COMMANDS) },
  };
};

function codeActionOf(context: Context, open: OpenDocument, { result }: Target, action: Action): CodeAction {
  const { document } = result.snapshot;
  const { kind = CodeActionKind.QuickFix, finding, isPreferred, command } = action;
  const title = context.tell(action.title);
  const offered = { title, kind, isPreferred, diagnostics: finding && [diagnosticOf(context, document, finding)] };
  if (command) return { ...offered, command: { title, ...command } };

  const edits = action.edits.map(({ span, text }) => ({
    range: context.places.rangeOf(document, span),
    newText: text,
  }));
  const data: Deferred = {
    uri: open.uri,
    version: open.text.version,
    edits,
    replaced: edits.map(({ range }) => open.text.getText(range)),
  };
  const canDefer = context.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
  return canDefer ? { ...offered, data } : { ...offered, edit: workspaceEdit(context, open, edits) };
}
