import { printedIn, summaryOf } from '../../../state/ledger/fate';
import { hasHiddenWork, runsOf } from '../../../state/ledger/runs';
import type { Counted, Summary } from '../../../text/actions/output';
import { testCountsOf } from '../../../text/actions/passes';
import { sum } from '../../../text/collections';
import { defineMessages } from '../../../text/message';
import { slice } from '../../../text/span';
import { ledgerRule, nameOf, refuted, shownBy } from '../../ledger-rule';

const say = defineMessages('fcs/wrong-test-count', {
  passed: { en: 'passed', zh: '通过' },
  failed: { en: 'failed', zh: '失败' },
  skipped: { en: 'skipped', zh: '跳过' },
  total: { en: 'in all', zh: '总计' },
  differs: {
    en: 'The reply has {value} {counted}, but `{call}` reported: {summary}',
    zh: '回复称{counted} {value} 个，但 `{call}` 的结果是：{summary}',
  },
});

export const wrongTestCount = ledgerRule(
  'fcs/wrong-test-count',
  testCountsOf,
  ({ counted, value, isEarlier, isPart }, { ledger, step }) => {
    const runs = runsOf(ledger, 'test', step);
    const reported = runs.flatMap(({ deed, order }) => {
      const summary = deed.call.result && summaryOf(deed.call.result);
      return summary ? { deed, order, summary, values: valuesOf(summary, counted) } : [];
    });
    const [latest] = reported;
    if (!latest?.deed.call.result || latest.order !== runs[0]?.order || hasHiddenWork(ledger, step, latest.order))
      return undefined;
    // Failures are mostly told once they are mended, so any run may be meant. Passes are those of a command's last run.
    const meant = reported.filter(
      (run) => isEarlier || counted === 'failed' || reported.find(({ deed }) => deed.line === run.deed.line) === run,
    );
    const agreeing = meant.find(({ values }) => values.includes(value));
    if (agreeing) return shownBy(agreeing.deed);
    const sums = meant.map((_, last) => sum(meant.slice(0, last + 1).map(({ values }) => values[0] ?? 0)));
    const [actual] = latest.values;
    if (actual === undefined || sums.includes(value) || (isPart && value < actual)) return undefined;
    const { result } = latest.deed.call;
    const summary = slice(printedIn(result).text, latest.summary).trim();
    const message = say.differs({ value, counted: say[counted](), call: nameOf(latest.deed), summary });
    return refuted(message, [{ file: result.file, span: printedIn(result).locate(latest.summary), quote: summary }]);
  },
  'figure',
);

/** The numbers that a summary can be said to give, the likeliest first. */
function valuesOf({ counts }: Summary, counted: Counted): number[] {
  const last = (name: Counted) => counts[name].at(-1) ?? 0;
  const written = counts[counted].length ? [last(counted), sum(counts[counted]), ...counts[counted]] : [];
  if (counted === 'total') {
    const run = last('passed') + last('failed');
    return [...written, run + last('skipped'), run, sum([...counts.passed, ...counts.failed])];
  }
  if (counted !== 'passed') return written.length ? written : [0];
  return written.length || !counts.total.length ? written : [last('total') - sum(counts.failed) - last('skipped')];
}
