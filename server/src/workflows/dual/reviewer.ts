import * as z from 'zod';
import type { IssueRecord, ReviewRecord } from '../../../../shared/src/dual';
import type { Snapshot } from '../../engine/scoring/checker';
import { evidenceReport, type Display } from '../../engine/scoring/report';
import type { Span } from '../../engine/text/span';
import type { Issue } from '../review/locate';
import { ReviewPlan, type Review } from '../review/review';
import { asFailure, type RouteFailure } from '../routes/failure';
import type { ReplyCache, Route } from '../routes/route';
import { ModelRun, type RunOptions } from '../routes/run';
import { isAnotherModel } from './independence';
import { outcomeOf, type Probe } from './probe';
import { DualRefusal, refusals } from './refusal';
import { disbelief, doubtOf, replySignals } from './signals';

/** What both reviewers get. It holds none of our findings, and nothing of the other review. */
export interface Assignment {
  readonly snapshot: Snapshot;
  readonly spans?: readonly Span[];
  /** There is none when a rule has found a fault, since no empty review is believed then. */
  readonly probe?: Probe;
  readonly display: Display;
}

/** One route's part in a run. Making one sends nothing. */
export class Reviewer {
  static async of(route: Route, assignment: Assignment, options: RunOptions): Promise<Reviewer> {
    const { snapshot, spans, probe } = assignment;
    const run = new ModelRun(route, { ...options, cache: options.cache && soundOnly(options.cache, route) });
    const plan = await ReviewPlan.of(snapshot, run, spans);
    const probePlan = probe && (await ReviewPlan.of(probe.snapshot, run, probe.spans));
    const reviewer = new Reviewer(run, assignment, plan, probePlan);
    try {
      run.afford(reviewer.estimate);
    } catch (error) {
      throw new DualRefusal(refusals.silent({ failure: asFailure(error).reason }));
    }
    return reviewer;
  }

  private constructor(
    readonly run: ModelRun,
    private readonly assignment: Assignment,
    private readonly plan: ReviewPlan,
    private readonly probePlan?: ReviewPlan,
  ) {}

  /** In tokens; 0 when every answer is kept from before. */
  get estimate(): number {
    return this.plan.estimate + (this.probePlan?.estimate ?? 0);
  }

  /** `amend` works the answers into an earlier review. Throws a `DualRefusal` if the route fails. */
  async review(amend = (review: ReviewRecord) => review): Promise<ReviewRecord> {
    const { plan, probePlan, run, assignment } = this;
    // Where the route has room, the probe runs beside the review and costs no time.
    const sendProbe = () => probePlan?.send();
    const [review, early] = await Promise.all([
      plan.send(),
      plan.requests < run.route.concurrency ? sendProbe() : undefined,
    ]);
    refuseOn(review.failures.find(({ kind }) => kind !== 'cutOff'));
    const record = amend(this.recordOf(review));

    const isEmpty = !record.issues.length && record.verdicts.some(Boolean);
    let doubt = isEmpty ? doubtOf(record, !assignment.probe) : undefined;
    const probed = isEmpty && !doubt && !record.probe ? (early ?? (await sendProbe())) : undefined;
    if (probed && assignment.probe) {
      refuseOn(probed.failures[0]);
      record.probe = outcomeOf(assignment.probe, probed);
      // A catch by some other model says nothing of this one.
      record.signals.push(...replySignals(probed).filter(({ code }) => code === 'E3'));
    }
    if (isEmpty && !record.probe?.caught) doubt ??= 'probeMissed';
    const signals = [...record.signals, ...(doubt ? [disbelief(record, doubt)] : [])];
    const used = (name: keyof ReviewRecord['usage']) => record.usage[name] + run.usage[name];
    return {
      ...record,
      signals: [...new Map(signals.map((signal) => [signal.cause, signal])).values()],
      usage: { input: used('input'), output: used('output'), requests: used('requests') },
    };
  }

  private recordOf(review: Review): ReviewRecord {
    const { name, model, maker = '', endpoint } = review.route;
    return {
      route: name,
      model,
      maker,
      endpoint,
      answered_by: [...new Set(review.replies.flatMap((reply) => reply.model ?? []))],
      verdicts: review.claims.map(({ label, verdict }) => (label ? verdict : null)),
      issues: review.issues.map((issue) => issueRecord(issue, this.assignment.display)),
      confidences: review.confidences,
      probe: null,
      signals: replySignals(review),
      usage: { input: 0, output: 0, requests: 0 },
    };
  }
}

function refuseOn(failure?: RouteFailure): void {
  if (!failure) return;
  throw new DualRefusal(
    failure.kind === 'cancelled' ? refusals.cancelled() : refusals.failed({ failure: failure.reason }),
  );
}

function issueRecord(issue: Issue, display: Display): IssueRecord {
  const { claim, span, dimension, priority, reason, evidence, isOpinion } = issue;
  return {
    claim: claim.id,
    ...claim.sentence.locate(span),
    quote: claim.sentence.prose.slice(span),
    dimension,
    priority,
    reason,
    evidence: evidence && evidenceReport(evidence, display),
    opinion: isOpinion,
  };
}

const Whole = z.object({ model: z.string(), finishReason: z.string(), confidence: z.record(z.string(), z.number()) });

/** A kept answer from another model, or without its model's name or scores, would raise its signal on every retry. */
function soundOnly(cache: ReplyCache, route: Route): ReplyCache {
  return {
    set: (key, value) => cache.set(key, value),
    async get(key) {
      const value = await cache.get(key);
      const { data } = Whole.safeParse(value);
      return data && !isAnotherModel(route, data.model) ? value : undefined;
    },
  };
}
