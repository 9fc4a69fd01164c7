import type { ClientCapabilities, Connection, InitializeParams, ServerCapabilities } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { InitializationOptions } from '../../../shared/src/protocol';
import { localeOf, render, type Locale, type Message } from '../engine/text/message';
import { LocalModel } from '../host/local/local-model';
import { Workspace } from '../host/workspace';
import { OpenDocuments } from './documents';
import { Places } from './places';

/** Registers its handlers, and returns the capabilities that it adds. */
export type Feature = (context: Context) => ServerCapabilities;

export interface Context {
  readonly connection: Connection;
  readonly client: ClientCapabilities;
  readonly options: InitializationOptions;
  readonly workspace: Workspace;
  /** The editor's folders, kept up to date. */
  readonly folders: Set<string>;
  readonly documents: OpenDocuments;
  readonly places: Places;
  readonly locale: Locale;
  /** Puts a message into the user's language. */
  readonly tell: (message: Message) => string;
}

export function contextOf(connection: Connection, params: InitializeParams): Context {
  const options = (params.initializationOptions ?? {}) as InitializationOptions;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Clients without workspace folders send only this.
  const roots = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
  const folders = new Set(roots.map((uri) => URI.parse(uri).fsPath));
  const workspace = new Workspace({ folders: [...folders] }, new LocalModel({ isBackground: true }));
  const documents = new OpenDocuments(workspace);
  const locale = localeOf(params.locale ?? process.env.LANG);
  return {
    connection,
    client: params.capabilities,
    options,
    workspace,
    folders,
    documents,
    places: new Places(documents, !!options.isExtension),
    locale,
    tell: (message) => render(message, locale),
  };
}
