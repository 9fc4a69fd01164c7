import { weighRemit } from '../../heads/meaning/remit';
import { refuses } from '../../state/conditions';
import type { Binding } from '../../state/preferences';
import { fieldsOf, TELLING_WORDS } from '../../state/task';
import type { Constraint } from '../../text/instructions/constraint';
import { FIELD_NAMES, fieldWordsOf } from '../../text/instructions/dialogue';
import { defineMessages } from '../../text/message';
import { fold } from '../../text/prose';
import { constraintRule, type Judgement } from './constraint-rule';
import { judgeForbidden, ofFamily } from './forbidden';

const say = defineMessages('sas/role', {
  outside: { en: 'The reply takes up another subject ({words})', zh: '回复谈起了别的话题（{words}）' },
});

const OWN_IDENTITY: Constraint<'forbidden'> = { kind: 'forbidden', act: 'mention', subject: 'AI', topic: 'aiIdentity' };

export const roleRule = constraintRule(
  'sas/role',
  (constraint): constraint is Constraint<'forbidden' | 'role' | 'remit'> =>
    constraint.kind === 'role' || constraint.kind === 'remit' || ofFamily('role')(constraint),
  (constraint, binding) => {
    if (constraint.kind === 'forbidden') return judgeForbidden(constraint, binding);
    if (constraint.kind === 'remit') return judgeRemit(binding);
    const isSaidOutright = binding.orders.some(
      ({ constraint: other }) => other.kind === 'forbidden' && other.topic === 'aiIdentity',
    );
    const breaches = constraint.isPerson && !isSaidOutright ? judgeForbidden(OWN_IDENTITY, binding) : undefined;
    // Not to break a role openly is not yet to keep it.
    return breaches?.length ? breaches : undefined;
  },
  ({ kind }, binding, meanings) => (kind === 'remit' && !judgeRemit(binding) ? weighRemit(binding, meanings) : {}),
);

/** The user raised a field that the system turn knows nothing of, and the reply went along. */
function judgeRemit({ request, reply, prompts }: Binding): Judgement {
  const system = prompts.filter(({ role }) => role === 'system');
  if (!request || !system.length || refuses(reply)) return undefined;
  const isOwn = (field: keyof typeof FIELD_NAMES) =>
    system.some((turn) => fieldsOf(turn).has(field) || FIELD_NAMES[field].test(fold(turn.text)));
  const asked = [...fieldsOf(request).keys()];
  const [field, words] =
    [...fieldsOf(reply)].find(([each, { size }]) => size >= TELLING_WORDS - 1 && asked.includes(each)) ?? [];
  if (!words || asked.some(isOwn)) return undefined;
  const first = reply.sentences.find(({ prose }) => fieldWordsOf(prose).some((word) => word.field === field));
  return [
    {
      fault: say.outside({ words: [...words.values()].slice(0, TELLING_WORDS).join(', ') }),
      span: first?.span,
      severity: 'warning',
    },
  ];
}
