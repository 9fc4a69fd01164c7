import type { Conversation, Step } from '../documents/conversation';
import { threadsOf, type Document } from '../documents/document';
import { sameItems } from '../evidence/claims';
import { Givens } from '../evidence/given';
import { spanOf } from '../documents/transcripts/raw';
import type { Span } from '../text/span';
import type { Snapshot } from './checker';
import { joinPasses, passWithin, type Pass } from './pass';

/** A call that this many steps have passed without a result is taken to have none. */
const PATIENCE = 32;

interface Progress {
  readonly givens: Givens;
  /** Of the steps before `openFrom`, on which nothing that is appended has a bearing. */
  readonly settled: Pass;
  readonly open: Pass;
  readonly openFrom: number;
  readonly length: number;
}

/** Checks a transcript one conversation at a time, each from where the last check left off. */
export class ConversationChecker {
  private progress = new WeakMap<Conversation, Progress>();
  private inputs: readonly unknown[] = [];
  /** An edit makes new conversations, whose verdicts are kept only if their evidence is the same object. */
  private readonly givens: Givens[] = [];

  check(snapshot: Snapshot, run: (document: Document, givens: Givens) => Pass): Pass {
    const { document, evidence, instructions, settings, suppressed, reviewed } = snapshot;
    const inputs = [evidence, instructions, settings, suppressed, reviewed];
    if (!sameItems(inputs, this.inputs)) this.progress = new WeakMap();
    this.inputs = inputs;

    const threads = threadsOf(document);
    return joinPasses(
      document.conversations.flatMap((conversation, index) => {
        const { steps } = conversation;
        let progress = this.progress.get(conversation);
        if (progress?.length !== steps.length) {
          const checkedSteps = progress?.openFrom ?? 0;
          const givens = progress?.givens ?? (this.givens[index] ??= new Givens());
          const all = run({ ...(threads[index] as Document), checkedSteps }, givens);
          const fresh = checkedSteps ? passWithin(all, spansOf(steps.slice(checkedSteps))).inside : all;
          const openFrom = Math.max(checkedSteps, firstOpenStep(steps));
          const { inside: open, outside } = passWithin(fresh, spansOf(steps.slice(openFrom)));
          const settled = progress ? joinPasses([progress.settled, outside]) : outside;
          this.progress.set(conversation, (progress = { givens, settled, open, openFrom, length: steps.length }));
        }
        return [progress.settled, progress.open];
      }),
    );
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

const spansOf = (steps: readonly Step[]): Span[] =>
  steps.flatMap((step) => {
    if (step.role === 'call') return [step.span, step.args.span];
    return step.role === 'aside' ? spanOf(step) : step.span;
  });
