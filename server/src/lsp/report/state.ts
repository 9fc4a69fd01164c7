import type { Judged, ReplyState } from '../../../../shared/src/protocol';
import type { Result } from '../../engine/scoring/checker';
import { turnStatesOf, type ConstraintState } from '../../engine/state/tspr';
import { defineMessages } from '../../engine/text/message';
import type { Context } from '../context';
import { evidenceView, excerptOf } from './excerpts';

const say = defineMessages('state', {
  task: { en: '{intent}: {topic}', zh: '{intent}：{topic}' },
  inform: { en: 'Inform', zh: '告知' },
  create: { en: 'Create', zh: '创作' },
  transform: { en: 'Transform', zh: '改写' },
  analyse: { en: 'Analyse', zh: '分析' },
  act: { en: 'Act', zh: '执行' },
  converse: { en: 'Converse', zh: '交谈' },
});

const VERDICTS = { kept: 'supported', broken: 'contradicted', unchecked: 'unchecked' } as const;

/** The TSPR state at each reply. */
export function repliesOf(context: Context, result: Result): ReplyState[] {
  return turnStatesOf(result).map(({ task, role, facts, constraints }) => {
    const request = task && excerptOf(context, task.origin);
    return {
      task: request && {
        ...request,
        text: context.tell(say.task({ intent: say[task.intent](), topic: request.text })),
      },
      role,
      facts: facts.map((fact) => excerptOf(context, fact)),
      constraints: constraints.map((constraint) => constraintView(context, result, constraint)),
    };
  });
}

/** A click leads to where it was broken, or else to where it was given. */
function constraintView(context: Context, { snapshot }: Result, constraint: ConstraintState): Judged {
  const { description, origin, outcome, detail, breaches } = constraint;
  return {
    text: context.tell(description),
    location: context.places.locationOf(breaches[0] ? { file: snapshot.document, span: breaches[0] } : origin),
    verdict: VERDICTS[outcome],
    notes: detail ? [context.tell(detail)] : [],
    evidence: [evidenceView(context, origin)],
  };
}
