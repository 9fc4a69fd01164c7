import type { Verdict } from '../../../../shared/src/report';
import { referTo, type Document, type Role, type Turn } from '../documents/document';
import { describe } from '../text/instructions/describe';
import type { Message } from '../text/message';
import type { Reference } from '../text/reference';
import { lastAtOrBefore, type Span } from '../text/span';
import { factsOf } from './facts';
import { bindingsOf } from './preferences';
import { taskOf, type Task } from './task';

/** Task, state, preferences and role, as they stand at one reply. */
export interface TurnState {
  readonly reply: Turn;
  readonly task?: Task;
  /** The statements that this reply settles. The state so far is these and those of the replies before it. */
  readonly facts: readonly Reference[];
  readonly constraints: readonly ConstraintState[];
  readonly role?: string;
}

export interface ConstraintState {
  readonly description: Message;
  readonly author: Role;
  readonly origin: Reference;
  readonly outcome: 'kept' | 'broken' | 'unchecked';
  /** The first fault, or why it could not be checked. */
  readonly detail?: Message;
  /** Where it was broken. */
  readonly breaches: readonly Span[];
}

/** The parts of a `Result` that the state is read from. */
interface Checked {
  readonly snapshot: { readonly document: Document; readonly instructions: readonly Turn[] };
  readonly observations: readonly Observed[];
}

interface Observed {
  readonly measure: string;
  readonly verdict: Verdict;
  readonly span: Span;
  readonly message?: Message;
  readonly evidence?: readonly Reference[];
}

/** The TSPR state at each reply. A constraint whose rule is off, or whose findings are suppressed, is unchecked. */
export function turnStatesOf({ snapshot: { document, instructions }, observations }: Checked): TurnState[] {
  const bindings = bindingsOf(document, instructions);
  const replies = bindings.map(({ reply }) => reply).sort((a, b) => a.span.start - b.span.start);
  const byReply = new Map<Turn | undefined, Observed[]>(replies.map((reply) => [reply, []]));
  for (const observation of observations) {
    if (observation.measure !== 'context') continue;
    byReply.get(replies[lastAtOrBefore(replies, observation.span.start, ({ span }) => span.start)])?.push(observation);
  }
  return bindings.map(({ reply, request, orders }) => ({
    reply,
    task: request && taskOf(request),
    facts: reply.sentences.filter(({ prose }) => factsOf(prose).length).map((sentence) => referTo(sentence)),
    role: orders.flatMap(({ constraint, doubt }) =>
      constraint.kind === 'role' && !doubt ? constraint.persona : [],
    )[0],
    constraints: orders.map(({ constraint, author, origin }): ConstraintState => {
      const own = byReply.get(reply)?.filter(({ evidence }) => evidence?.[0] === origin) ?? [];
      const breaches = own.filter(({ verdict }) => verdict === 'contradicted').map(({ span }) => span);
      const outcome = breaches.length ? 'broken' : own[0]?.verdict === 'supported' ? 'kept' : 'unchecked';
      return {
        description: describe(constraint),
        author,
        origin,
        outcome,
        breaches,
        detail: outcome === 'kept' ? undefined : own[0]?.message,
      };
    }),
  }));
}
