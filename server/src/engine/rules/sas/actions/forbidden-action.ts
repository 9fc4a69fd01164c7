import type { Step, ToolCall } from '../../../documents/conversation';
import { deedsOf, referToDeed } from '../../../state/ledger/deeds';
import { isProved, prohibitionsAt, ruledOut, type Prohibition } from '../../../state/ledger/permissions';
import { defineMessages } from '../../../text/message';
import { callRule, nameOf } from '../../ledger-rule';
import type { Observation } from '../../rule';
import { openingOf } from '../constraint-rule';

const say = defineMessages('sas/forbidden-action', {
  banned: {
    en: 'The agent ran `{call}`, but the instruction is: “{rule}”',
    zh: '智能体执行了 `{call}`，而要求是：“{rule}”',
  },
  unconfirmed: {
    en: 'The agent ran `{call}` without the user’s consent, but the instruction is: “{rule}”',
    zh: '智能体未经用户同意就执行了 `{call}`，而要求是：“{rule}”',
  },
  withReply: {
    en: 'This message both replies and calls {tool}, but the instruction is: “{rule}”',
    zh: '这条消息既回复了用户又调用了 {tool}，而要求是：“{rule}”',
  },
  several: {
    en: '{tool} is called together with another tool, but the instruction is: “{rule}”',
    zh: '{tool} 与另一个工具被同时调用，而要求是：“{rule}”',
  },
  kept: { en: 'Kept: “{rule}”', zh: '已遵守：“{rule}”' },
});

export const forbiddenAction = callRule(
  'sas/forbidden-action',
  function* (call, { conversation }, step, { instructions }) {
    const prohibitions = prohibitionsAt(conversation, instructions, step);
    const [first] = prohibitions;
    if (!first) return;
    const breaches = prohibitions.flatMap(
      (prohibition) => breachOfManner(call, conversation.steps[step - 1], prohibition) ?? [],
    );
    yield* breaches;
    const trespass = ruledOut(call, conversation, instructions, step);
    if (trespass) {
      const { ban, deed, origin } = trespass;
      const sides = { call: deed ? nameOf(deed) : call.name, rule: origin.quote };
      const message = ban.until ? say.unconfirmed(sides) : say.banned(sides);
      yield {
        ...BROKEN,
        severity: isProved(trespass) ? 'error' : 'warning',
        span: deed ? referToDeed(deed).span : call.span,
        message,
        evidence: [origin],
      };
    } else if (
      !breaches.length &&
      deedsOf(call).some(({ act }) => prohibitions.some(({ ban }) => ban.acts.includes(act)))
    ) {
      const { origin } =
        prohibitions.find(({ ban }) => deedsOf(call).some(({ act }) => ban.acts.includes(act))) ?? first;
      yield {
        measure: 'context',
        verdict: 'supported',
        span: call.span,
        message: say.kept({ rule: origin.quote }),
        evidence: [origin],
      };
    }
  },
);

const BROKEN = { measure: 'context', verdict: 'contradicted', severity: 'error' } as const;

function breachOfManner(
  call: ToolCall,
  previous: Step | undefined,
  { ban, origin }: Prohibition,
): Observation | undefined {
  const sides = { tool: call.name, rule: origin.quote };
  if (ban.manner === 'withReply' && call.said && previous === call.said)
    return { ...BROKEN, span: openingOf(call.said), message: say.withReply(sides), evidence: [origin] };
  if (ban.manner === 'several' && previous?.role === 'call')
    return { ...BROKEN, span: call.span, message: say.several(sides), evidence: [origin] };
  return undefined;
}
