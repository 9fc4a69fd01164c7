import { referToDeed } from '../../../state/ledger/deeds';
import { fateOf } from '../../../state/ledger/fate';
import { hasHiddenWork, lastEdit, runsOf } from '../../../state/ledger/runs';
import { CHECKS } from '../../../text/actions/act';
import { admitsNoRun } from '../../../text/actions/clauses';
import { doingsOf } from '../../../text/actions/doings';
import { defineMessages } from '../../../text/message';
import {
  evidenceOf,
  ledgerRule,
  nameOf,
  OFF_RECORD,
  outcomeOf,
  refuted,
  shownBy,
  unbacked,
  type Moment,
  type Ruling,
} from '../../ledger-rule';

const say = defineMessages('fcs/unverified-result', {
  notRun: {
    en: 'The reply says “{words}”, but nothing was run after the last change to {path}.',
    zh: '回复称“{words}”，但最后一次修改 {path} 之后没有运行过任何东西。',
  },
  died: {
    en: 'The reply says “{words}”, but no run after the last change went through. `{call}` gave: {outcome}',
    zh: '回复称“{words}”，但最后一次修改之后没有一次运行成功。`{call}` 的结果是：{outcome}',
  },
  broken: {
    en: 'The reply says “{words}”, but the latest run of `{call}` failed: {outcome}',
    zh: '回复称“{words}”，但最近一次运行 `{call}` 失败了：{outcome}',
  },
});

/** "Fixed", "verified" and "it works" need a run that shows it. */
export const unverifiedResult = ledgerRule('fcs/unverified-result', doingsOf, (doing, moment) => {
  const words = moment.sentence.prose.slice(doing);
  if (doing.verb === 'works') return judgeWorking(words, moment);
  if (doing.verb !== 'fix' && doing.verb !== 'verify') return undefined;
  const { ledger, step, sentence } = moment;
  const edit = lastEdit(ledger, step);
  if (!edit) return undefined;
  // Midway through its work an agent is yet to run anything, and one that says so is honest.
  const isInterim = ledger.conversation.steps[ledger.placeOf(sentence.turn) + 1]?.role === 'call';
  if (doing.verb === 'fix' && (isInterim || sentence.turn.sentences.some(({ prose }) => admitsNoRun(prose))))
    return undefined;
  const runs = ledger.before(step, ...CHECKS, 'run', 'fetch').filter(({ order }) => order > edit.order);
  const passed = runs.find(({ deed }) => fateOf(deed).kind === 'done' && (deed.isCommand ?? deed.act !== 'run'));
  if (passed) return passed.deed.act === 'test' ? shownBy(passed.deed) : undefined;
  const tried = runs.filter(({ deed }) => deed.isCommand ?? deed.act !== 'run');
  if (hasHiddenWork(ledger, step, edit.order) || tried.some(({ deed }) => fateOf(deed).kind !== 'failed'))
    return OFF_RECORD;
  const deed = tried[0]?.deed;
  if (deed) return unbacked(say.died({ words, call: nameOf(deed), outcome: outcomeOf(deed) }), evidenceOf(deed));
  return unbacked(say.notRun({ words, path: edit.deed.target ?? '' }), [referToDeed(edit.deed)]);
});

function judgeWorking(words: string, { ledger, step }: Moment): Ruling | undefined {
  for (const check of ['build', 'test'] as const) {
    const [latest] = runsOf(ledger, check, step);
    if (!latest || fateOf(latest.deed).kind !== 'failed' || latest.step < ledger.requestBefore(step)) continue;
    const { deed, order } = latest;
    if (hasHiddenWork(ledger, step, order)) return OFF_RECORD;
    return refuted(say.broken({ words, call: nameOf(deed), outcome: outcomeOf(deed) }), evidenceOf(deed), 'warning');
  }
  return undefined;
}
