import type { FileReport } from '../../../../shared/src/report';
import { exitCodeOf, type Outcome } from '../outcome';
import type { Reporter } from '../output/reporter';

/** What a run keeps of one file. It is plain data, so a worker thread can send it. */
export interface Entry<Detail = unknown> {
  readonly report: FileReport;
  readonly isNamed: boolean;
  readonly exitCode: number;
  /** What the report's format needs from the file's text. */
  readonly detail: Detail;
}

export const entryOf = (outcome: Outcome | undefined, reporter: Reporter): Entry | undefined =>
  outcome && {
    report: outcome.report,
    isNamed: outcome.isNamed,
    exitCode: exitCodeOf(outcome),
    detail: reporter.detailOf(outcome),
  };
