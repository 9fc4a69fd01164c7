import type { EvidenceReport, FileReport, FindingReport, Scores, TurnReport } from '../../../../shared/src/report';
import type { Document } from '../documents/document';
import { positionAt } from '../text/lines';
import { defineMessages, render, type Locale, type Message } from '../text/message';
import { shownWordsOf, type Reference, type TextFile } from '../text/reference';
import { lastAtOrBefore, slice } from '../text/span';
import type { Result } from './checker';
import type { Finding } from './findings';
import { decidingTurn, type TurnResult } from './turns';

const say = defineMessages('gate', {
  noSource: { en: 'no source', zh: '没有来源' },
  noClaims: { en: 'nothing to check', zh: '没有可检查的内容' },
  partly: { en: '{unchecked} of {total} not checked', zh: '{total} 条中有 {unchecked} 条未检查' },
});

/** How a front end shows things. */
export interface Display {
  readonly locale: Locale;
  readonly pathOf: (path: string) => string;
}

const MAX_QUOTE = 300;

export function reportOf(result: Result, display: Display): FileReport {
  const { snapshot, tier, gate, coverage } = result;
  const { document } = snapshot;
  const reason = uncheckedReason(result);
  return {
    path: display.pathOf(document.path),
    kind: document.kind,
    format: document.format,
    tier,
    decision: gate.decision,
    decidedBy: gate.decidedBy,
    reason: reason && render(reason, display.locale),
    scores: rounded(result.scores),
    coverage,
    latestTurn: result.latest && turnReport(result.latest, document),
    worstTurn: result.worst && turnReport(result.worst, document),
    ...hiddenCountsOf(result),
    skipped: document.skipped && Object.fromEntries(document.skipped),
    findings: result.findings.map((finding) => findingReport(finding, document, display)),
  };
}

export function hiddenCountsOf({ suppressed }: Result): Pick<FileReport, 'suppressed' | 'baselined'> {
  const baselined = suppressed.filter(({ isBaselined }) => isBaselined).length;
  return { suppressed: suppressed.length - baselined, baselined: baselined || undefined };
}

const rounded = (scores: Scores) =>
  Object.fromEntries(
    Object.entries(scores).map(([name, score]) => [name, score && Number(score.toFixed(4))]),
  ) as Scores;

function turnReport(
  { conversation, number, span, gate, scores, coverage }: TurnResult,
  document: Document,
): TurnReport {
  return {
    conversation: document.conversations.indexOf(conversation) + 1,
    turn: number,
    line: positionAt(document, span.start).line,
    decision: gate.decision,
    decidedBy: gate.decidedBy,
    scores: rounded(scores),
    coverage,
  };
}

/** Shown in place of the risk, since a 0.00 would read as safe. */
export function uncheckedReason(result: Result): Message | undefined {
  const { gate, snapshot } = result;
  const { checked, total } = (decidingTurn(result) ?? result).coverage;
  if (gate.decision !== 'UNCHECKED') return undefined;
  if (total === 0) return say.noClaims();
  const { document, evidence } = snapshot;
  const citesPage = [...evidence.cited.values()].some(({ source }) => source);
  const lacksSource = document.kind === 'draft' && evidence.isComplete && !evidence.sources.length && !citesPage;
  return lacksSource ? say.noSource() : say.partly({ unchecked: total - checked, total });
}

export function findingReport(finding: Finding, file: TextFile, display: Display): FindingReport {
  const { rule, dimension, severity, span, fix, fingerprint, evidence = [] } = finding;
  return {
    rule,
    dimension,
    severity,
    message: render(finding.message, display.locale),
    start: span.start,
    end: span.end,
    ...positionAt(file, span.start),
    evidence: evidence.map((reference) =>
      (reference.file.path === file.path ? evidenceReport : literalReport)(reference, display),
    ),
    fix: fix && { start: fix.span.start, end: fix.span.end, text: fix.text, safe: fix.safe },
    fingerprint,
    resolvedBy: finding.resolvedBy && evidenceReport(finding.resolvedBy, display),
  };
}

/** With its words as people should read them. */
export const evidenceReport = (reference: Reference, display: Display): EvidenceReport =>
  placeReport(reference, shownWordsOf(reference), display);

/** A source is quoted to the letter, so that a program can find the words in it. */
const literalReport = (reference: Reference, display: Display) =>
  placeReport(reference, slice(reference.file.text, reference.span), display);

function placeReport({ file, span, sheet, cell }: Reference, words: string, display: Display): EvidenceReport {
  return {
    path: display.pathOf(file.path),
    start: span.start,
    end: span.end,
    ...positionAt(file, span.start),
    page: file.pageStarts && lastAtOrBefore(file.pageStarts, span.start, (start) => start) + 1,
    sheet,
    cell,
    quote: words.slice(0, MAX_QUOTE),
  };
}
