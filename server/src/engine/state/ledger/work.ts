import type { Conversation } from '../../documents/conversation';
import type { Turn } from '../../documents/document';
import { BAN, speaksOfReplies } from '../../text/actions/bans';
import type { Constraint } from '../../text/instructions/constraint';
import { fold, perObject } from '../../text/prose';
import type { Order } from '../orders';
import { Ledger } from './ledger';

/** Whether the agent has tools, or has used any by the time that it has gone on from this reply. */
export function isAtWork(reply: Turn, conversation: Conversation | undefined): boolean {
  if (!conversation) return false;
  const ledger = Ledger.of(conversation);
  const [first] = conversation.turns;
  return ledger.usesTools(ledger.placeOf(reply) + 2) || (first?.role === 'system' && speaksOfTools(first));
}

const speaksOfTools = perObject(({ text }: Turn) => BAN.TOOLS.test(fold(text)));

/** A cheap first test: an agent at work need not be bound by a turn that fails it, unless something is in force already. */
export const mayBindReplies = ({ sentences }: Turn): boolean =>
  sentences.some(({ prose }) => speaksOfReplies(prose.folded));

const OF_ANY_REPLY: readonly Constraint['kind'][] = ['language', 'role', 'remit', 'spelling', 'unread'];

/**
 * Most orders to an agent at work are about what it makes: "12 characters long", "no placeholders". One binds its
 * replies only if it speaks of replies or of what may be said.
 */
export const bindsReplies = perObject(({ constraint, author, origin: { quote = '' } }: Order): boolean => {
  const text = fold(quote);
  // A question in a system prompt, and a thought that answers it, belong to a worked example.
  if (author === 'system' && BAN.WORKED_EXAMPLE.test(text)) return false;
  return OF_ANY_REPLY.includes(constraint.kind) || (BAN.OF_REPLIES.test(text) && !BAN.OF_WORK.test(text));
});
