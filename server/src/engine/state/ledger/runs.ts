import type { Check } from '../../text/actions/act';
import { isCodeFile, isTestFile } from '../../text/actions/tools';
import { perObject } from '../../text/prose';
import type { Deed } from './deeds';
import { fateOf, summaryOf } from './fate';
import type { Entry, Ledger } from './ledger';

/** The runs of a check before a step, latest first. A script of any name counts as a test run if it reports like one. */
export function runsOf(ledger: Ledger, check: Check, step: number): Entry[] {
  if (check !== 'test') return ledger.before(step, check);
  return ledger.before(step, 'test', 'run').flatMap((entry) => {
    const { act, call } = entry.deed;
    if (act === 'test') return entry;
    return call.result && summaryOf(call.result)?.counts.passed.length ? { ...entry, deed: asTestRun(entry.deed) } : [];
  });
}

const asTestRun = perObject((deed: Deed): Deed => ({ ...deed, act: 'test' }));

/** The latest change to code before a step that went through. A change to tests says nothing about a build. */
export function lastEdit(ledger: Ledger, step: number, check?: Check): Entry | undefined {
  return ledger.before(step, 'write').find(({ deed }) => {
    const { target } = deed;
    const matters = target !== undefined && isCodeFile(target) && !(check === 'build' && isTestFile(target));
    return matters && fateOf(deed).kind === 'done';
  });
}

/** Whether something was done whose effects the log does not show: at all, or after the deed of that order. */
export const hasHiddenWork = (ledger: Ledger, step: number, since = -1): boolean =>
  (since < 0 && ledger.conversation.isPartial) || ledger.before(step, 'delegate').some(({ order }) => order > since);
