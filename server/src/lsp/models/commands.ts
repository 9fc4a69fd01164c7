import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import type {
  ModelParams,
  Proposal,
  ReviewSummary,
  RewriteTarget,
  RouteChoice,
} from '../../../../shared/src/model-protocol';
import { defineMessages, pluralFor } from '../../engine/text/message';
import { isWritable } from '../../host/fix-file';
import { recordEdits } from '../../host/learning/recorder';
import { planRewrite } from '../../host/plan-rewrite';
import { Refusal } from '../../engine/text/refusal';
import { modelsAt } from '../../host/routes/endpoint';
import { droppedNote, reviewedIn, shortfallOf } from '../../workflows/review/findings';
import { ReviewPlan } from '../../workflows/review/review';
import { correctedText, hunksOf, notesOf, say as outcome } from '../../workflows/rewrite/outcome';
import type { Scope } from '../../workflows/rewrite/regions';
import type { Rewrite } from '../../workflows/rewrite/rewrite';
import { testRoute } from '../../workflows/routes/run';
import type { Context } from '../context';
import { announceChange } from '../conversation/views';
import { workspaceEdit } from '../edits';
import { spanIn } from '../places';
import { signalOf } from '../progress';
import { statusOf } from '../report/status';
import { keyIn, routeOf } from './routes';
import { ModelSession } from './session';

const say = defineMessages('model/command', {
  reviewed: {
    en: '{model} reviewed {answered} of {total} sentences, and raised {count} issue{s}.',
    zh: '{model} 审阅了 {total} 句中的 {answered} 句，提出 {count} 个问题。',
  },
  changed: {
    en: 'The text has changed since this rewrite was checked, so it was not applied. Ask for it again.',
    zh: '此改写通过检查后文本已被修改，因此未予应用。请重新请求改写。',
  },
});

/** The user's commands that reach a model. They throw what `reasonOf` puts into words. */
export class ModelCommands {
  private latest?: { id: string; uri: string; rewrite: Rewrite };

  constructor(private readonly context: Context) {}

  listModels(
    { baseUrl, sealedKey }: { baseUrl: string; sealedKey?: string },
    token: CancellationToken,
  ): Promise<string[]> {
    return modelsAt(baseUrl, keyIn(sealedKey), signalOf(token));
  }

  async test(choice: RouteChoice, token: CancellationToken): Promise<null> {
    await testRoute(routeOf(this.context.connection, choice), signalOf(token));
    return null;
  }

  async review(params: ModelParams, token: CancellationToken): Promise<ReviewSummary | null> {
    const { documents, workspace, tell } = this.context;
    const session = new ModelSession(this.context, params, token);
    const [result, run] = [await session.checked(), session.start(params.route)];
    const { snapshot } = result;
    const plan = await ReviewPlan.of(snapshot, run);
    if (!(await session.consent(result, [{ run, tokens: plan.estimate }]))) return null;
    const review = await plan.send(session.onProgress);
    const reviewed = reviewedIn(snapshot, review);
    if (reviewed) documents.invalidate(workspace.setReviewed(snapshot.document.path, reviewed));
    announceChange(this.context, snapshot.document.path);

    const { claims, issues } = review;
    const shortfall = shortfallOf(review);
    const counts = { answered: claims.filter(({ label }) => label).length, total: claims.length, count: issues.length };
    const summary = say.reviewed({ model: run.route.model, ...counts, s: pluralFor(issues.length) });
    const notes = [shortfall, ...(reviewed || !shortfall ? [summary, droppedNote(review), run.usageInWords] : [])];
    return {
      isComplete: !shortfall,
      hasFindings: issues.length > 0,
      notes: notes.flatMap((note) => (note ? tell(note) : [])),
    };
  }

  async rewrite(params: ModelParams & RewriteTarget, token: CancellationToken): Promise<Proposal | null> {
    const { context } = this;
    const { uri, around } = params;
    const session = new ModelSession(context, params, token);
    const [result, run] = [await session.checked(), session.start(params.route)];
    const { document } = result.snapshot;
    const scope: Scope = around ? { unit: around.unit, span: spanIn(document, around.range) } : { unit: 'all' };
    const plan = await planRewrite(context.workspace, result, scope, run);
    if (!plan) throw new Refusal(outcome.nothing());
    if (!(await session.consent(result, [{ run, tokens: plan.estimate }]))) return null;
    const rewrite = await plan.send(session.onProgress);
    const id = randomUUID();
    if (rewrite.edits.length) this.latest = { id, uri, rewrite };
    return {
      id,
      name: basename(document.path),
      hunks: hunksOf(rewrite),
      before: statusOf(context, rewrite.before),
      after: statusOf(context, rewrite.after),
      notes: notesOf(rewrite).map(context.tell),
      usage: context.tell(run.usageInWords),
      toCopy: isWritable(document) ? undefined : correctedText(rewrite),
    };
  }

  /** A text that is never changed is accepted by copying its correction, so there is only the record to make. */
  async accept(id: string): Promise<null> {
    const { context, latest } = this;
    if (latest?.id !== id) throw new Refusal(say.changed());
    const { before, edits } = latest.rewrite;
    if (isWritable(before.snapshot.document)) await this.apply(latest.uri, latest.rewrite);
    const failure = await recordEdits(context.workspace, before, 'rewrite', edits);
    if (failure) context.connection.console.warn(context.tell(failure));
    return null;
  }

  /** The edit names the document's version, so that the editor refuses it too if a keystroke comes between. */
  private async apply(uri: string, { before, edits }: Rewrite): Promise<void> {
    const { context } = this;
    const { document } = before.snapshot;
    const open = context.documents.get(uri);
    const changes = edits.map(({ span, text }) => ({ range: context.places.rangeOf(document, span), newText: text }));
    const isApplied =
      open?.text.getText() === document.text &&
      (await context.connection.workspace.applyEdit(workspaceEdit(context, open, changes))).applied;
    if (!isApplied) throw new Refusal(say.changed());
  }
}
