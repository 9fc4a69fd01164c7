import { DocumentDiagnosticReportKind, type Diagnostic, type ServerCapabilities } from 'vscode-languageserver';
import type { Context, Feature } from '../context';
import { diagnosticsOf } from '../findings';
import { SettingsProblems } from '../settings-problems';
import { fileUri, pathOf } from '../uris';

type Diagnose = (uri: string) => Promise<Diagnostic[]>;

interface Delivery {
  readonly capabilities: ServerCapabilities;
  /** The diagnostics of a file have changed. `isKnown` when the client made the change to that file itself. */
  renew(uri: string, isKnown: boolean): void;
}

/** A client that can pull diagnostics pulls them, and any other has them pushed. */
export const diagnostics: Feature = (context) => {
  const { client, documents } = context;
  const settings = new SettingsProblems(context);
  const diagnose: Diagnose = async (uri) => {
    const ofSettings = await settings.in(documents.get(uri)?.path ?? pathOf(uri));
    return [...ofSettings, ...diagnosticsOf(context, await documents.outcome(uri))];
  };
  const delivery = (client.textDocument?.diagnostic ? pull : push)(context, diagnose);
  const renewAll = (paths: string[]) => {
    for (const path of paths) delivery.renew(documents.at(path)?.uri ?? fileUri(path), false);
  };

  documents.on('stale', ({ uri }, isEdited) => delivery.renew(uri, isEdited));
  documents.on('checked', ({ path }, { result }) => renewAll(settings.record(path, result?.findings)));
  documents.on('closed', ({ uri, path }) => {
    delivery.renew(uri, true);
    renewAll(settings.record(path));
  });
  return delivery.capabilities;
};

function pull({ connection, client }: Context, diagnose: Diagnose): Delivery {
  const canRefresh = !!client.workspace?.diagnostics?.refreshSupport;
  let scheduled: NodeJS.Immediate | undefined;
  const refresh = () => {
    scheduled = undefined;
    connection.languages.diagnostics.refresh().catch(() => undefined);
  };
  connection.languages.diagnostics.on(async ({ textDocument }) => ({
    kind: DocumentDiagnosticReportKind.Full,
    items: await diagnose(textDocument.uri),
  }));
  return {
    capabilities: {
      diagnosticProvider: { identifier: 'plumbline', interFileDependencies: !canRefresh, workspaceDiagnostics: false },
    },
    renew(_, isKnown) {
      if (canRefresh && !isKnown) scheduled ??= setImmediate(refresh);
    },
  };
}

function push({ connection, documents }: Context, diagnose: Diagnose): Delivery {
  const latest = new Map<string, NodeJS.Immediate>();
  async function publish(uri: string): Promise<void> {
    const turn = latest.get(uri);
    const found = await diagnose(uri);
    if (latest.get(uri) !== turn) return;
    latest.delete(uri);
    await connection.sendDiagnostics({ uri, version: documents.get(uri)?.text.version, diagnostics: found });
  }
  return {
    capabilities: {},
    renew(uri) {
      clearImmediate(latest.get(uri));
      latest.set(
        uri,
        setImmediate(() => void publish(uri)),
      );
    },
  };
}
