import pLimit from 'p-limit';
import type { CancellationToken } from 'vscode-languageserver';
import { SIDES, Stage } from '../../../../shared/src/dual';
import {
  EvidenceRequest,
  type DualOutcome,
  type DualParams,
  type DualView,
  type RulingParams,
} from '../../../../shared/src/dual-protocol';
import type { Result } from '../../engine/scoring/checker';
import { subjectOf } from '../../host/dual-subject';
import { Refusal } from '../../engine/text/refusal';
import { deliverablesOf } from '../../workflows/dual/deliverables';
import { reviewedOf } from '../../workflows/dual/diagnostics';
import { objectOf, resend, rule } from '../../workflows/dual/disputes';
import { mapBoth } from '../../workflows/dual/independence';
import { ObjectUnderReview } from '../../workflows/dual/object';
import type { Kept, Reviewers, Subject } from '../../workflows/dual/ports';
import { DualRefusal, refusals } from '../../workflows/dual/refusal';
import { verify } from '../../workflows/dual/verify';
import { stageName } from '../../workflows/dual/wording/terms';
import type { Context } from '../context';
import { ModelSession } from '../models/session';
import { spanIn } from '../places';
import { pathOf } from '../uris';
import { dualViewOf } from './view';

interface Run {
  readonly kept: Kept;
  /** The text as it was verified, if this process has seen it. */
  readonly object?: ObjectUnderReview;
}

/** The last dual verification of each document, and the user's commands on it. */
export class DualRuns {
  private readonly runs = new Map<string, Run>();
  /** Each ruling builds on the revision before it. */
  private readonly inTurn = pLimit(1);

  constructor(private readonly context: Context) {
    // Diagnostics last only while a document is open, so its run is taken up afresh.
    for (const event of ['opened', 'closed'] as const) context.documents.on(event, ({ uri }) => this.runs.delete(uri));
  }

  async verify(params: DualParams, token: CancellationToken): Promise<DualOutcome> {
    const { uri, isResend, selection } = params;
    const session = new ModelSession(this.context, params, token);
    const subject = await this.subjectOf(uri);
    try {
      const { result } = await ObjectUnderReview.read(subject);
      const { document } = result.snapshot;
      const reviewers = this.reviewersOf(session, result, params);
      const spans = selection?.map((range) => spanIn(document, range));
      const kept = isResend
        ? await this.inTurn(async () => resend(subject, await this.latest(uri, subject), reviewers))
        : await verify(subject, reviewers, spans);
      return { view: await this.adopt(uri, subject, kept) };
    } catch (error) {
      if (!(error instanceof DualRefusal)) throw error;
      return { refusal: this.context.tell(error.reason), remedy: error.remedy, isCancelled: error.isCancelled };
    }
  }

  async view(uri: string): Promise<DualView | null> {
    const subject = await this.subjectOf(uri);
    const [held, record] = [this.runs.get(uri)?.kept, await subject.lastRecord()];
    if (!record) return null;
    const isHeld = held?.record.id === record.id && held.record.revision === record.revision;
    if (!isHeld) return this.adopt(uri, subject, await subject.publish(deliverablesOf(record)));
    const current = await objectOf(subject, record).catch(() => undefined);
    return dualViewOf(this.context, uri, held, current?.result.snapshot.document);
  }

  rule({ uri, ...ruling }: RulingParams): Promise<DualView> {
    return this.inTurn(async () => {
      const subject = await this.subjectOf(uri);
      return this.adopt(uri, subject, await rule(subject, await this.latest(uri, subject), [ruling]));
    });
  }

  private subjectOf(uri: string): Promise<Subject> {
    const { documents, workspace } = this.context;
    return subjectOf(documents.get(uri)?.path ?? pathOf(uri), workspace);
  }

  /** An id such as "3a" means something else in another run, so a command applies only to the run on show. */
  private async latest(uri: string, subject: Subject) {
    const [shown, record] = [this.runs.get(uri)?.kept.record, await subject.lastRecord()];
    if (!record || record.id !== shown?.id) throw new Refusal(refusals.superseded());
    return record;
  }

  /** Turns a revision's issues into diagnostics, and gives its view. */
  private async adopt(uri: string, subject: Subject, kept: Kept): Promise<DualView> {
    const { documents, workspace } = this.context;
    const before = this.runs.get(uri);
    const current = await objectOf(subject, kept.record).catch(() => undefined);
    const object = current ?? (before?.kept.record.id === kept.record.id ? before.object : undefined);
    this.runs.set(uri, { kept, object });
    if (object) {
      const { path } = object.result.snapshot.document;
      documents.invalidate(workspace.setReviewed(path, reviewedOf(object, kept.record)));
    }
    return dualViewOf(this.context, uri, kept, current?.result.snapshot.document);
  }

  private reviewersOf(
    session: ModelSession,
    result: Result,
    { uri, routes, allowSharedGateway }: DualParams,
  ): Reviewers {
    const runs = mapBoth(routes, (choice) => session.start(choice));
    return {
      ...runs.a.options,
      routes: mapBoth(runs, ({ route }) => route),
      allowSharedGateway,
      askForEvidence: () => this.context.connection.sendRequest(EvidenceRequest, { uri }),
      consent: (destinations) =>
        session.consent(
          result,
          SIDES.map((side) => ({ run: runs[side], tokens: destinations[side].tokens })),
        ),
      onStage: (stage) => session.report(stageName(stage), Stage.options.indexOf(stage) / Stage.options.length),
    };
  }
}
