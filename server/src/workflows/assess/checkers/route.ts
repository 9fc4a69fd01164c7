import type { Row } from '../../../../../shared/src/corpus';
import type { IssueRecord } from '../../../../../shared/src/dual';
import { isClaim } from '../../../engine/evidence/claims';
import { Checker, type Result } from '../../../engine/scoring/checker';
import { overlaps, type Span } from '../../../engine/text/span';
import { completed } from '../../completion';
import { isSerious } from '../../dual/consensus';
import { isAnotherModel } from '../../dual/independence';
import { reviewedIn, shortfallOf } from '../../review/findings';
import type { Confidences } from '../../review/prompt';
import { ReviewPlan, type Review } from '../../review/review';
import { ModelRun } from '../../routes/run';
import type { Assessee, CheckRow, Judgement, Underline } from '../judgement';
import type { Layout } from '../layout';
import { UNCAPPED, type Meter } from './meter';
import { judgeChecked, judgementOf, outcomeOf } from './offline';

/** A model on its own (`route`), or joined to the offline checks as the `review` tier. */
export function reviewingRoute(kind: 'route' | 'review', meter: Meter, check: CheckRow): Assessee {
  const judge = (row: Row, notice?: string) =>
    judgeChecked(row, check, async (result, layout) => {
      const plan = await ReviewPlan.of(result.snapshot, new ModelRun(meter.routeWith(notice), UNCAPPED));
      const review = await plan.send();
      meter.assertOpen();
      const own = ownJudgement(review, result, layout);
      if (kind === 'route') return own;
      const [checker, reviewed] = [new Checker(), reviewedIn(result.snapshot, review)];
      const joint = judgementOf(await completed(() => checker.check({ ...result.snapshot, reviewed })), layout);
      const outcome = !joint.underlines.length && own.outcome === 'failed' ? 'failed' : joint.outcome;
      return { ...own, underlines: joint.underlines, risk: joint.risk, outcome };
    });
  const { model, concurrency } = meter.run.route;
  return { kind, models: [model], concurrency, check, judge };
}

function ownJudgement(review: Review, result: Result, layout: Layout): Judgement {
  const offline = judgementOf(result, layout);
  const issues = review.issues.map((issue) => ({ ...issue, ...issue.claim.sentence.locate(issue.span) }));
  const underlines = modelUnderlines(issues, layout);
  const claims = review.claims.filter(({ sentence }) => isClaim(sentence));
  const vouched = claims.filter(({ label }) => label === 'supported').length;
  const isPassed = vouched > 0 && vouched >= result.snapshot.settings.thresholds.coverage * claims.length;
  return {
    outcome: !underlines.length && shortfallOf(review) ? 'failed' : outcomeOf(underlines, isPassed),
    underlines,
    risk: riskOf(review.confidences),
    layers: { ...offline.layers, substance: underlines.length > 0 },
    isIdentified: review.replies.every(({ model }) => model && !isAnotherModel(review.route, model)),
    setting: offline.setting,
  };
}

type Objection = Span & Pick<IssueRecord, 'dimension' | 'priority'> & { readonly evidence?: unknown };

/** A minor issue is only a note in the editor, so it flags nothing. */
export function modelUnderlines(issues: readonly Objection[], { judged }: Layout): Underline[] {
  return issues
    .filter((issue) => isSerious(issue.priority) && overlaps(issue, judged))
    .map(({ dimension, start, end, evidence }) => ({
      rule: `${dimension}/model-review`,
      dimension,
      severity: 'warning',
      span: { start, end },
      isBacked: !!evidence,
    }));
}

/** A model's risk is what its lowest confidence lacks of certainty. */
export function riskOf(confidences: Confidences): number | null {
  const given = Object.values(confidences).filter((confidence) => confidence !== null);
  return given.length ? (100 - Math.min(...given)) / 100 : null;
}
