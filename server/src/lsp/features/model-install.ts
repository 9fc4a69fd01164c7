import { URI } from 'vscode-uri';
import {
  InstallModelRequest,
  ModelTermsRequest,
  ModelWouldHelp,
  RemoveModelRequest,
} from '../../../../shared/src/local-protocol';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages } from '../../engine/text/message';
import { hubAt, inMegabytes, termsOf } from '../../host/local/hub';
import type { InstallOptions } from '../../host/local/install';
import { modelFolder } from '../../host/local/installed';
import type { Context, Feature } from '../context';
import { explained } from '../edits';
import { recheckAll } from '../local/recheck';
import { reportProgress, signalOf } from '../progress';

const say = defineMessages('model/progress', {
  fetching: { en: '{done} of {total} MB', zh: '{done}/{total} MB' },
  converting: { en: 'converting', zh: '正在转换' },
});

const installer = () => import('../../host/local/install');

/** Installs and removes the model of the `local` tier at the user's command, and says when it would help. */
export const modelInstall: Feature = (context) => {
  const { connection, documents, options, workspace } = context;
  const run = <T>(work: () => Promise<T>) => explained(context, modelFolder(), work);
  let mayOffer = !!options.isExtension;
  documents.on('checked', (_, { result }) => {
    if (!mayOffer || !result || !wouldGain(result) || workspace.model.isInstalled) return;
    mayOffer = false;
    void connection.sendNotification(ModelWouldHelp);
  });

  connection.onRequest(ModelTermsRequest, ({ mirror }) =>
    run(async () => {
      const state = await (await installer()).stateOf(modelFolder());
      return { ...termsOf(hubAt(mirror)), isInstalled: state === 'installed' };
    }),
  );
  connection.onRequest(InstallModelRequest, ({ mirror, folder, workDoneToken }, token) =>
    run(async () => {
      const from = folder ? URI.parse(folder).fsPath : hubAt(mirror);
      const signal = signalOf(token);
      try {
        await (await installer()).install({ from, signal, onProgress: reporter(context, workDoneToken) });
      } catch (error) {
        if (signal.aborted) return false;
        throw error;
      }
      workspace.model.reset();
      recheckAll(context);
      return true;
    }),
  );
  connection.onRequest(RemoveModelRequest, () =>
    run(async () => {
      mayOffer = false;
      workspace.model.reset();
      await (await installer()).uninstall();
      recheckAll(context);
      return null;
    }),
  );
  return {};
};

/** The encoder helps most where there is a source, and word overlap did not settle a claim. */
function wouldGain({ snapshot, claims }: Result): boolean {
  const { tier } = snapshot.settings;
  const isOpen = ({ verdict }: Result['claims'][number]) => verdict === 'unchecked' || verdict === 'unsupported';
  return tier === 'local' || (tier !== 'rules' && snapshot.evidence.sources.length > 0 && claims.some(isOpen));
}

/** Reports once for each per cent. */
function reporter({ connection, tell }: Context, token?: string | number): InstallOptions['onProgress'] {
  let last = '';
  return (bytes, total, step) => {
    const now = `${step} ${Math.floor((100 * bytes) / total)}`;
    if (now === last) return;
    last = now;
    const message = tell(say[step]({ done: inMegabytes(bytes), total: inMegabytes(total) }));
    reportProgress(connection, token, message, bytes / total);
  };
}
