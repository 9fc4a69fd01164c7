import type { Entry } from '../batch/entry';
import { annotationsOf, type Annotation } from './annotations';
import { firstOfShared } from './notes';
import type { Reporter } from './reporter';
import { RunSummary } from './summary';

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' } as const;
const MAX_EVIDENCE = 3;
const IN_MESSAGE = /[%\r\n]/g;
const IN_PROPERTY = /[%:,\p{Cc}]/gu;
/** The runner obeys its older form of command anywhere in a line. */
const OLDER_COMMAND = /##\[/g;

/** Workflow commands, which GitHub Actions shows on the lines of a pull request; then the totals. */
export class GitHubReporter implements Reporter<Annotation[]> {
  private readonly run = new RunSummary();
  private readonly isFirst = firstOfShared();

  detailOf = annotationsOf;

  add({ report, detail }: Entry<Annotation[]>): string {
    this.run.add(report, false);
    return detail.filter(this.isFirst).map(commandOf).join('');
  }

  end(): string {
    return `${defused(this.run.summary() ?? '')}\n`;
  }
}

function commandOf({ rule, severity, message, place, evidence, fix }: Annotation): string {
  const { startLine: line, endLine, startColumn, endColumn } = place.region ?? {};
  // GitHub takes columns only within one line.
  const columns = line === endLine ? { col: startColumn, endColumn } : {};
  const properties = Object.entries({ file: place.path, line, endLine, ...columns, title: `Plumbline ${rule}` })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value).replace(IN_PROPERTY, encodeURIComponent)}`);
  const lines = [
    // The job's log shows only the message.
    `${place.label}: ${message}`,
    ...evidence.slice(0, MAX_EVIDENCE).map(({ label, quote }) => `${label}: ${quote}`),
    ...(fix ? [fix.note] : []),
  ];
  const data = defused(lines.join('\n')).replace(IN_MESSAGE, encodeURIComponent);
  return `::${COMMANDS[severity]} ${properties.join()}::${data}\n`;
}

const defused = (text: string) => text.replace(OLDER_COMMAND, '## [');
