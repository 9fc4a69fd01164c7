import type { Conversation } from '../../documents/conversation';
import type { Turn } from '../../documents/document';
import { BAN } from '../../text/actions/bans';
import type { Constraint } from '../../text/instructions/constraint';
import { fold, perObject } from '../../text/prose';
import type { Order } from '../orders';
import { Ledger } from './ledger';

/** Whether the agent has tools, or has used any by the time that it has gone on from this reply. */
export function isAtWork(reply: Turn, conversation: Conversation | undefined): boolean {
  const ledger = conversation && Ledger.of(conversation);
  return ledger?.usesTools(ledger.placeOf(reply) + 2) ?? false;
}

const OF_ANY_REPLY: readonly Constraint['kind'][] = ['language', 'role', 'remit', 'spelling', 'unread'];

/**
 * Most orders to an agent at work are about what it makes: "12 characters long", "no placeholders". One binds its
 * replies only if it speaks of replies or of what may be said.
 */
export const bindsReplies = perObject(({ constraint, origin: { quote = '' } }: Order): boolean => {
  const text = fold(quote);
  return OF_ANY_REPLY.includes(constraint.kind) || (BAN.OF_REPLIES.test(text) && !BAN.OF_WORK.test(text));
});
