import type { Status } from '../../../../shared/src/protocol';
import { Scores } from '../../../../shared/src/report';
import type { Result } from '../../engine/scoring/checker';
import { hiddenCountsOf, uncheckedReason } from '../../engine/scoring/report';
import { decidingTurn } from '../../engine/scoring/turns';
import { defineMessages } from '../../engine/text/message';
import { mayCiteWeb } from '../../engine/text/web/addresses';
import { isWritable } from '../../host/fix-file';
import type { Context } from '../context';
import { countsOf, turnStatusOf } from './turns';

const say = defineMessages('status', { failed: { en: 'not checked', zh: '未检查' } });

export function statusOf({ tell }: Context, result: Result): Status {
  const { snapshot, gate, findings, scores, coverage, tier, latest, worst } = result;
  const reason = uncheckedReason(result);
  return {
    ...gate,
    reason: reason && tell(reason),
    ...countsOf(findings),
    // The gate is one turn's, and so are the scores that explain it.
    scores: decidingTurn(result)?.scores ?? scores,
    coverage,
    tier,
    isWaiting: result.wanted.length > 0,
    ...hiddenCountsOf(result),
    needsSource: snapshot.document.kind === 'draft' && !snapshot.evidence.sources.length && result.claims.length > 0,
    canFetch: [
      snapshot.document.kind === 'draft' ? snapshot.document.text : '',
      ...snapshot.evidence.declared.map(({ name }) => name),
    ].some(mayCiteWeb),
    canFixAll: isWritable(snapshot.document) && findings.some(({ fix }) => fix?.safe),
    latest: latest && turnStatusOf(tell, result, latest),
    worst: worst && worst !== latest ? turnStatusOf(tell, result, worst) : undefined,
  };
}

/** For a file that could not be checked. Its one diagnostic says why. */
export const failedStatus = ({ tell }: Context): Status => ({
  decision: 'UNCHECKED',
  decidedBy: 'coverage',
  rows: {},
  reason: tell(say.failed()),
  errors: 1,
  warnings: 0,
  scores: Object.fromEntries(Scores.keyof().options.map((name) => [name, null])) as Scores,
  coverage: { checked: 0, total: 0 },
  tier: 'rules',
  suppressed: 0,
  needsSource: false,
  canFixAll: false,
});
