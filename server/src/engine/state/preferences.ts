import type { Conversation } from '../documents/conversation';
import { repliesOf, threadsOf, type Document, type Turn } from '../documents/document';
import { isDemand, isLengthUnit, type Constraint } from '../text/instructions/constraint';
import { CONTENT } from '../text/instructions/read-content';
import { traitsOf } from '../text/instructions/topics';
import { SENTENCE } from '../text/instructions/wording';
import { perObject } from '../text/prose';
import { isMet, isOccasion, refuses, type Exchange } from './conditions';
import { bindsReplies, isAtWork, mayBindReplies } from './ledger/work';
import { instructionOf, liftsIn, ordersOf, says, type Order } from './orders';
import { conflicts, isLiftedBy, replaces } from './precedence';

/** Why a constraint cannot be held against a reply. */
type Doubt = 'condition' | 'overruled' | 'noAnswer';

export interface InForce extends Order {
  readonly doubt?: Doubt;
}

/** A reply, and what binds it. */
export interface Binding extends Exchange {
  readonly orders: readonly InForce[];
  /** The system and user turns so far. The list is shared, so read only the first `turnsBefore`. */
  readonly prompts: readonly Turn[];
  readonly turnsBefore: number;
}

/** A user who sets more constraints than this over a conversation no longer means the oldest. */
const MAX_STANDING = 100;
const SHORT_REPLY = 3;

const cached = perObject<Document, { instructions?: readonly Turn[]; bindings?: Binding[] }>(() => ({}));
const binders = perObject<object, { binder?: Binder }>(() => ({}));

/** The constraints in force for each reply under check. `instructions` come before the document's own turns. */
export function bindingsOf(document: Document, instructions: readonly Turn[]): readonly Binding[] {
  const last = cached(document);
  if (last.instructions !== instructions) last.bindings = undefined;
  last.instructions = instructions;
  return (last.bindings ??=
    document.kind === 'prompt'
      ? []
      : threadsOf(document).flatMap((thread) => {
          const kept = binders(thread.conversations[0] ?? thread);
          if (kept.binder?.instructions !== instructions) kept.binder = new Binder(instructions);
          return kept.binder.bind(thread);
        }));
}

/** Hears each turn of a conversation once, however often the conversation grows. */
class Binder {
  private readonly preferences = new Preferences();
  private readonly prompts: Turn[] = [];
  private readonly bindings = new Map<Turn, Binding>();
  /** Replies that the agent went on from. */
  private readonly interim = new Set<Turn>();
  private request?: Turn;
  private last?: Turn;
  private heard = 0;

  constructor(readonly instructions: readonly Turn[]) {
    for (const turn of instructions) this.hear(turn);
  }

  bind(document: Document): Binding[] {
    for (const turn of document.turns.slice(this.heard)) this.hear(turn, document.conversations[0]);
    this.heard = document.turns.length;
    return repliesOf(document).map((reply) => {
      const binding = this.bindings.get(reply) as Binding;
      if (document.kind === 'draft') return binding;
      const atWork = isAtWork(reply, document.conversations[0]);
      const orders = binding.orders.map((order): InForce => {
        if (atWork && !bindsReplies(order)) return { ...order, doubt: 'condition' };
        // A step that ends in code to run is not yet the answer.
        if (atWork && reply.blocks.at(-1)?.kind === 'code') return { ...order, doubt: order.doubt ?? 'noAnswer' };
        const isExcused = isDemand(order.constraint) && (this.interim.has(reply) || sidesteps(binding, order));
        return isExcused ? { ...order, doubt: order.doubt ?? 'noAnswer' } : order;
      });
      return { ...binding, orders };
    });
  }

  private hear(turn: Turn, conversation?: Conversation): void {
    const { preferences, prompts, last } = this;
    this.last = turn;
    if (turn.role === 'system') preferences.hearSystem(turn);
    if (turn.role === 'user') this.request = turn;
    // Most turns of an agent's log give work, and say nothing of replies.
    if (turn.role === 'user' && (preferences.hasUserOrders() || !isAtWork(turn, conversation) || mayBindReplies(turn)))
      preferences.hearUser(turn, last?.role === 'user');
    if (turn.role === 'system' || turn.role === 'user') prompts.push(turn);
    else if (last?.role === 'assistant') this.interim.add(last);
    if (turn.role !== 'assistant') return;
    const exchange = { request: this.request, reply: turn, isFirst: this.bindings.size === 0 };
    this.bindings.set(turn, {
      ...exchange,
      orders: preferences.inForce(exchange),
      prompts,
      turnsBefore: prompts.length,
    });
  }
}

/** A greeting, an acknowledgement or a request for details is not yet the piece of work that a format was set for. */
function sidesteps({ request, reply }: Exchange, { author, duration, condition, constraint }: Order): boolean {
  const isOrnament = constraint.kind === 'edge' || (constraint.kind === 'count' && constraint.unit === 'emoji');
  if (condition || isOrnament || (author === 'system' && duration === 'standing')) return false;
  if (author === 'system' && constraint.kind === 'data' && constraint.isAlone) return false;
  if (reply.sentences.length > SHORT_REPLY && author !== 'system') return false;
  const opening = reply.sentences.slice(0, SHORT_REPLY).map(({ prose }) => prose.folded);
  if (author === 'system' && ((request && isOccasion(request, 'greeting')) || refuses(reply))) return true;
  return (
    reply.sentences.length <= SHORT_REPLY &&
    (author === 'system' ? opening.slice(0, 1) : opening).some((text) => CONTENT.DEFERS.test(text))
  );
}

class Preferences {
  private system: Order[] = [];
  /** The user's, until lifted or replaced. */
  private standing: Order[] = [];
  /** The user's, for the current request. */
  private current: Order[] = [];
  /** Set aside for the current request. */
  private suspended = new Set<Order>();

  hasUserOrders(): boolean {
    return this.standing.length + this.current.length + this.suspended.size > 0;
  }

  hearSystem(turn: Turn): void {
    this.system.push(...ordersOf(turn));
  }

  hearUser(turn: Turn, continues: boolean): void {
    const orders = ordersOf(turn);
    const lifts = liftsIn(turn);
    const isForOnce = says(turn, SENTENCE.ONCE);
    const isLifted = ({ constraint, author }: Order) =>
      lifts.some((lift) => isLiftedBy(constraint, lift)) || (author === 'user' && isTakenUp(constraint, turn));
    const liftsAll = lifts.some((lift) => SENTENCE.LIFTS_ALL.test(lift)) && !this.standing.some(isLifted);
    const gives = (order: Order) => isLifted(order) || (liftsAll && !isDiet(order.constraint));
    const replacedBy = (later: readonly Order[]) => (order: Order) =>
      later.some(({ constraint, condition }) => !condition && replaces(constraint, order.constraint));
    const wantsLength = says(turn, SENTENCE.WANTS_LENGTH);
    const yields = (order: Order) =>
      gives(order) || replacedBy(orders)(order) || (wantsLength && isLength(order.constraint));

    const hasTask = says(turn, SENTENCE.TASK);
    const lasting = orders.filter((order) => lasts(order, turn, hasTask));
    const isRevision = continues || says(turn, SENTENCE.REVISION);
    const carried = isRevision
      ? this.current.filter((order) => !yields(order) && (continues || survivesRevision(order)))
      : [];
    this.current = [...carried, ...orders.filter((order) => !lasting.includes(order))];
    const kept = this.standing.filter((order) => !(gives(order) && !isForOnce) && !replacedBy(lasting)(order));
    this.standing = [...kept, ...lasting].slice(-MAX_STANDING);
    // A default gives way to whatever the user says on its subject.
    const isRaised = ({ constraint }: Order) =>
      says(turn, { test: (text) => constraint.kind !== 'forbidden' && isLiftedBy(constraint, text) });
    const defaults = this.system.filter((order) => order.isDefault && (yields(order) || isRaised(order)));
    this.suspended = new Set([...kept.filter(yields), ...defaults]);
    if (!isForOnce)
      this.system = this.system.filter((order) => !(order.isDefault && (gives(order) || replacedBy(lasting)(order))));
  }

  inForce(exchange: Exchange): InForce[] {
    const orders = [...this.system, ...this.standing, ...this.current].flatMap((order): InForce[] => {
      // The words of a condition are no sign that it is met.
      const isOwnWitness = order.condition && exchange.request && ordersOf(exchange.request).includes(order);
      const met = isOwnWitness ? undefined : !order.condition || isMet(order.condition, exchange);
      if (met === false || this.suspended.has(order)) return [];
      return [met ? order : { ...order, doubt: 'condition' }];
    });
    const outranking = orders.filter(({ author, condition }) => author === 'system' || condition);
    return orders.map((order) => {
      const winner = order.doubt ? undefined : outranking.find((other) => outranks(other, order));
      return winner ? { ...order, doubt: winner.doubt ?? 'overruled' } : order;
    });
  }
}

/** The system's word beats the user's, and a rule for one case beats the same author's general rule. */
function outranks(other: InForce, order: Order): boolean {
  const isHigher =
    other.author === order.author ? !!other.condition && !order.condition : other.author === 'system' && !other.doubt;
  return isHigher && conflicts(other.constraint, order.constraint);
}

/** What a user rules out stays out. How one piece of work should look says nothing about the next. */
function lasts({ duration, constraint }: Order, turn: Turn, hasTask: boolean): boolean {
  if (duration === 'once') return false;
  if (duration === 'standing' || isDiet(constraint) || constraint.kind === 'role' || constraint.kind === 'ceiling')
    return true;
  if (constraint.kind === 'unread' || constraint.kind === 'required' || duration === 'request') return false;
  if (['forbidden', 'scope', 'spelling', 'remit'].includes(constraint.kind)) return true;
  if (!hasTask) return !instructionOf(turn).material.length && !says(turn, SENTENCE.REVISION);
  return !isDemand(constraint) && !isLength(constraint) && !says(turn, SENTENCE.MAKES_A_PIECE);
}

/** A user who asks for what they ruled out has changed their mind. An allergy takes more than that to lift. */
const isTakenUp = (constraint: Constraint, turn: Turn): boolean =>
  constraint.kind === 'forbidden' &&
  !isDiet(constraint) &&
  says(turn, {
    test: (text) => SENTENCE.WISH.test(text) && !SENTENCE.NEGATION.test(text) && isLiftedBy(constraint, text),
  });

/** A revision may cut or add, so only limits and bans carry over to it. */
const survivesRevision = ({ constraint, duration }: Order): boolean =>
  duration !== 'once' && !isDemand(constraint) && constraint.kind !== 'unread';

const isLength = (constraint: Constraint): boolean => constraint.kind === 'count' && isLengthUnit(constraint.unit);

const isDiet = (constraint: Constraint): boolean =>
  constraint.kind === 'forbidden' && !!constraint.topic && !!traitsOf(constraint.topic).isDiet;
