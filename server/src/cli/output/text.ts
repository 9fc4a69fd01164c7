import type { EvidenceReport, Severity } from '../../../../shared/src/report';
import type { Document } from '../../engine/documents/document';
import type { Finding } from '../../engine/scoring/findings';
import { evidenceReport } from '../../engine/scoring/report';
import { defineMessages } from '../../engine/text/message';
import type { Reference } from '../../engine/text/reference';
import { slice } from '../../engine/text/span';
import { isWritable } from '../../host/fix-file';
import type { Outcome } from '../outcome';
import { asText, display, inWords, paint, type Style } from '../terminal';
import { codeFrame } from './code-frame';
import type { Reporter } from './reporter';
import { fileSummary, RunSummary } from './summary';

const say = defineMessages('cli/text', {
  error: { en: 'error', zh: '错误' },
  warning: { en: 'warning', zh: '警告' },
  info: { en: 'info', zh: '提示' },
  evidence: { en: 'Evidence: {place}', zh: '依据：{place}' },
  page: { en: '{path}, page {page}', zh: '{path} 第 {page} 页' },
  more: { en: '{count} more in --format json', zh: '另有 {count} 处依据，见 --format json' },
  safeFix: { en: 'Fix (--fix applies it): "{old}" → "{text}"', zh: '修正（可用 --fix 应用）：“{old}”→“{text}”' },
  suggestion: { en: 'Suggestion: "{old}" → "{text}"', zh: '建议：“{old}”→“{text}”' },
});

const STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'blue' };
const MAX_EVIDENCE = 3;

/** For people: each finding with its code frame and evidence, then a summary. */
export class TextReporter implements Reporter {
  private readonly run = new RunSummary();
  /** Many drafts can share one fault in `plumbline.json` or on the command line. */
  private readonly sharedFaults = new Set<string>();
  private hasPrinted = false;
  private needsGap = false;

  add({ report, result, isNamed }: Outcome): string {
    const parts = result?.findings.flatMap((finding) => this.show(finding, result.snapshot.document)) ?? [];
    if (report.error) parts.push(`${heading(report.path, 'error')}\n  ${asText(report.error)}\n\n`);
    const isWorthALine = isNamed || report.findings.length > 0 || report.error !== undefined || !!report.fixed;
    this.run.add(report, isWorthALine);
    if (!isWorthALine) return '';
    const gap = this.needsGap || (parts.length && this.hasPrinted) ? '\n' : '';
    [this.hasPrinted, this.needsGap] = [true, parts.length > 0];
    return `${gap}${parts.join('')}${fileSummary(report)}\n`;
  }

  end(): string {
    const summary = this.run.summary();
    return summary ? `${this.hasPrinted ? '\n' : ''}${summary}\n` : '';
  }

  private show(finding: Finding, document: Document): string[] {
    const { rule, span, evidence = [] } = finding;
    if (span.end > 0 || !rule.startsWith('input/')) return [describe(finding, { file: document, span }, document)];
    const text = describe({ ...finding, evidence: [] }, evidence[0], document);
    if (this.sharedFaults.has(text)) return [];
    if (evidence[0]) this.sharedFaults.add(text);
    return [text];
  }
}

function describe(finding: Finding, place: Reference | undefined, document: Document): string {
  const { severity, rule, message, fix, evidence = [] } = finding;
  const label = place ? labelOf(evidenceReport(place, display)) : display.pathOf(document.path);
  const note = (text: string) => `  ${asText(text)}`;
  const lines = [
    `${heading(label, severity)} ${paint('dim', rule)}`,
    note(inWords(message)),
    ...(place ? codeFrame(place, document, STYLES[severity]) : []),
  ];
  for (const reference of evidence.slice(0, MAX_EVIDENCE)) {
    lines.push(note(inWords(say.evidence({ place: labelOf(evidenceReport(reference, display)) }))));
    lines.push(...codeFrame(reference, document, 'green'));
  }
  if (evidence.length > MAX_EVIDENCE) lines.push(note(inWords(say.more({ count: evidence.length - MAX_EVIDENCE }))));
  if (fix) {
    const wording = fix.safe && isWritable(document) ? say.safeFix : say.suggestion;
    lines.push(note(inWords(wording({ old: slice(document.text, fix.span), text: fix.text }))));
  }
  return `${lines.join('\n')}\n\n`;
}

const heading = (label: string, severity: Severity) =>
  `${paint('bold', asText(label))} ${paint(STYLES[severity], inWords(say[severity]()))}`;

/** `path:line:column` is what terminals turn into a link. */
function labelOf({ path, line, column, page, sheet, cell }: EvidenceReport): string {
  if (sheet) return `${path}, ${sheet}${cell ? `!${cell}` : ''}`;
  return page ? inWords(say.page({ path, page })) : `${path}:${line}:${column}`;
}
