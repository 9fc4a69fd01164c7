import type { Row } from '../../../../../shared/src/corpus';
import { SIDES, type DualRecord } from '../../../../../shared/src/dual';
import type { Result } from '../../../engine/scoring/checker';
import { auditOf, mapBoth, type Both } from '../../dual/independence';
import type { Deliverables, Subject } from '../../dual/ports';
import { DualRefusal, refusals } from '../../dual/refusal';
import { verify } from '../../dual/verify';
import { meanOf } from '../../statistics/classification';
import type { Assessee, CheckRow, Judgement } from '../judgement';
import type { Layout } from '../layout';
import { UNCAPPED, type Meter } from './meter';
import { FAILED, judgeChecked, judgementOf, outcomeOf, settingOf } from './offline';
import { modelUnderlines, riskOf } from './route';

/** Dual verification of each row, with nothing archived. Throws a `DualRefusal` unless the two routes may run together. */
export function dualPair(meters: Both<Meter>, check: CheckRow, allowSharedGateway = false): Assessee {
  const { a, b } = mapBoth(meters, ({ run }) => run.route);
  auditOf({ a, b }, allowSharedGateway);
  const judge = (row: Row, notice?: string) =>
    judgeChecked(row, check, async (result, layout) => {
      const routes = mapBoth(meters, (meter) => meter.routeWith(notice));
      const reviewers = { ...UNCAPPED, routes, allowSharedGateway, consent: () => Promise.resolve(true) };
      try {
        return pairJudgement((await verify(inMemory(result), reviewers)).record, result, layout);
      } catch (error) {
        if (!(error instanceof DualRefusal)) throw error;
        for (const side of SIDES) meters[side].assertOpen();
        const isDeclined = [refusals.noClaims(), refusals.notWhole({ problem: '' })].some(
          ({ id }) => id === error.reason.id,
        );
        return { ...FAILED, outcome: isDeclined ? 'declined' : 'failed', setting: settingOf(result) };
      }
    });
  return {
    kind: 'dual',
    models: [a.model, b.model],
    concurrency: Math.min(a.concurrency, b.concurrency),
    check,
    judge,
  };
}

/** A verdict short of PASS that points at nothing in the text, as after an empty review, flags nothing: it declines. */
function pairJudgement({ reviews, verdict, meta }: DualRecord, result: Result, layout: Layout): Judgement {
  const offline = judgementOf(result, layout);
  const { a, b } = mapBoth(reviews, ({ issues }) => modelUnderlines(issues, layout));
  const underlines = [...a, ...b, ...offline.underlines.filter(({ severity }) => severity === 'error')];
  return {
    outcome: outcomeOf(underlines, verdict === 'PASS'),
    underlines,
    risk: meanOf(SIDES.map((side) => riskOf(reviews[side].confidences))),
    layers: { ...offline.layers, substance: a.length + b.length > 0 },
    isIdentified: SIDES.every((side) =>
      reviews[side].signals.every(({ cause }) => cause !== 'otherModel' && cause !== 'noMetadata'),
    ),
    sides: { a: a.length > 0, b: b.length > 0, isIndependent: !meta.hetero_audit.shared_gateway },
    setting: offline.setting,
  };
}

function inMemory(result: Result): Subject {
  const unkept = ({ record }: Deliverables) =>
    Promise.resolve({ record, files: { record: '', report: '', brief: '' } });
  return {
    pathOf: String,
    check: () => Promise.resolve(result),
    deadAmong: () => Promise.resolve(new Set()),
    lastRecord: () => Promise.resolve(undefined),
    learn: () => Promise.resolve(),
    keep: unkept,
    publish: unkept,
    now: () => new Date(0),
  };
}
