import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { WorkDoneProgress, type Diagnostic } from 'vscode-languageserver';
import { CheckWorkspaceRequest } from '../../../../shared/src/protocol';
import type { Feature } from '../context';
import { outcomeOf } from '../documents';
import { diagnosticsOf } from '../findings';
import { reportProgress, signalOf } from '../progress';

/** Checks the files that `plumbline check` would take in each of the editor's folders. */
export const checkWorkspace: Feature = (context) => {
  const { connection, documents, folders, places, workspace } = context;
  connection.onRequest(CheckWorkspaceRequest, async ({ workDoneToken }, cancellation) => {
    const progress = async (value: { kind: 'begin'; title: string } | { kind: 'end' }) => {
      if (workDoneToken !== undefined) await connection.sendProgress(WorkDoneProgress.type, workDoneToken, value);
    };
    await progress({ kind: 'begin', title: 'Plumbline' });
    const paths = [...new Set((await Promise.all([...folders].map((folder) => workspace.list(folder)))).flat())];
    const files: { uri: string; diagnostics: Diagnostic[] }[] = [];
    const signal = signalOf(cancellation);
    let [checked, total] = [0, paths.length];
    for (const [index, path] of paths.entries()) {
      reportProgress(connection, workDoneToken, basename(path), index / paths.length);
      // Lets edits and a cancellation through.
      await nextTurn();
      if (cancellation.isCancellationRequested) break;
      const open = documents.at(path);
      const outcome = await (open ? documents.outcome(open.uri) : outcomeOf(workspace, path, { signal }));
      if (outcome.result) checked++;
      else if (!outcome.failure) total--;
      const diagnostics = diagnosticsOf(context, outcome);
      if (diagnostics.length) files.push({ uri: open?.uri ?? places.uriOnDisk(path), diagnostics });
    }
    await progress({ kind: 'end' });
    return { checked, total, files };
  });
  return {};
};
