import type { Conversation, Step } from '../documents/conversation';
import { threadsOf, type Document } from '../documents/document';
import { Givens } from '../evidence/given';
import { Ledger } from '../state/ledger/ledger';
import { sameItems } from '../text/collections';
import { lastAtOrBefore, type Span } from '../text/span';
import type { Asking } from './asking';
import type { Snapshot } from './checker';
import { isFault } from './findings';
import { joinPasses, partPass, type Pass } from './pass';
import { withResolved } from './resolution';
import type { Exchange } from './turns';

/** A call that this many steps have passed without a result is taken to have none. */
const PATIENCE = 32;
/** What is said in a turn can be retracted or made true in that turn and in so many after it. */
const TURNS_TO_MEND = 8;

type Run = (document: Document, givens: Givens) => Pass;

/** Checks a transcript one conversation at a time, each from where the last check left off. */
export class ConversationChecker {
  private progress = new WeakMap<Conversation, Progress>();
  private inputs: readonly unknown[] = [];
  /** An edit makes new conversations, whose verdicts are kept only if their evidence is the same object. */
  private readonly givens: Givens[] = [];

  /** An exchange that has not changed is the same object as in the last check. */
  check(snapshot: Snapshot, run: Run, asking?: Asking): Exchange[] {
    const { document, evidence, instructions, settings, suppressed, reviewed } = snapshot;
    const inputs = [evidence, instructions, settings, suppressed, reviewed, asking];
    if (!sameItems(inputs, this.inputs)) this.progress = new WeakMap();
    this.inputs = inputs;

    const threads = threadsOf(document);
    return document.conversations.flatMap((conversation, index) => {
      let progress = this.progress.get(conversation);
      if (!progress)
        this.progress.set(conversation, (progress = new Progress(conversation, (this.givens[index] ??= new Givens()))));
      return progress.catchUp(threads[index] as Document, run, asking);
    });
  }
}

class Progress {
  private readonly exchanges: Exchange[] = [];
  /** For each exchange, of its steps before `openFrom`, on which nothing that is appended has a bearing. */
  private readonly settled: Pass[] = [];
  private openFrom = 0;
  private length = 0;
  /** A step that waits for the encoder stays open, and so do those after it. */
  private isWaiting = false;

  constructor(
    private readonly conversation: Conversation,
    private readonly givens: Givens,
  ) {}

  catchUp(thread: Document, run: Run, asking?: Asking): Exchange[] {
    const { conversation, settled, exchanges } = this;
    // A caller that wants only the latest steps says so in the document.
    const checkedSteps = Math.max(this.openFrom, thread.checkedSteps ?? 0);
    const { steps } = conversation;
    if (this.length === steps.length && !this.isWaiting) return exchanges;
    const askedBefore = asking?.wanted.length;
    const all = run({ ...thread, checkedSteps }, this.givens);
    const stepAt = stepFinder(steps, checkedSteps);
    const waiting = asking?.wanted.slice(askedBefore).map(({ at }) => stepAt(at)) ?? [];
    this.isWaiting = waiting.length > 0;
    this.length = steps.length;
    this.openFrom = Math.max(
      checkedSteps,
      waiting.reduce((a, b) => Math.min(a, b), firstOpenStep(steps)),
    );

    const starts = [0, ...Ledger.of(conversation).requests.slice(1)];
    const ends = [...starts.slice(1), steps.length];
    const exchangeAt = (step: number) => lastAtOrBefore(starts, step, (start) => start);
    const fresh = partPass(all, (span) => {
      const step = stepAt(span);
      return step < 0 ? '' : `${exchangeAt(step)} ${step < this.openFrom ? 'settled' : 'open'}`;
    });
    const passOf = (...passes: (Pass | undefined)[]) => joinPasses(passes.filter((pass) => pass !== undefined));
    const firstNew = Math.min(exchangeAt(checkedSteps), Math.max(0, exchanges.length - 1));
    for (let index = Math.max(0, firstNew - TURNS_TO_MEND); index < starts.length; index++) {
      if (index < firstNew && !settled[index]?.findings.some(isFault)) continue;
      settled[index] = passOf(settled[index], fresh.get(`${index} settled`));
      const pass = withResolved(
        passOf(settled[index], fresh.get(`${index} open`)),
        conversation,
        ends.slice(index, index + TURNS_TO_MEND + 1),
      );
      exchanges[index] = { conversation, number: index + 1, from: starts[index] ?? 0, to: ends[index] ?? 0, pass };
    }
    return exchanges;
  }
}

/** Whether a reply is the answer shows only in what follows it, and a call is judged with its result. */
function firstOpenStep(steps: readonly Step[]): number {
  const from = Math.max(0, steps.length - PATIENCE);
  const lastTurn = steps.findLast(({ role }) => role !== 'call' && role !== 'aside');
  const isOpen = (step: Step) => (step.role === 'call' ? !step.result : step === lastTurn && step.role === 'assistant');
  const open = steps.slice(from).findIndex(isOpen);
  return open < 0 ? steps.length : from + open;
}

/** Finds the place of the reply or call that a span starts in. When only later steps are checked, other spans get -1. */
function stepFinder(steps: readonly Step[], from: number): (span: Span) => number {
  const placed = (role: Step['role'], spansOf: (step: Step) => Span[]) =>
    steps
      .slice(from)
      .flatMap((step, index) =>
        step.role === role ? spansOf(step).map((span) => ({ span, place: from + index })) : [],
      )
      .sort((a, b) => a.span.start - b.span.start);
  const lastIn = (list: ReturnType<typeof placed>, start: number) =>
    list[lastAtOrBefore(list, start, ({ span }) => span.start)];
  const replies = placed('assistant', (step) => (step.role === 'assistant' ? [step.span] : []));
  // Finding a call in the file is costly, and most logs have nothing to say about one.
  let calls: typeof replies | undefined;
  return ({ start }) => {
    const reply = lastIn(replies, start);
    if (reply && start <= reply.span.end) return reply.place;
    calls ??= placed('call', (step) => (step.role === 'call' ? [step.span, step.args.span] : []));
    const call = lastIn(calls, start);
    if (call && start <= call.span.end) return call.place;
    return from ? -1 : (reply?.place ?? 0);
  };
}
