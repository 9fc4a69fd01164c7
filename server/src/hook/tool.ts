import { existsSync } from 'node:fs';
import type { Conversation, Step } from '../engine/documents/conversation';
import { PROJECT_RULES } from '../engine/documents/transcripts/formats/codex';
import { Json } from '../engine/documents/transcripts/json';
import { rawAt } from '../engine/documents/transcripts/raw';
import type { Call } from '../engine/state/ledger/deeds';
import { isProved, ruledOut, type Trespass } from '../engine/state/ledger/permissions';
import { readLog } from './agent-log';
import type { Answer, ToolEvent } from './event';
import { objectionToCall } from './objections';
import { termsIn } from './terms';

const RULE = 'sas/forbidden-action';
const NOTHING_SAID: Conversation = { steps: [], turns: [], tools: new Map(), isSubagent: false, isPartial: true };

/** Objects to a call that the user's instructions provably rule out. */
export async function check(event: ToolEvent): Promise<Answer> {
  const { settings, instructions } = await termsIn(event.folder);
  if (settings.disabledRules.includes(RULE)) return {};
  const call = callOf(event);
  const trespassIn = (conversation = NOTHING_SAID) => {
    const trespass = ruledOut(call, conversation, instructions);
    if (!trespass || !isProved(trespass)) return undefined;
    const isOfHost = trespass.turn.role === 'system' && !instructions.includes(trespass.turn);
    return isOfHost ? ruledOut(call, inUsersWords(conversation)) : trespass;
  };
  // Some hosts make the log only after the first call.
  const { conversation, excerpt } = event.log && existsSync(event.log) ? readLog(event.log) : {};
  let trespass = trespassIn(conversation);
  if (trespass && excerpt && !liesInTail(trespass, excerpt.tailStart))
    trespass = trespassIn(excerpt.whole().conversation);
  return { objection: trespass && objectionToCall(event.name, trespass) };
}

/** Of the system turns, only a project's rules are the user's own. So the user can lift those, and the rest do not count. */
function inUsersWords(conversation: Conversation): Conversation {
  const steps = conversation.steps.flatMap((step): Step[] => {
    if (step.role !== 'system') return [step];
    return PROJECT_RULES.test(step.text) ? [{ ...step, role: 'user' }] : [];
  });
  return { ...conversation, steps };
}

function callOf({ name, args }: ToolEvent): Call {
  const text = typeof args === 'string' ? args : JSON.stringify(args);
  const raw = rawAt(text, 0);
  return { name, args: Json.text(raw).parsed, file: { path: name, text }, span: { start: 0, end: text.length } };
}

/** Only what follows a ban can lift it. But an agent may delete a file of its own, whenever it made it. */
const liesInTail = ({ turn, deed }: Trespass, tailStart: number) =>
  turn.role === 'user' && turn.span.start >= tailStart && deed?.act !== 'delete';
