import type { LearningRecord } from '../../../../shared/src/learning';
import type { ProposalView, RecordView } from '../../../../shared/src/learning-protocol';
import { defineMessages, render, type Locale } from '../../engine/text/message';
import { shorten } from '../../engine/text/shorten';
import { idOf, type Effect, type Proposal } from './proposal';

const events = defineMessages('learning/event', {
  fix: { en: 'fix accepted', zh: '接受修复' },
  rewrite: { en: 'rewrite accepted', zh: '接受改写' },
  correct: { en: 'marked correct', zh: '标为无误' },
  wrong: { en: 'marked wrong', zh: '标为有误' },
  ignore: { en: 'finding ignored', zh: '忽略问题' },
  ruling: { en: 'dual ruling', zh: '双模裁定' },
  gate: { en: 'gated run: {decision}', zh: '过门检查：{decision}' },
});

const effects = defineMessages('learning/effect', {
  caught: { en: 'faults newly caught: {count}', zh: '新查出的错误 {count} 处' },
  cleared: { en: 'false alarms gone: {count}', zh: '消除的误报 {count} 处' },
  missed: { en: 'faults now missed: {count}', zh: '新漏掉的错误 {count} 处' },
  alarms: { en: 'new false alarms: {count}', zh: '新增的误报 {count} 处' },
  otherFlagged: { en: 'unlabelled texts newly flagged: {count}', zh: '未标注文本中新标出 {count} 处' },
  otherCleared: { en: 'unlabelled texts no longer flagged: {count}', zh: '未标注文本中不再标出 {count} 处' },
});

const say = defineMessages('learning/view', {
  outcome: { en: 'Replayed on {replayed} texts: {changes}.', zh: '在 {replayed} 段文本上重放：{changes}。' },
  joined: { en: '{first}; {second}', zh: '{first}；{second}' },
});

const MOST_SHOWN = 5;
const LONGEST_SHOWN = 300;

export function proposalViewOf(proposal: Proposal, locale: Locale): ProposalView {
  const { kind, title, basis, records, effect, edits } = proposal;
  return {
    id: idOf(proposal),
    kind,
    title: render(title, locale),
    basis: render(basis, locale),
    evidence: records.slice(-MOST_SHOWN).map((record) => recordViewOf(record, locale)),
    outcome: render(outcomeOf(effect), locale),
    effect,
    edits,
  };
}

export function recordViewOf(record: LearningRecord, locale: Locale): RecordView {
  const { id, timestamp, event, path, decision, accepted } = record;
  return {
    id,
    timestamp,
    event,
    label: render(events[event]({ decision }), locale),
    path,
    rule: record.rule_triggered,
    snippet: shorten(record.output_snippet, LONGEST_SHOWN),
    accepted: accepted && shorten(accepted, LONGEST_SHOWN),
  };
}

/** What a change would cost is said even when it is nothing. */
function outcomeOf(effect: Effect) {
  const changes = (Object.keys(effects) as (keyof typeof effects)[])
    .filter((name) => effect[name] > 0 || name === 'missed' || name === 'alarms')
    .map((name) => effects[name]({ count: effect[name] }))
    .reduce((first, second) => say.joined({ first, second }));
  return say.outcome({ replayed: effect.replayed, changes });
}
