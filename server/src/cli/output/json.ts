import type { Entry } from '../batch/entry';
import type { Reporter } from './reporter';

const OPENING = '{"version":1,"files":[';

/** The `Report` of `shared/report.ts`, a file a line. */
export class JsonReporter implements Reporter {
  private hasStarted = false;

  detailOf = (): undefined => undefined;

  add({ report }: Entry): string {
    const lead = this.hasStarted ? ',' : OPENING;
    this.hasStarted = true;
    return `${lead}\n${JSON.stringify(report)}`;
  }

  end(): string {
    return `${this.hasStarted ? '\n' : OPENING}]}\n`;
  }
}
