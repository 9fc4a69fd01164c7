import { DiagnosticSeverity, type Diagnostic, type DiagnosticRelatedInformation } from 'vscode-languageserver';
import type { Finding } from '../engine/scoring/findings';
import type { Reference, TextFile } from '../engine/text/reference';
import { rulePageUrl } from '../host/rule-pages';
import type { Context } from './context';
import type { Outcome } from './documents';
import { citationOf } from './places';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

export type Shown = Pick<Finding, 'rule' | 'severity' | 'span' | 'message' | 'evidence'>;

/** A file that could not be checked says so, since no underline would read as a pass. */
export function diagnosticsOf(context: Context, { result, failure }: Outcome): Diagnostic[] {
  if (result) return result.findings.map((finding) => diagnosticOf(context, result.snapshot.document, finding));
  if (!failure) return [];
  const refusal: Shown = { rule: 'input/unread', severity: 'error', span: { start: 0, end: 0 }, message: failure };
  return [diagnosticOf(context, { path: '', text: '' }, refusal)];
}

export function diagnosticOf(context: Context, file: TextFile, finding: Shown): Diagnostic {
  const { rule, severity, span, message, evidence } = finding;
  return {
    range: context.places.rangeOf(file, span),
    severity: SEVERITIES[severity],
    source: 'Plumbline',
    code: rule,
    codeDescription: { href: rulePageUrl(rule) },
    message: context.tell(message),
    relatedInformation: evidence?.flatMap((reference) => relatedTo(context, reference)),
  };
}

function relatedTo({ places, tell }: Context, reference: Reference): DiagnosticRelatedInformation[] {
  const location = places.locationOf(reference);
  if (!location) return [];
  const { label, quote } = citationOf(reference);
  // The client shows the file and line itself, but knows nothing of pages and cells.
  const isPaged = !!(reference.file.pageStarts ?? reference.sheet);
  return [{ location, message: isPaged ? `${quote} (${tell(label)})` : quote }];
}
