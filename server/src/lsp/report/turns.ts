import type { TurnStatus } from '../../../../shared/src/protocol';
import type { Document } from '../../engine/documents/document';
import type { Result } from '../../engine/scoring/checker';
import type { Finding } from '../../engine/scoring/findings';
import { uncheckedReason } from '../../engine/scoring/report';
import type { TurnResult } from '../../engine/scoring/turns';
import { defineMessages } from '../../engine/text/message';
import { perObject } from '../../engine/text/prose';
import type { Context } from '../context';

const say = defineMessages('turn', {
  alone: { en: 'Turn {turn}', zh: '第 {turn} 轮' },
  conversation: { en: 'Conversation {number}, turn {turn}', zh: '对话 {number} 第 {turn} 轮' },
  subagent: { en: 'Subagent {number}, turn {turn}', zh: '子智能体 {number} 第 {turn} 轮' },
});

export function turnStatusOf(tell: Context['tell'], result: Result, turn: TurnResult): TurnStatus {
  const { conversation, gate, scores, coverage, findings } = turn;
  const { kind = 'alone', number = 1 } = namesOf(result.snapshot.document).get(conversation) ?? {};
  const reason = uncheckedReason({ ...result, gate, latest: turn, worst: undefined });
  return {
    name: tell(say[kind]({ number, turn: turn.number })),
    decision: gate.decision,
    reason: reason && tell(reason),
    scores,
    coverage,
    ...countsOf(findings),
  };
}

export const countsOf = (findings: readonly Finding[]): Pick<TurnStatus, 'errors' | 'warnings'> => ({
  errors: findings.filter(({ severity }) => severity === 'error').length,
  warnings: findings.filter(({ severity }) => severity === 'warning').length,
});

/** The only main conversation needs no name. */
const namesOf = perObject(({ conversations }: Document) => {
  const named = (kind: keyof typeof say, some: typeof conversations) =>
    some.map((conversation, index) => [conversation, { kind, number: index + 1 }] as const);
  const mains = conversations.filter(({ isSubagent }) => !isSubagent);
  const subagents = conversations.filter(({ isSubagent }) => isSubagent);
  return new Map([...named('conversation', mains.length > 1 ? mains : []), ...named('subagent', subagents)]);
});
