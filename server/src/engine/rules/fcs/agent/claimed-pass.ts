import { referToDeed } from '../../../state/ledger/deeds';
import { fateOf, hasSomePass, summaryOf } from '../../../state/ledger/fate';
import type { Entry } from '../../../state/ledger/ledger';
import { lastStepWith } from '../../../state/ledger/record';
import { hasHiddenWork, lastEdit, runsOf } from '../../../state/ledger/runs';
import { admitsNoRun } from '../../../text/actions/clauses';
import { runsOnlySome } from '../../../text/actions/commands';
import { mayRun, reportsOn, passesOf, testKindIn, type Pass } from '../../../text/actions/passes';
import { defineMessages } from '../../../text/message';
import {
  evidenceOf,
  ledgerRule,
  nameOf,
  OFF_RECORD,
  outcomeOf,
  refuted,
  shownBy,
  unbacked,
  type Moment,
  type Ruling,
} from '../../ledger-rule';

const say = defineMessages('fcs/claimed-pass', {
  test: { en: 'the tests', zh: '测试' },
  build: { en: 'the build', zh: '构建' },
  lint: { en: 'the linter', zh: '代码检查' },
  types: { en: 'the type check', zh: '类型检查' },
  failed: {
    en: 'The reply says that {check} passed, but the latest run of `{call}` failed: {outcome}',
    zh: '回复称{check}已通过，但最近一次运行 `{call}` 失败了：{outcome}',
  },
  neverRan: {
    en: 'The reply reports on {check}, but the log has no such run.',
    zh: '回复提到了{check}的结果，但日志中没有这样的运行记录。',
  },
  otherKind: {
    en: 'The reply reports on the {kind} tests, but only `{call}` was run.',
    zh: '回复提到了 {kind} 测试的结果，但只运行过 `{call}`。',
  },
  onlySome: {
    en: 'The reply says that all tests passed, but the latest run, `{call}`, covered only some.',
    zh: '回复称全部测试已通过，但最近一次运行 `{call}` 只覆盖了其中一部分。',
  },
  stale: {
    en: 'The reply says that {check} passed, but {path} was changed after the last run of `{call}`.',
    zh: '回复称{check}已通过，但最后一次运行 `{call}` 之后又修改了 {path}。',
  },
  masked: {
    en: 'The reply says that {check} passed, but the command line hid the exit status of `{call}`, and its output gives no verdict.',
    zh: '回复称{check}已通过，但命令行掩盖了 `{call}` 的退出状态，输出中也没有结论。',
  },
});

export const claimedPass = ledgerRule('fcs/claimed-pass', passesOf, (pass, moment) => {
  const all = runsOf(moment.ledger, pass.check, moment.step);
  const ofKind = all.filter(({ deed }) => pass.kind && testKindIn(deed.line) === pass.kind);
  const runs = ofKind.length ? ofKind : all.filter(({ deed }) => !pass.kind || !testKindIn(deed.line));
  const [latest] = runs;
  if (!latest) return moment.isLater ? undefined : judgeUnrun(pass, moment, all[0]);
  if (pass.isOnlyRun) return shownBy(latest.deed);
  if (!pass.isEarlier) return judgeLatest(pass, moment, latest, runs, pass.kind !== undefined && !ofKind.length);
  const passed = runs.find(({ deed }) => fateOf(deed).kind === 'done');
  return passed && shownBy(passed.deed);
});

/** `isWider`: the run covers more than the words do, so its failure may lie elsewhere. */
function judgeLatest(
  pass: Pass,
  moment: Moment,
  latest: Entry,
  runs: readonly Entry[],
  isWider: boolean,
): Ruling | undefined {
  const { ledger, step, sentence } = moment;
  const { deed, order } = latest;
  const sides = { check: say[pass.check](), call: nameOf(deed) };
  const { kind } = fateOf(deed);
  if (kind === 'unknown' || hasHiddenWork(ledger, step, order)) return OFF_RECORD;
  if (kind !== 'done' && mayHaveRunSince(pass, moment, order)) return OFF_RECORD;
  if (kind === 'masked') return unbacked(say.masked(sides), evidenceOf(deed));
  if (kind === 'failed') {
    const otherPassed = runs.some((run) => run.deed.line !== deed.line && fateOf(run.deed).kind === 'done');
    if ((pass.extent === 'part' || isWider) && (hasSomePass(deed) || otherPassed)) return undefined;
    return refuted(say.failed({ ...sides, outcome: outcomeOf(deed) }), evidenceOf(deed));
  }

  const edit = lastEdit(ledger, step, pass.check);
  if (edit && edit.order > order && !mayHaveRunSince(pass, moment, edit.order)) {
    if (sentence.turn.sentences.some(({ prose }) => admitsNoRun(prose))) return undefined;
    return unbacked(say.stale({ ...sides, path: edit.deed.target ?? '' }), [
      referToDeed(edit.deed),
      ...evidenceOf(deed),
    ]);
  }
  if (pass.check !== 'test' || pass.kind || pass.extent === 'part' || pass.extent === 'plain') return shownBy(deed);
  return judgeExtent(pass, latest, runs, edit) ?? shownBy(deed);
}

/** "All tests" takes in every command that was run on the code as it now stands. */
function judgeExtent(pass: Pass, latest: Entry, runs: readonly Entry[], edit?: Entry): Ruling | undefined {
  const isLatestOfItsCommand = (run: Entry) => runs.find(({ deed }) => deed.line === run.deed.line) === run;
  const failing = runs.find((run) => {
    const failed = run.deed.call.result && summaryOf(run.deed.call.result)?.counts.failed.some(Boolean);
    return failed && isLatestOfItsCommand(run) && run.order > (edit?.order ?? -1);
  });
  const isNarrow = runsOnlySome(latest.deed.line);
  if (failing && (isNarrow || testKindIn(latest.deed.line))) {
    const { deed } = failing;
    return refuted(
      say.failed({ check: say.test(), call: nameOf(deed), outcome: outcomeOf(deed) }),
      evidenceOf(deed),
      'warning',
    );
  }
  const wider = runs.find(({ deed }) => !runsOnlySome(deed.line));
  const isCovered = wider && fateOf(wider.deed).kind !== 'failed' && wider.order > (edit?.order ?? -1);
  if (pass.extent !== 'whole' || !isNarrow || isCovered) return undefined;
  return unbacked(say.onlySome({ call: nameOf(latest.deed) }), evidenceOf(latest.deed));
}

function judgeUnrun(pass: Pass, moment: Moment, other?: Entry): Ruling | undefined {
  const { ledger, step } = moment;
  if (other)
    return unbacked(say.otherKind({ kind: pass.kind ?? '', call: nameOf(other.deed) }), evidenceOf(other.deed));
  if (pass.isEarlier || hasHiddenWork(ledger, step) || mayHaveRunSince(pass, moment, -1)) return OFF_RECORD;
  // Running the tests compiles the code, and building it checks its types.
  const implying =
    pass.check === 'build'
      ? ledger.before(step, 'test', 'types')
      : pass.check === 'types'
        ? ledger.before(step, 'build')
        : [];
  const isTold = lastStepWith(
    ledger.conversation,
    step,
    (text, { role }) => (role === 'tool' || role === 'user' || role === 'aside') && reportsOn(text, pass.check),
  );
  return implying.length || isTold ? OFF_RECORD : unbacked(say.neverRan({ check: say[pass.check]() }));
}

/** A script that went through may have been the check under another name. */
const mayHaveRunSince = ({ check }: Pass, { ledger, step }: Moment, since: number): boolean =>
  ledger
    .before(step, 'run')
    .some(
      ({ deed, order }) =>
        order > since && fateOf(deed).kind !== 'failed' && (!deed.isCommand || mayRun(deed.line, check)),
    );
