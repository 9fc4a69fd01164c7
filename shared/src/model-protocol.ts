// What the extension and the language server say to each other about models. The extension has the routes and keys.
import {
  ProgressType,
  RequestType,
  type DocumentUri,
  type Range,
  type WorkDoneProgressParams,
} from 'vscode-languageserver-protocol';
import type { Status } from './protocol';
import type { EndpointSettings } from './routes';

/** One of the editor's own models. */
interface EditorModel {
  readonly vendor: string;
  readonly id: string;
}

export type RouteChoice = { readonly name: string } & (
  | { readonly endpoint: EndpointSettings; readonly sealedKey?: string }
  | {
      readonly editorModel: EditorModel;
      readonly family: string;
      readonly maker?: string;
      readonly inputTokens: number;
    }
);

export interface ModelParams extends WorkDoneProgressParams {
  readonly uri: DocumentUri;
  readonly route: RouteChoice;
  readonly tokenCap?: number;
}

export interface Sending {
  readonly model: string;
  readonly destination: string;
  readonly tokens: number;
}

export interface ConsentParams {
  readonly name: string;
  readonly sendings: readonly Sending[];
  /** A review or rewrite takes only the passages that match. A draft is written from the whole. */
  readonly sources: 'passages' | 'whole';
}

/** To the client, before anything is sent. */
export const ConsentRequest = new RequestType<ConsentParams, boolean, void>('plumbline/consent');

export interface EditorChat {
  readonly model: EditorModel;
  readonly messages: readonly { readonly role: 'system' | 'user' | 'assistant'; readonly content: string }[];
  /** Asks for the reply piece by piece too, as progress under this token. */
  readonly piecesToken?: string;
}

export const EditorPieces = new ProgressType<string>();

export type EditorReply =
  | { readonly text: string }
  | { readonly failure: 'denied' | 'busy' | 'missing' | 'dropped' | 'server'; readonly detail: string };

/** To the client. */
export const EditorChatRequest = new RequestType<EditorChat, EditorReply, void>('plumbline/editorChat');

/** Answers with the ids of an endpoint's models. */
export const ListModelsRequest = new RequestType<{ baseUrl: string; sealedKey?: string }, string[], void>(
  'plumbline/listModels',
);

/** Fails, in the user's words, unless the model answers. */
export const TestRouteRequest = new RequestType<RouteChoice, null, void>('plumbline/testRoute');

export interface ReviewSummary {
  readonly isComplete: boolean;
  readonly hasFindings: boolean;
  /** What came of it and what it cost, in the user's words. */
  readonly notes: readonly string[];
}

/** Its findings come as diagnostics. It answers `null` if the user did not consent. */
export const ReviewRequest = new RequestType<ModelParams, ReviewSummary | null, void>('plumbline/review');

export const REWRITE_COMMAND = 'plumbline.rewrite';

export interface RewriteTarget {
  readonly uri: DocumentUri;
  /** Without one, all findings. */
  readonly around?: { readonly unit: 'sentence' | 'paragraph'; readonly range: Range };
}

/** An edit for people: its words, within the lines that it stands in. */
export interface Hunk {
  readonly line: number;
  readonly pieces: readonly { readonly text: string; readonly change?: 'added' | 'removed' }[];
}

/** A rewrite that has passed the check. With no hunks there is none, and the notes say why. */
export interface Proposal {
  readonly id: string;
  readonly name: string;
  readonly hunks: readonly Hunk[];
  readonly before: Status;
  readonly after: Status;
  readonly notes: readonly string[];
  readonly usage: string;
  /** For a text that is never changed: all of it, corrected. */
  readonly toCopy?: string;
}

/** It changes nothing, and answers `null` if the user did not consent. */
export const RewriteRequest = new RequestType<ModelParams & RewriteTarget, Proposal | null, void>('plumbline/rewrite');

/** Applies the latest proposal as one edit. Fails if the text is no longer the one that was checked. */
export const AcceptRewriteRequest = new RequestType<{ id: string }, null, void>('plumbline/acceptRewrite');
