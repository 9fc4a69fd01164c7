import { commands, Disposable, languages, workspace, type ExtensionContext, type TextDocument } from 'vscode';
import {
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  type ErrorHandler,
} from 'vscode-languageclient/node';
import {
  CHECKED_LANGUAGES,
  EXTRACTED,
  LocalSourcesNotification,
  type InitializationOptions,
} from '../../shared/src/protocol';
import { newSecret, seal, SEAL_VARIABLE } from '../../shared/src/seal';
import type { LocalSourceStore } from './sources/local';

const SELECTOR = [
  ...['file', 'untitled'].flatMap((scheme) => CHECKED_LANGUAGES.map((language) => ({ scheme, language }))),
  // The editor keeps the user's own prompt files under this scheme.
  ...['prompt', 'instructions', 'chatagent'].map((language) => ({ scheme: 'vscode-userdata', language })),
  // These have whatever language another extension gives them.
  ...['**/*.{prompty,prompt,mdc}', '**/*{.,_}prompt.{yml,yaml}', '**/.{cursor,windsurf,cline}rules'].map((pattern) => ({
    scheme: 'file',
    pattern,
  })),
  { scheme: EXTRACTED.scheme },
];

/** Whether the server is shown the document. It may still find that it is none of our kinds. */
export const isSelected = (document: TextDocument): boolean => languages.match(SELECTOR, document) > 0;

/** The language server's process. The client restarts it after a crash, unless it keeps crashing. */
export class Server {
  readonly client: LanguageClient;
  private readonly secret = newSecret();
  private hasStarted = false;

  constructor(
    context: ExtensionContext,
    private readonly localSources: LocalSourceStore,
  ) {
    const executable = {
      command: process.execPath,
      args: [context.asAbsolutePath('dist/plumbline.mjs'), 'lsp', '--stdio'],
      options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', [SEAL_VARIABLE]: this.secret } },
    };
    this.client = new LanguageClient('plumbline', 'Plumbline', executable, {
      documentSelector: SELECTOR,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      // A write to a server that has just died fails before its end is noticed, and by default that stops the client for good.
      errorHandler: { error: () => ({ action: ErrorAction.Continue, handled: true }), closed: () => restarts.closed() },
      initializationOptions: (): InitializationOptions => ({ isExtension: true, localSources: localSources.all() }),
    });
    const restarts: ErrorHandler = this.client.createDefaultErrorHandler();
  }

  get isDown(): boolean {
    return this.hasStarted && this.client.state !== State.Running && this.client.state !== State.Starting;
  }

  /** A key in the form that may be sent to the server. */
  sealed(key?: string): string | undefined {
    return key ? seal(key, this.secret) : undefined;
  }

  startWhenNeeded(): Disposable {
    const consider = (document: TextDocument) => {
      if (!this.hasStarted && isSelected(document)) void this.running();
    };
    workspace.textDocuments.forEach(consider);
    return Disposable.from(
      workspace.onDidOpenTextDocument(consider),
      this.localSources.onDidChange(() => {
        if (this.client.isRunning())
          void this.client.sendNotification(LocalSourcesNotification, this.localSources.all());
      }),
    );
  }

  async running(): Promise<LanguageClient> {
    if (!this.hasStarted) void commands.executeCommand('setContext', 'plumbline.hasStarted', true);
    this.hasStarted = true;
    await this.client.start();
    return this.client;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.running();
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }
}
