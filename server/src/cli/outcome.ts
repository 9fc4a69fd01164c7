import type { FailOn } from '../../../shared/src/config';
import { Scores, type FileReport, type FindingReport } from '../../../shared/src/report';
import type { Result } from '../engine/scoring/checker';
import { isFault } from '../engine/scoring/findings';
import { reportOf } from '../engine/scoring/report';
import { defineMessages } from '../engine/text/message';
import { decode } from '../host/files';
import { fixFile } from '../host/fix-file';
import { reasonOf } from '../host/refusal';
import type { Workspace } from '../host/workspace';
import { EXIT } from './exit-code';
import type { ReviewOutcome } from './reviewer';
import type { Target } from './targets';
import { display, inWords } from './terminal';

const say = defineMessages('cli/check', {
  foreign: { en: 'JSON that is not a conversation', zh: '不是对话记录的 JSON' },
});

/** Problems that mean that a part of the check did not run. */
const INCOMPLETE = ['input/config', 'input/limit', 'input/rule-failed', 'input/tier', 'input/transcript'];

/** What came of one file. */
export interface Outcome {
  readonly path: string;
  readonly report: FileReport;
  readonly isNamed: boolean;
  readonly failOn: FailOn;
  /** Unless the file could not be checked. Its findings are in the order of the report's. */
  readonly result?: Result;
}

/** What may follow the check of a file. */
export interface FurtherSteps {
  readonly fix?: boolean;
  readonly review?: (result: Result) => Promise<ReviewOutcome>;
}

/** Never throws: one bad file does not end a batch. `undefined` for a file in a folder that is none of our kinds. */
export async function outcomeOf(
  target: Target,
  workspace: Workspace,
  { fix, review }: FurtherSteps = {},
): Promise<Outcome | undefined> {
  const { path, bytes, isNamed } = target;
  let result: Result | undefined;
  let fixed: number | undefined;
  let error: string | undefined;
  let reviewed: ReviewOutcome | undefined;
  try {
    result = await workspace.check(path, bytes && (await decode(path, bytes)).file.text);
    if (result && fix) ({ result, fixed } = await fixFile(result, workspace));
    if (review && result?.snapshot.settings.tier === 'review') ({ result } = reviewed = await review(result));
    if (reviewed?.shortfall) error = inWords(reviewed.shortfall);
  } catch (thrown) {
    error = inWords(reasonOf(thrown, display.pathOf(path)));
  }
  if (!result && !error && !isNamed) return undefined;
  const report: FileReport = result
    ? { ...reportOf(result, display), fixed, error, review: reviewed?.summary }
    : uncheckedReport(path, error);
  // What the rules pass has not passed a review that was asked for and did not end.
  if (error && report.decision === 'PASS' && result?.snapshot.settings.tier === 'review')
    Object.assign(report, { decision: 'UNCHECKED', decidedBy: 'coverage', reason: error });
  const { failOn } = result?.snapshot.settings ?? (await workspace.settingsOf(path));
  return { path, report, isNamed, failOn, result };
}

export function exitCodeOf({ report, failOn }: Outcome): number {
  const { findings, decision, error } = report;
  if (error !== undefined || findings.some(meansIncomplete)) return EXIT.incomplete;
  const fails = {
    error: findings.some(({ severity }) => severity === 'error'),
    warning: findings.some(isFault),
    gate: decision !== 'PASS',
  };
  return fails[failOn] ? EXIT.failed : EXIT.passed;
}

/** A source that a file names is that file's error. One from `--source` has no place, and is the run's. */
const meansIncomplete = ({ rule, severity, end, evidence }: FindingReport) =>
  severity === 'error' && (INCOMPLETE.includes(rule) || (rule === 'input/source' && end === 0 && !evidence.length));

function uncheckedReport(path: string, error?: string): FileReport {
  return {
    path: display.pathOf(path),
    kind: 'draft',
    format: error ? 'unknown' : 'json',
    tier: 'rules',
    decision: 'UNCHECKED',
    decidedBy: 'coverage',
    reason: error ?? inWords(say.foreign()),
    error,
    scores: Object.fromEntries(Object.keys(Scores.shape).map((name) => [name, null])) as Scores,
    coverage: { checked: 0, total: 0 },
    suppressed: 0,
    findings: [],
  };
}
