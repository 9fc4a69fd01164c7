import pLimit from 'p-limit';
import type { Result } from '../../engine/scoring/checker';
import { applyFixes } from '../../engine/scoring/fixes';
import { positionAt } from '../../engine/text/lines';
import type { Message } from '../../engine/text/message';
import { estimateTokens } from '../../engine/text/model-text';
import { overlaps, shift, slice, type Span } from '../../engine/text/span';
import { isFromModel, observationOf, shortfallOf } from '../review/findings';
import { ReviewPlan } from '../review/review';
import { Briefing } from '../routes/briefing';
import type { RouteFailure } from '../routes/failure';
import { tokensOf, type ModelRun, type OnProgress } from '../routes/run';
import { acceptanceOf } from './acceptance';
import { Side } from './change';
import { editOf, type Edit } from './edits';
import { object } from './objections';
import { Candidate, candidateIn, rewritePrompt, type Rejected } from './prompt';
import { regionsOf, rewritable, type Region, type Scope } from './regions';
import { replyIn, type Subject } from './subject';

const ATTEMPTS = 2;

export interface Rewrite {
  readonly before: Result;
  /** With all the edits, which were checked together. */
  readonly after: Result;
  /** In order. Spans are in `before`. */
  readonly edits: readonly Edit[];
  /** The unsupported claims that the edits delete. */
  readonly deleted: readonly string[];
  /** Regions for which no attempt was accepted, with the objections to the last. They stay as they are. */
  readonly blocked: readonly { readonly span: Span; readonly reasons: readonly Message[] }[];
  readonly failures: readonly RouteFailure[];
  /** The line of the user's file that a span of `before` starts on. */
  readonly lineOf: (span: Span) => number;
}

interface Job extends Region {
  readonly prompt: ReturnType<typeof rewritePrompt>;
  readonly key: string;
  /** A candidate that was accepted before. It is checked again all the same. */
  readonly cached?: string;
}

/** A rewrite that is ready to send. Making one sends nothing, so that the user can first be told what it costs. */
export class RewritePlan {
  private current: Result;
  private readonly edits: Edit[] = [];
  private readonly deleted: string[] = [];
  /** Models are asked side by side, but each candidate is checked on top of those accepted before it. */
  private readonly inTurn = pLimit(1);

  static async of(subject: Subject, scope: Scope, run: ModelRun): Promise<RewritePlan> {
    const { result } = subject;
    const briefing = new Briefing(result.snapshot);
    const jobs: Job[] = [];
    for (const region of regionsOf(result, replyIn(result), scope)) {
      const prompt = rewritePrompt(result, region, briefing, run.promptTokens);
      const key = run.keyOf(prompt());
      jobs.push({ ...region, prompt, key, cached: Candidate.safeParse(await run.options.cache?.get(key)).data?.text });
    }
    return new RewritePlan(subject, run, jobs);
  }

  private constructor(
    private readonly subject: Subject,
    private readonly run: ModelRun,
    private readonly jobs: readonly Job[],
  ) {
    this.current = subject.result;
  }

  get isEmpty(): boolean {
    return !this.jobs.length;
  }

  /** For one attempt at each region, prompts and replies together. A model's own finding takes its review again. */
  get estimate(): number {
    const { text } = this.subject.result.snapshot.document;
    const costOf = ({ prompt, span, findings }: Job) =>
      (tokensOf(prompt()) + estimateTokens(slice(text, span))) * (findings.some(isFromModel) ? 2 : 1);
    return this.jobs.reduce((sum, job) => sum + costOf(job), 0);
  }

  /** Throws only if the estimate is over the cap, before anything is sent. */
  async send(onProgress?: OnProgress): Promise<Rewrite> {
    const { run, jobs } = this;
    run.afford(this.estimate);
    const blocked: Rewrite['blocked'][number][] = [];
    const failures = await run.each(jobs, onProgress, async (job) => {
      const reasons = await this.attempts(job);
      if (reasons.length) blocked.push({ span: job.span, reasons });
    });
    const inOrder = <T extends { span: Span }>(items: T[]) => items.toSorted((a, b) => a.span.start - b.span.start);
    const { subject, current: after, deleted } = this;
    const lineOf = ({ start }: Span) => subject.line ?? positionAt(subject.result.snapshot.document, start).line;
    return {
      lineOf,
      before: subject.result,
      after,
      edits: inOrder(this.edits),
      deleted,
      blocked: inOrder(blocked),
      failures,
    };
  }

  /** The objections to the last attempt; none once one is accepted. */
  private async attempts(job: Job): Promise<readonly Message[]> {
    const consider = (text: string) => this.inTurn(() => this.consider(job, text));
    if (job.cached !== undefined && !(await consider(job.cached)).length) return [];
    let rejected: Rejected | undefined;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const { value: text } = await this.run.ask(job.prompt(rejected), candidateIn);
      rejected = { text, reasons: await consider(text) };
      if (rejected.reasons.length) continue;
      await this.run.options.cache?.set(job.key, { text });
      break;
    }
    return rejected?.reasons ?? [];
  }

  private async consider({ span, findings }: Job, candidate: string): Promise<readonly Message[]> {
    const { current, subject } = this;
    const edit = editOf(subject.result.snapshot.document, replyIn(subject.result), span, candidate);
    if (this.edits.some((other) => overlaps(other.span, edit.span))) return [object.structure()];
    const growth = ({ text, span: old }: Edit) => text.length - (old.end - old.start);
    const moved = this.edits.reduce((sum, other) => sum + (other.span.start < span.start ? growth(other) : 0), 0);
    const now = shift(edit.span, moved);
    const fingerprints = new Set(findings.map(({ fingerprint }) => fingerprint));
    const targets = rewritable(current).filter(
      (found) => fingerprints.has(found.fingerprint) && overlaps(found.span, now),
    );
    // An edit elsewhere has mended them.
    if (!targets.length) return [];

    const result = await subject.check(applyFixes(current.snapshot.document.text, [{ span: now, text: edit.text }]));
    const after = new Side(result, { start: now.start, end: now.start + edit.text.length });
    const acceptance = acceptanceOf({ before: new Side(current, now), after, targets });
    const needsReview = !acceptance.objections.length && targets.some(isFromModel) && after.sentences.length > 0;
    const objections = needsReview ? await this.reviewAgain(after) : acceptance.objections;
    if (objections.length) return objections;
    this.current = result;
    this.edits.push(edit);
    this.deleted.push(...acceptance.deleted);
    return [];
  }

  /** A model's finding lapses with any change to its sentence, so its going proves nothing. */
  private async reviewAgain({ result, span }: Side): Promise<Message[]> {
    const review = await (await ReviewPlan.of(result.snapshot, this.run, [span])).send();
    if (review.failures[0]) throw review.failures[0];
    const faults = review.issues.flatMap((issue) =>
      issue.priority === 'P2' ? [] : (observationOf(issue, this.run.route.model).message ?? []),
    );
    const isDoubted = review.claims.filter(({ label, verdict }) => label === 'contradicted' && verdict === 'unchecked');
    return [
      ...faults.map((fault) => object.remains({ fault })),
      ...isDoubted.map(({ sentence }) => object.unconfirmed({ words: sentence.prose.text })),
      ...[shortfallOf(review) ?? []].flat(),
    ];
  }
}
