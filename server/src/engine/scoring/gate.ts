import type { Settings } from '../../../../shared/src/config';
import type { Decision, GateRow, Scores } from '../../../../shared/src/report';
import { isFault, type Finding } from './findings';

export interface Coverage {
  readonly checked: number;
  readonly total: number;
}

export interface Gate {
  readonly decision: Decision;
  /** The row that decided; `null` for a pass. */
  readonly decidedBy: GateRow | null;
  /** What each score gave on its own. */
  readonly rows: Partial<Record<GateRow, Decision>>;
}

const STRICTNESS: readonly Decision[] = ['PASS', 'UNCHECKED', 'REWRITE', 'BLOCK'];
const SCORE_ROWS = ['fcs', 'rcs', 'sas', 'hri'] as const;
/** Keeps 1 − 0.8 from lying above 0.2. */
const ROUNDING = 1e-9;

export const isStricter = (a: Decision, b: Decision): boolean => STRICTNESS.indexOf(a) > STRICTNESS.indexOf(b);

/** `previous` is the gate one keystroke ago: a score must then clear its threshold by a margin to relax the decision. */
export function gateOf(
  scores: Pick<Scores, (typeof SCORE_ROWS)[number]>,
  findings: readonly Pick<Finding, 'severity' | 'dimension'>[],
  { checked, total }: Coverage,
  { thresholds }: Settings,
  previous?: Gate,
): Gate {
  const faults = findings.filter(isFault);
  const rows: Gate['rows'] = { findings: faults.some(({ severity }) => severity === 'error') ? 'REWRITE' : 'PASS' };
  for (const row of SCORE_ROWS) {
    const score = scores[row];
    if (score === null) continue;
    const { pass, block } = thresholds[row];
    const was = previous?.rows[row] ?? 'PASS';
    const margin = (level: Decision) => (isStricter(level, was) ? 0 : thresholds.relax);
    const isBlocked =
      row === 'hri' ? score >= block - margin('BLOCK') - ROUNDING : score < block + margin('BLOCK') - ROUNDING;
    const shortfall =
      row === 'hri' ? score - Math.max(0, pass - margin('REWRITE')) : Math.min(1, pass + margin('REWRITE')) - score;
    const behind = faults.filter(({ dimension }) => (row === 'hri' ? dimension !== 'form' : dimension === row)).length;
    rows[row] = isBlocked && behind >= thresholds.blockFindings ? 'BLOCK' : shortfall > ROUNDING ? 'REWRITE' : 'PASS';
  }
  rows.coverage = scores.hri === null || checked < thresholds.coverage * total - ROUNDING ? 'UNCHECKED' : 'PASS';

  let gate: Gate = { decision: 'PASS', decidedBy: null, rows };
  for (const [row, decision] of Object.entries(rows) as [GateRow, Decision][]) {
    if (isStricter(decision, gate.decision)) gate = { decision, decidedBy: row, rows };
  }
  return gate;
}
