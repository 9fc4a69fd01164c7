import type { MonitorReport } from '../../../../shared/src/report';
import { monitorReportOf } from '../../engine/scoring/steps/report';
import type { Entry } from '../batch/entry';
import type { Outcome } from '../outcome';
import type { Reporter } from './reporter';

const OPENING = '{"version":1,"files":[';

/** The `Report` of `shared/report.ts`, a file a line. */
export class JsonReporter implements Reporter<MonitorReport | undefined> {
  private hasStarted = false;

  detailOf = ({ result }: Outcome): MonitorReport | undefined => result && monitorReportOf(result);

  add({ report, detail }: Entry<MonitorReport | undefined>): string {
    const lead = this.hasStarted ? ',' : OPENING;
    this.hasStarted = true;
    return `${lead}\n${JSON.stringify({ ...report, monitor: detail })}`;
  }

  end(): string {
    return `${this.hasStarted ? '\n' : OPENING}]}\n`;
  }
}
