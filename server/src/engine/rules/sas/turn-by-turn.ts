import { repliesOf, type Turn } from '../../documents/document';
import { perObject } from '../../text/prose';
import type { Conversation } from '../../documents/conversation';
import type { Context } from '../rule';

/** Gets each turn once, in order, with its place among the turns. */
type Listener<T> = (turn: Turn, index: number) => Iterable<T>;

/** The `check` of a rule that holds a reply against the turns before it. Its memory lasts while the conversation grows. */
export function turnByTurn<T>(start: (turns: readonly Turn[]) => Listener<T>): (context: Context) => T[] {
  const memoryOf = perObject(({ turns }: Conversation) => ({
    listen: start(turns),
    observed: new Map<Turn, T[]>(),
    heard: 0,
  }));
  return ({ document }) => {
    const [conversation] = document.conversations;
    if (!conversation) return [];
    const memory = memoryOf(conversation);
    for (const turn of conversation.turns.slice(memory.heard))
      memory.observed.set(turn, [...memory.listen(turn, memory.heard++)]);
    return repliesOf(document).flatMap((reply) => memory.observed.get(reply) ?? []);
  };
}
