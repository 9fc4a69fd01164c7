import { FETCH_COMMAND, FIND_EVIDENCE_COMMAND } from '../../../../shared/src/web-protocol';
import { defineMessages } from '../../engine/text/message';
import { mayCiteWeb } from '../../engine/text/web/addresses';
import type { Context } from '../context';
import type { Action, Target } from './action';

const say = defineMessages('web/action', {
  fetch: { en: 'Fetch web sources…', zh: '获取网页来源…' },
  find: { en: 'Find evidence on the web…', zh: '在网上查找证据…' },
});

const MENDED_BY_FETCH = ['input/unfetched', 'fcs/unreached-url', 'fcs/unverified-reference'];

/** They run commands of the extension, which say what would be sent before anything is. */
export function webActions({ uri, result, findings }: Target, { options, places }: Context): Action[] {
  const { document } = result.snapshot;
  if (!options.isExtension) return [];
  const actions: Action[] = [];
  const unfetched = findings.find(({ rule }) => MENDED_BY_FETCH.includes(rule));
  if (unfetched && (unfetched.rule === 'input/unfetched' || mayCiteWeb(document.text)))
    actions.push({ title: say.fetch(), finding: unfetched, command: { command: FETCH_COMMAND } });
  const finding = findings.find(
    ({ dimension, verdict, measure }) => dimension === 'fcs' && verdict === 'unsupported' && measure !== 'reference',
  );
  if (finding && document.kind === 'draft') {
    const target = { uri, range: places.rangeOf(document, finding.span) };
    actions.push({ title: say.find(), finding, command: { command: FIND_EVIDENCE_COMMAND, arguments: [target] } });
  }
  return actions;
}
