import { CONFIG_FILE } from '../../../../shared/src/config';
import { LearningActionRequest, LearnRequest } from '../../../../shared/src/learning-protocol';
import { recordViewOf } from '../../workflows/learning/view';
import type { Feature } from '../context';
import { applyFileEdit, explained } from '../edits';
import { fileUri, pathOf } from '../uris';

const MOST_RECORDS_SHOWN = 200;

/** The learning view. Its code loads on first use. */
export const learning: Feature = (context) => {
  const { connection, workspace, locale } = context;
  const learnerOf = async (uri: string) => {
    const { Learner } = await import('../../host/learning/learner');
    return Learner.of(workspace, pathOf(uri), (edit) => applyFileEdit(context, edit));
  };

  connection.onRequest(LearnRequest, ({ uri, corpora }) =>
    explained(context, CONFIG_FILE, async () => {
      const { view, records } = await (
        await learnerOf(uri)
      ).learn(
        corpora.map((corpus) => pathOf(corpus)),
        locale,
      );
      const latest = records.slice(-MOST_RECORDS_SHOWN).reverse();
      return { ...view, records: latest.map((record) => recordViewOf(record, locale)) };
    }),
  );
  connection.onRequest(LearningActionRequest, (action) =>
    explained(context, CONFIG_FILE, async () => {
      const learner = await learnerOf(action.uri);
      if (action.do === 'export') return fileUri((await learner.export(action.format)).path);
      await (action.do === 'record'
        ? learner.changes.setRecording(action.isOn)
        : learner.changes[action.do](action.id));
      return null;
    }),
  );
  return {};
};
