// How a status is put into words, the same in the status bar and in the report view.
import { l10n } from 'vscode';
import type { Status, TurnStatus } from '../../shared/src/protocol';
import type { Decision, GateRow, Scores } from '../../shared/src/report';

export const formatScore = (score: number | null): string => score?.toFixed(2) ?? l10n.t('not measured');

/** Such as `1 error · HRI 0.02 · 30/30`. The count leads, since one wrong figure among 30 barely moves the risk. */
export function summaryOf(status: Omit<TurnStatus, 'name'>): string {
  const { reason, scores, coverage } = status;
  const risk = scores.hri === null ? [] : [`HRI ${formatScore(scores.hri)}`];
  const measured = reason ? [reason] : [...risk, `${coverage.checked}/${coverage.total}`];
  return [...countsOf(status), ...measured].join(' · ');
}

/** A transcript shows its latest turn, and the worst one that is still open. */
export function turnSummariesOf({ latest, worst }: Status): string[] {
  return [
    ...(latest ? [l10n.t('{0}: {1}', latest.name, summaryOf(latest))] : []),
    ...(worst ? [l10n.t('Worst open: {0}', [worst.name, ...countsOf(worst)].join(' · '))] : []),
  ];
}

export function countsOf({ errors, warnings }: Pick<Status, 'errors' | 'warnings'>): string[] {
  return [
    ...(errors ? [errors === 1 ? l10n.t('1 error') : l10n.t('{0} errors', errors)] : []),
    ...(warnings ? [warnings === 1 ? l10n.t('1 warning') : l10n.t('{0} warnings', warnings)] : []),
  ];
}

export const decisionName = (decision: Decision): string =>
  ({
    PASS: l10n.t('Pass'),
    UNCHECKED: l10n.t('Unchecked'),
    REWRITE: l10n.t('Rewrite'),
    BLOCK: l10n.t('Block'),
  })[decision];

export const scoreName = (score: keyof Scores): string =>
  ({
    hri: l10n.t('Hallucination risk (HRI)'),
    fcs: l10n.t('Facts (FCS)'),
    rcs: l10n.t('Reasoning (RCS)'),
    sas: l10n.t('Instructions (SAS)'),
    entityMatch: l10n.t('Names found'),
    sourceAlignment: l10n.t('Closeness to source'),
    numericAccuracy: l10n.t('Figures that agree'),
    completeness: l10n.t('Completeness'),
    logic: l10n.t('Logic'),
    causality: l10n.t('Causality'),
    intent: l10n.t('Does what was asked'),
    context: l10n.t('Constraints kept'),
    temporal: l10n.t('Agrees with earlier replies'),
  })[score];

/** Names the row of the gate that decided. */
export function causeOf({ decidedBy, scores }: Status): string {
  const causes: Partial<Record<GateRow, string>> = {
    findings: l10n.t('Decided by the findings: the text has an error.'),
    coverage: l10n.t('Decided by coverage: too little could be checked to pass the text.'),
  };
  if (!decidedBy) return l10n.t('Every row of the gate passes.');
  return (
    causes[decidedBy] ??
    l10n.t('Decided by {0}, at {1}.', decidedBy.toUpperCase(), formatScore(scores[decidedBy as keyof Scores]))
  );
}

export function coverageOf({ coverage, suppressed, baselined, tier, isWaiting }: Status): string {
  return [
    l10n.t('{0} of {1} claims checked', coverage.checked, coverage.total),
    ...(suppressed ? [l10n.t('{0} suppressed', suppressed)] : []),
    ...(baselined ? [l10n.t('{0} in the baseline', baselined)] : []),
    l10n.t('tier: {0}', tier),
    ...(isWaiting ? [l10n.t('the local model is still reading')] : []),
  ].join(' · ');
}
