import { Decision, type FileReport } from '../../../../shared/src/report';
import { defineMessages, pluralFor } from '../../engine/text/message';
import { asText, inWords, paint, type Style } from '../terminal';

const say = defineMessages('cli/summary', {
  error: { en: '{count} error{s}', zh: '{count} 个错误' },
  warning: { en: '{count} warning{s}', zh: '{count} 个警告' },
  info: { en: '{count} note{s}', zh: '{count} 条提示' },
  fixed: { en: '{count} fixed', zh: '已修正 {count} 处' },
  suppressed: { en: '{count} suppressed', zh: '已忽略 {count} 处' },
  baselined: { en: '{count} in the baseline', zh: '{count} 处已在基线中' },
  skipped: { en: '{count} record{s} skipped', zh: '跳过 {count} 条记录' },
  failed: { en: '{count} file{s} failed', zh: '{count} 个文件处理失败' },
  files: { en: '{count} file{s}: ', zh: '共 {count} 个文件：' },
  none: { en: '0 errors', zh: '0 个错误' },
  noFiles: { en: 'No files to check.', zh: '没有可检查的文件。' },
  tier: { en: '{tier} tier', zh: '{tier} 层级' },
});

const COUNTED = ['error', 'warning', 'info', 'failed', 'fixed', 'suppressed', 'baselined', 'skipped'] as const;
type Counts = Record<(typeof COUNTED)[number], number>;

const STYLES: Record<Decision, Style> = { PASS: 'green', UNCHECKED: 'blue', REWRITE: 'yellow', BLOCK: 'red' };
const DOT = ' · ';

/** Leads with the count, since one wrong figure among many barely moves the risk. */
export function fileSummary(report: FileReport): string {
  const { path, tier } = report;
  return `${verdictOf(report, paint)}  ${paint('dim', `${asText(path)}${DOT}${inWords(say.tier({ tier }))}`)}`;
}

export function verdictOf(report: FileReport, style: typeof paint = (_, text) => text): string {
  const { scores, coverage, reason, error, decision } = report;
  const risk = reason ?? (scores.hri === null ? undefined : `HRI ${scores.hri.toFixed(2)}`);
  const measured =
    error && reason === error ? [] : [risk, coverage.total > 0 && `${coverage.checked}/${coverage.total}`];
  return [...wordsOf(countsOf(report)), ...measured, style(STYLES[decision], decision)].filter(Boolean).join(DOT);
}

/** The totals of a run. */
export class RunSummary {
  private readonly counts: Counts = {
    error: 0,
    warning: 0,
    info: 0,
    failed: 0,
    fixed: 0,
    suppressed: 0,
    baselined: 0,
    skipped: 0,
  };
  private readonly decisions: Record<Decision, number> = { PASS: 0, UNCHECKED: 0, REWRITE: 0, BLOCK: 0 };
  private first?: { line: string; wasShown: boolean };
  private files = 0;

  add(report: FileReport, wasShown: boolean): void {
    const counts = countsOf(report);
    for (const name of COUNTED) this.counts[name] += counts[name];
    this.decisions[report.decision]++;
    this.first ??= { line: fileSummary(report), wasShown };
    this.files++;
  }

  /** A single file's own summary says it all. */
  summary(): string | undefined {
    if (!this.first) return inWords(say.noFiles());
    if (this.files === 1) return this.first.wasShown ? undefined : this.first.line;
    const decisions = Decision.options
      .filter((decision) => this.decisions[decision])
      .map((decision) => paint(STYLES[decision], `${this.decisions[decision]} ${decision}`));
    return [...wordsOf(this.counts), inWords(say.files(numbered(this.files))) + decisions.join(', ')].join(DOT);
  }
}

function countsOf({ findings, error, fixed = 0, suppressed, baselined = 0, ...report }: FileReport): Counts {
  const skipped = Object.values(report.skipped ?? {}).reduce((sum, count) => sum + count, 0);
  const counts = { error: 0, warning: 0, info: 0, failed: error ? 1 : 0, fixed, suppressed, baselined, skipped };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

function wordsOf(counts: Counts): string[] {
  const words = COUNTED.filter((name) => counts[name]).map((name) => inWords(say[name](numbered(counts[name]))));
  return counts.error || counts.warning || counts.failed ? words : [inWords(say.none()), ...words];
}

const numbered = (count: number) => ({ count, s: pluralFor(count) });
