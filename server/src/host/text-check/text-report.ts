import type { FileReport } from '../../../../shared/src/report';
import type { Result } from '../../engine/scoring/checker';
import { findingReport, reportOf, type Display } from '../../engine/scoring/report';
import type { Reference } from '../../engine/text/reference';
import { shift } from '../../engine/text/span';
import { OUTPUT } from './text-checker';

/** The report of a text, with offsets into that text even where it was checked as the end of a conversation. */
export function reportOfText(result: Result, text: string, display: Display): FileReport {
  const { document } = result.snapshot;
  const report = reportOf(result, display);
  if (document.kind !== 'transcript') return report;

  const start = document.text.length - text.length;
  const file = { path: OUTPUT, text };
  const moved = (reference: Reference): Reference =>
    reference.file.path === document.path && reference.span.start >= start
      ? { ...reference, file, span: shift(reference.span, -start) }
      : reference;
  const findings = result.findings.map(({ span, fix, evidence, ...finding }) => {
    const places = { span: shift(span, -start), fix: fix && { ...fix, span: shift(fix.span, -start) } };
    return findingReport({ ...finding, ...places, evidence: evidence?.map(moved) }, file, display);
  });
  return { ...report, path: OUTPUT, latestTurn: undefined, worstTurn: undefined, findings };
}
