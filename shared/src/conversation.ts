// What the extension and the language server say to each other about the conversation view.
import {
  NotificationType,
  RequestType,
  type Diagnostic,
  type DocumentUri,
  type Location,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from 'vscode-languageserver-protocol';

/** A log's readable view is at the log's own path plus the suffix, under this scheme. */
export const CONVERSATION = { scheme: 'plumbline-conversation', suffix: '.conversation' } as const;

/** A tool call or other text that is shown folded. Lines count from 0. */
export interface Fold {
  readonly line: number;
  readonly lastLine: number;
  /** It holds an underline, which folding would hide. */
  readonly isOpen: boolean;
  readonly hasFailed: boolean;
}

export interface ConversationView {
  readonly text: string;
  readonly diagnostics: Diagnostic[];
  readonly folds: readonly Fold[];
  readonly turns: readonly { readonly line: number; readonly title: string }[];
}

/** Takes the view's address. Hover, definition and the report then answer for that address too, until it is closed. */
export const ConversationRequest = new RequestType<TextDocumentIdentifier, ConversationView, void>(
  'plumbline/conversation',
);

/** The log has changed, and the view should be asked for again. */
export const ConversationChanged = new NotificationType<TextDocumentIdentifier>('plumbline/conversationChanged');

export const ConversationClosed = new NotificationType<TextDocumentIdentifier>('plumbline/conversationClosed');

/** From a place in the view to the same place in the log. */
export const RawRecordRequest = new RequestType<TextDocumentPositionParams, Location | null, void>(
  'plumbline/rawRecord',
);

export interface AgentSession {
  readonly uri: DocumentUri;
  readonly agent: string;
  /** The user's first request. */
  readonly title: string;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

/** The sessions that agents have run in the editor's folders, latest first. `storage` is VS Code's for this workspace. */
export const RecentSessionsRequest = new RequestType<{ storage?: DocumentUri }, AgentSession[], void>(
  'plumbline/recentSessions',
);
