// What the extension and the language server say to each other about the `local` tier.
import {
  NotificationType,
  NotificationType0,
  RequestType,
  RequestType0,
  type DocumentUri,
  type Range,
  type WorkDoneProgressParams,
} from 'vscode-languageserver-protocol';

/** What editors show, the active one first. The encoder reads that first. */
export const VisibleNotification = new NotificationType<{
  editors: readonly { uri: DocumentUri; ranges: readonly Range[] }[];
}>('plumbline/visible');

/** There is no model, and a document has claims that it might settle. Sent at most once by a server. */
export const ModelWouldHelp = new NotificationType0('plumbline/modelWouldHelp');

export interface ModelTerms {
  /** And whole. */
  readonly isInstalled: boolean;
  readonly host: string;
  readonly megabytes: number;
  readonly licence: string;
}

export const ModelTermsRequest = new RequestType<{ mirror?: string }, ModelTerms, void>('plumbline/modelTerms');

export interface ModelOrigin {
  readonly mirror?: string;
  /** Holds the published files. Nothing is downloaded then. */
  readonly folder?: DocumentUri;
}

/** Answers `false` if it was cancelled. */
export const InstallModelRequest = new RequestType<ModelOrigin & WorkDoneProgressParams, boolean, void>(
  'plumbline/installModel',
);

export const RemoveModelRequest = new RequestType0<null, void>('plumbline/removeModel');
