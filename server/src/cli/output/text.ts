import type { Severity } from '../../../../shared/src/report';
import type { Document } from '../../engine/documents/document';
import type { Finding } from '../../engine/scoring/findings';
import { defineMessages } from '../../engine/text/message';
import type { Reference } from '../../engine/text/reference';
import type { Entry } from '../batch/entry';
import type { Outcome } from '../outcome';
import { asText, display, inWords, paint, type Style } from '../terminal';
import { codeFrame } from './code-frame';
import { causeElsewhere, evidenceLabelOf, firstOfShared, fixNoteOf, isPlaceless, labelOf } from './notes';
import type { Reporter } from './reporter';
import { fileSummary, RunSummary } from './summary';

const say = defineMessages('cli/text', {
  error: { en: 'error', zh: '错误' },
  warning: { en: 'warning', zh: '警告' },
  info: { en: 'info', zh: '提示' },
  more: { en: '{count} more in --format json', zh: '另有 {count} 处依据，见 --format json' },
});

const STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'blue' };
const MAX_EVIDENCE = 3;

interface Part {
  readonly text: string;
  readonly isShared?: boolean;
}

/** For people: each finding with its code frame and evidence, then a summary. */
export class TextReporter implements Reporter<Part[]> {
  private readonly run = new RunSummary();
  private readonly isFirst = firstOfShared();
  private hasPrinted = false;
  private needsGap = false;

  detailOf({ result }: Outcome): Part[] {
    return result?.findings.map((finding) => partOf(finding, result.snapshot.document)) ?? [];
  }

  add({ report, detail, isNamed }: Entry<Part[]>): string {
    const parts = detail.filter(this.isFirst).map(({ text }) => text);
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
}

function partOf(finding: Finding, document: Document): Part {
  if (!isPlaceless(finding)) return { text: describe(finding, { file: document, span: finding.span }, document) };
  const cause = causeElsewhere(finding);
  return { text: describe({ ...finding, evidence: [] }, cause, document), isShared: cause !== undefined };
}

function describe(finding: Finding, place: Reference | undefined, document: Document): string {
  const { severity, rule, message, fix, evidence = [] } = finding;
  const label = place ? labelOf(place) : display.pathOf(document.path);
  const note = (text: string) => `  ${asText(text)}`;
  const lines = [
    `${heading(label, severity)} ${paint('dim', rule)}`,
    note(inWords(message)),
    ...(place ? codeFrame(place, document, STYLES[severity]) : []),
  ];
  for (const reference of evidence.slice(0, MAX_EVIDENCE)) {
    lines.push(note(evidenceLabelOf(reference)));
    lines.push(...codeFrame(reference, document, 'green'));
  }
  if (evidence.length > MAX_EVIDENCE) lines.push(note(inWords(say.more({ count: evidence.length - MAX_EVIDENCE }))));
  if (fix) lines.push(note(fixNoteOf(fix, document)));
  return `${lines.join('\n')}\n\n`;
}

const heading = (label: string, severity: Severity) =>
  `${paint('bold', asText(label))} ${paint(STYLES[severity], inWords(say[severity]()))}`;
