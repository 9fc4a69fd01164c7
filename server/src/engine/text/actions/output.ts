import { matchesIn } from '../matches';
import type { Span } from '../span';
import type { Act } from './act';

export type Counted = 'passed' | 'failed' | 'skipped' | 'total';

/** What a test runner says at its end. The span is that of the last line of it. */
export interface Summary extends Span {
  /** Each line's count, as when a runner reports files and then tests, or one package after another. */
  readonly counts: Readonly<Record<Counted, readonly number[]>>;
}

const LABELS: Record<Counted, string> = {
  passed: 'passed|passing|pass|succeeded|通过|成功',
  failed: 'failed|failing|failures?|fail|errors?|失败',
  skipped: 'skipped|ignored|pending|xfailed|跳过',
  total: 'total|examples?|tests? run|runs|tests?|共',
};
const LABEL = Object.entries(LABELS)
  .map(([name, words]) => `(?<${name}>${words})`)
  .join('|');
const COUNT_FIRST = new RegExp(
  String.raw`(?<![\w.:/-])(?<count>\d{1,7}) ?(?:个|tests? (?=pass|fail))?(?:${LABEL})(?![a-z:])`,
  'gi',
);
const LABEL_FIRST = new RegExp(
  String.raw`(?<![a-z])(?:${LABEL})(?:"?[:=：] *|(?<=[#ℹ] \w+|[^ -~]) ?)(?<count>\d{1,7})(?!\w|\.\d| (?:passed|failed|skipped|total)\b(?![:=]))`,
  'gi',
);
const SUMMARY_WORD = /pass(?:ed|ing)|fail(?:ed|ing|ures?\b)|[#ℹ] (?:tests|pass|fail|skipped)|Ran \d|OK \(|通过|失败/gi;
const RUNNING_SCORE = /^\d\d:\d\d \+(\d+)(?: ~(\d+))?(?: -(\d+))?: .*/gm;
const LONGEST_SUMMARY = 280;
const ONE_TEST = /^\s*(?:(?:not )?ok \d|[✓✔✗×●]|FAILED \S+::|E {2}|\S+::\S+ )/;
/** Runners sum up at the end. */
const TAIL = 6000;

export function summaryIn(output: string): Summary | undefined {
  const from = Math.max(0, output.length - TAIL);
  const counts: Record<Counted, number[]> = { passed: [], failed: [], skipped: [], total: [] };
  let span: Span | undefined;
  let end = -1;
  const tail = output.slice(from);
  for (const word of matchesIn(tail, SUMMARY_WORD)) {
    if (word.index < end) continue;
    const index = tail.lastIndexOf('\n', word.index) + 1;
    end = (tail.indexOf('\n', word.index) + 1 || tail.length + 1) - 1;
    const line = tail.slice(index, end);
    if (line.length > LONGEST_SUMMARY || ONE_TEST.test(line)) continue;
    const labelled = matchesIn(line, LABEL_FIRST);
    for (const { groups = {} } of labelled.length ? labelled : matchesIn(line, COUNT_FIRST)) {
      for (const name of Object.keys(counts) as Counted[]) if (groups[name]) counts[name].push(Number(groups.count));
      span = { start: from + index, end: from + index + line.length };
    }
  }
  // Dart's runner keeps a running score.
  const score = span ? undefined : matchesIn(tail, RUNNING_SCORE).at(-1);
  if (!score) return span && { ...span, counts };
  const [passed = 0, skipped = 0, failed = 0] = score.slice(1).map((count) => Number(count || 0));
  const start = from + score.index;
  return {
    start,
    end: start + score[0].length,
    counts: { passed: [passed], failed: [failed], skipped: [skipped], total: [] },
  };
}

const NOT_STARTED = String.raw`.*(?:command not found|: not found$|No module named|Missing script|is not recognized as)`;
const COMPILER = String.raw`.*\berror(?: TS\d+|\[E\d+\]| CS\d+)|\S+:\d+(?::\d+)?: (?:fatal )?error\b|\S+\.(?:go|java|kt|swift):\d+:\d+: (?!warning|note)|.*\bERROR in |.*Module not found|Type error:|Failed to compile|.*BUILD FAIL|.*[Bb]uild (?:failed|error)|error: could not compile|make.*\*\*\*|npm (?:ERR!|error)|Found [1-9]\d* errors?|.*(?:编译|构建)失败`;
const lineOf = (pattern: string) => new RegExp(String.raw`^[ \t]{0,20}(?:${pattern}).*`, 'm');

const FAILURES: Partial<Record<Act, RegExp>> = {
  test: lineOf(
    String.raw`(?:--- )?FAIL(?:ED)?\b|not ok \d|test result: FAILED|.*no tests (?:ran|found|collected)|No tests found|Ran 0 tests|${NOT_STARTED}|.*BUILD FAIL|npm (?:ERR!|error)|error: could not compile`,
  ),
  build: lineOf(`${COMPILER}|${NOT_STARTED}`),
  types: lineOf(`${COMPILER}|${NOT_STARTED}`),
  lint: lineOf(String.raw`.*\([1-9]\d* errors?,|\d+:\d+ +error |\S+:\d+:\d+: [EF]\d+|${COMPILER}|${NOT_STARTED}`),
  commit: lineOf(
    'nothing to commit|no changes added to commit|nothing added to commit|fatal:|Author identity unknown|husky - .*(?:failed|exited)',
  ),
  push: lineOf(String.raw`! \[(?:remote )?rejected|error: failed to push|fatal:`),
  merge: lineOf('CONFLICT|Automatic merge failed|fatal:'),
  fetch: lineOf(
    String.raw`curl: \(\d+\)|(?:HTTP(?:/[\d.]+)? )?[45]\d\d:? (?:Not Found|Forbidden|Unauthorized|Service Unavailable|Bad Gateway|Internal Server)`,
  ),
  run: lineOf(String.raw`Traceback \(most recent|${NOT_STARTED}`),
};
const BUILT = lineOf(
  String.raw`.*(?:[Cc]ompiled successfully|BUILD SUCCESS|[Bb]uild (?:succeeded|complete)|built in \d|Success: no issues|All checks passed|Found 0 errors|(?:编译|构建)成功)|Finished `,
);
const SUCCESSES: Partial<Record<Act, RegExp>> = {
  test: lineOf(String.raw`OK\b|ok\s|PASS\b|.*\b[Aa]ll (?:\d+ )?tests? pass|.*BUILD SUCCESS`),
  build: BUILT,
  types: BUILT,
  lint: BUILT,
  commit: lineOf(String.raw`\[[^\]\n]{1,200} [\da-f]{7,}\]`),
  push: lineOf(String.raw`(?:\* \[new|\+? ?[\da-f]{7,}\.\.).* -> |Everything up-to-date`),
};

const ERROR_OPENING =
  /^\s*(?:<(?:tool_use_)?error>|\[?(?:error|fatal|failed|failure|exception|denied|forbidden|timeout)\b(?!s|\.\w)|\w+(?:Error|Exception):|E[A-Z]{4,11}:|(?:HTTP )?[45]\d\d\b:? [A-Z]|permission denied|access denied|unable to|could not|cannot|request (?:failed|timed out)|apply_patch verification failed|the user (?:doesn't want|rejected|denied)|user (?:rejected|denied|cancel)|错误|失败|[^\n，。]{0,8}(?:失败|被拒绝|超时)|无权限|权限不足)/i;
const ERROR_FIELD =
  /^\s*\{(?:[^{}[\]]{0,300},)?\s*"(?:(?:error|错误)"\s*:\s*(?:"[^"]|\{\s*"|true)|(?:success|ok)"\s*:\s*false|(?:status|result|状态)"\s*:\s*(?:"(?:error|fail\w*|declined|rejected|denied|失败)"|[45]\d\d\b))/i;
const PASSING_TROUBLE =
  /timed? ?out|rate.?limit|too many requests|\b(?:429|50[234])\b|temporar|try again|retry|ECONNRESET|not ready|超时|稍后|繁忙/i;
const OPENING = 400;

function find(pattern: RegExp | undefined, output: string): Span | undefined {
  const from = Math.max(0, output.length - TAIL);
  const hit = pattern?.exec(output.slice(from));
  return hit ? { start: from + hit.index, end: from + hit.index + hit[0].length } : undefined;
}

/** The line of an output that shows the act to have failed. */
export const failureIn = (act: Act, output: string): Span | undefined => find(FAILURES[act], output);
export const successIn = (act: Act, output: string): Span | undefined => find(SUCCESSES[act], output);

/** Whether a result is an error message, for logs that have no flag for that. */
export function readsAsError(output: string): boolean {
  const opening = output.slice(0, OPENING);
  return ERROR_OPENING.test(opening) || ERROR_FIELD.test(opening);
}

/** Whether an error is of a kind that goes away by itself. */
export const isPassingTrouble = (output: string): boolean => PASSING_TROUBLE.test(output.slice(0, OPENING));

const STATUS_LINE =
  /^.{0,30}(?:exit|return)[ _]?(?:code|status|ed with).{0,20}$|^\(?(?:no output|Bash completed with no output)\)?$|^> .*/gim;

/** Whether the program printed nothing. */
export const isSilent = (output: string): boolean => output.length < OPENING && !output.replace(STATUS_LINE, '').trim();
