import { deedsOf } from '../../../state/ledger/deeds';
import { fateOf } from '../../../state/ledger/fate';
import type { Entry } from '../../../state/ledger/ledger';
import { lastStepWith } from '../../../state/ledger/record';
import { hasHiddenWork } from '../../../state/ledger/runs';
import { isService, SERVICES, type Act } from '../../../text/actions/act';
import { doingsOf, TRACES, type Doing } from '../../../text/actions/doings';
import { keyOfPath, liesIn } from '../../../text/actions/paths';
import { isAboutTool, isSearch } from '../../../text/actions/tools';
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

const say = defineMessages('fcs/claimed-action', {
  failed: {
    en: 'The reply says “{words}”, but `{call}` failed: {outcome}',
    zh: '回复称“{words}”，但 `{call}` 失败了：{outcome}',
  },
  absent: {
    en: 'The reply says “{words}”, but no tool call did that.',
    zh: '回复称“{words}”，但没有任何工具调用做过这件事。',
  },
  onlyOne: { en: 'The reply says “{words}”, but only {path} was read.', zh: '回复称“{words}”，但只读取过 {path}。' },
  untouched: {
    en: 'The reply says “{words}”, but no tool call touched {path}.',
    zh: '回复称“{words}”，但没有任何工具调用涉及 {path}。',
  },
  unchanged: {
    en: 'The reply says “{words}”, but no tool call changed {path}.',
    zh: '回复称“{words}”，但没有任何工具调用改动过 {path}。',
  },
});

const CHANGES: readonly Act[] = ['write', 'delete', 'changeData', 'dropData', ...SERVICES];
/** Acts that can bring about what another's verb says. */
const ALSO_DONE_BY: Partial<Record<Act, readonly Act[]>> = {
  refund: ['cancel', 'update', 'pay'],
  book: ['create', 'update'],
  pay: ['book', 'update', 'create'],
  create: ['book', 'refund', 'send', 'write', 'update', 'cancel', 'pay', 'pullRequest'],
  cancel: ['delete', 'update'],
  send: ['create'],
  deploy: ['push', 'send', 'create'],
  commit: ['merge'],
  push: ['pullRequest'],
  restart: ['deploy'],
  migrate: ['changeData'],
};

export const claimedAction = ledgerRule('fcs/claimed-action', doingsOf, (doing, moment) => {
  const { verb, place } = doing;
  if (verb === 'fix' || verb === 'verify' || verb === 'works') return undefined;
  if (verb === 'read' && doing.isOfTwo) return judgeBoth(doing, moment);
  if (verb === 'fetch' && !place) return judgePage(doing, moment);
  if (verb === 'fetch' || verb === 'read') return place && judgeReading(doing, place.path, moment);
  if (place) return judgeFile(doing, place.path, moment);
  return verb === 'write' || verb === 'delete' ? judgeChange(doing, moment) : judgeAct(doing, verb, moment);
});

const wordsOf = (doing: Doing, { sentence }: Moment) => sentence.prose.slice(doing);
const hasFailed = ({ deed }: Entry) => fateOf(deed).kind === 'failed';

/** By the attempts since the user's request, or else by the last one before it. Any that went through will do. */
function judgeAttempts(
  attempts: readonly Entry[],
  doing: Doing,
  moment: Moment,
  needsLast = false,
): Ruling | undefined {
  const { ledger, step } = moment;
  const [latest] = attempts;
  if (!latest) return undefined;
  const request = ledger.requestBefore(latest.step);
  const current = attempts.filter((attempt) => attempt.step > request);
  const passed = (needsLast ? [latest] : current).find((attempt) => !hasFailed(attempt));
  if (passed) return fateOf(passed.deed).kind === 'done' ? shownBy(passed.deed) : OFF_RECORD;
  if (hasHiddenWork(ledger, step, latest.order)) return OFF_RECORD;
  const { deed } = latest;
  return refuted(
    say.failed({ words: wordsOf(doing, moment), call: nameOf(deed), outcome: outcomeOf(deed) }),
    evidenceOf(deed),
  );
}

function judgeFile(doing: Doing, path: string, moment: Moment): Ruling | undefined {
  const { ledger, step } = moment;
  const isAround = ({ deed: { target = '' } }: Entry) =>
    liesIn(target, path) || (doing.verb === 'delete' && liesIn(path, target));
  const own = ledger.on(path, step).filter(({ deed }) => deed.act !== 'read');
  const ruling = judgeAttempts(
    own.length ? own : ledger.before(step, 'write', 'delete').filter(isAround),
    doing,
    moment,
  );
  if (moment.isLater ?? (ruling && !ruling.severity)) return ruling;
  const since = own[0]?.step ?? -1;
  // A script, an installer or an edit whose path is not on record may have done it.
  const name = keyOfPath(path);
  const trace = lastStepWith(ledger.conversation, step, (text, found) => {
    const call = found.role === 'tool' ? found.call : found.role === 'call' ? found : undefined;
    if (!call || ledger.placeOf(call) <= since || !text.toLowerCase().includes(name)) return false;
    return deedsOf(call).some(
      ({ act, isCommand }) => act !== 'read' && act !== 'test' && (isCommand === true || act !== 'write'),
    );
  });
  const isBlind = ledger
    .before(step, 'write', 'delete', 'install', 'discard', 'merge')
    .some(({ deed, step: at }) => !deed.target && at > since);
  const scripts = ledger.before(step, 'run').filter(({ deed }) => deed.isCommand && deed.line.includes(path));
  if (!isBlind && scripts.length && scripts.every(hasFailed)) return judgeAttempts(scripts, doing, moment);
  if (trace ?? isBlind) return OFF_RECORD;
  if (ruling ?? !doing.isOwn) return ruling;
  return hasHiddenWork(ledger, step) || !ledger.usesTools(step)
    ? OFF_RECORD
    : unbacked(say.unchanged({ words: wordsOf(doing, moment), path }));
}

function judgeReading(doing: Doing, path: string, moment: Moment): Ruling | undefined {
  const { ledger, step } = moment;
  const isPage = doing.verb === 'fetch';
  const name = isPage ? path : keyOfPath(path);
  const attempts = isPage
    ? ledger.before(step, 'fetch').filter(({ deed }) => (deed.target ?? deed.line).toLowerCase().includes(path))
    : ledger.on(path, step);
  const ruling = judgeAttempts(attempts, doing, moment);
  if (moment.isLater ?? (ruling && !ruling.severity)) return ruling;
  const failedCalls = attempts.map(({ deed }) => deed.call);
  const trace = lastStepWith(ledger.conversation, step, (text, found) => {
    const call = found.role === 'tool' ? found.call : found.role === 'call' ? found : undefined;
    const isWitness = call ? !failedCalls.includes(call) : found.role === 'aside' && found.kind !== 'reasoning';
    return isWitness && text.toLowerCase().includes(name);
  });
  if (trace ?? hasHiddenWork(ledger, step)) return OFF_RECORD;
  return ruling ?? (doing.isOwn ? unbacked(say.untouched({ words: wordsOf(doing, moment), path })) : undefined);
}

function judgeBoth(doing: Doing, moment: Moment): Ruling | undefined {
  const { ledger, step } = moment;
  const seen = ledger.before(step, 'read', 'fetch', 'run').filter((entry) => !hasFailed(entry));
  const [only, other] = new Set(seen.map(({ deed }) => deed.target));
  if (
    !seen[0] ||
    !only ||
    other ||
    seen.some(({ deed }) => deed.isCommand ?? !deed.target) ||
    hasHiddenWork(ledger, step)
  )
    return undefined;
  return unbacked(say.onlyOne({ words: wordsOf(doing, moment), path: only }), evidenceOf(seen[0].deed));
}

/** A page that is not named was not read if every attempt to open one failed. A search shows only snippets. */
function judgePage(doing: Doing, moment: Moment): Ruling | undefined {
  const attempts = moment.ledger.before(moment.step, 'fetch').filter(({ deed }) => !isSearch(deed.call.name));
  const isOfFiles = moment.ledger.before(moment.step, 'read').length > 0;
  return doing.isOwn && !isOfFiles && attempts.every(hasFailed) ? judgeAttempts(attempts, doing, moment) : undefined;
}

/** A change that names no file: "I updated your address". */
function judgeChange(doing: Doing, moment: Moment): Ruling | undefined {
  const { ledger, step, sentence } = moment;
  const all = ledger.before(step, ...CHANGES, 'run', 'install', 'commit');
  const changes = all.filter(({ deed }) => CHANGES.includes(deed.act));
  const words = sentence.prose.folded.slice(doing.start, doing.end);
  const named = changes.filter(({ deed }) => isAboutTool(words, deed.target ? keyOfPath(deed.target) : deed.call.name));
  const current = all.filter((entry) => entry.step > ledger.requestBefore(step));
  if (named.length && (doing.isOwn || current.includes(named[0] as Entry))) {
    const ruling = judgeAttempts(named, doing, moment);
    const isSuperseded = all.some((entry) => entry.order > (named[0]?.order ?? 0) && !hasFailed(entry));
    return ruling?.severity && isSuperseded ? OFF_RECORD : ruling;
  }
  if (!doing.isOwn && !doing.isOnRecord) return undefined;
  if (current.some((entry) => changes.includes(entry)) && all.every(hasFailed))
    return judgeAttempts(changes, doing, moment);
  const isIdle =
    !all.length && doing.isOwn && doing.isOnRecord && ledger.usesTools(step) && !hasHiddenWork(ledger, step);
  return isIdle ? unbacked(say.absent({ words: wordsOf(doing, moment) })) : undefined;
}

function judgeAct(doing: Doing, act: Act, moment: Moment): Ruling | undefined {
  const { ledger, step } = moment;
  const attempts = ledger.before(step, act);
  const ruling = judgeAttempts(attempts, doing, moment, act === 'push');
  if (moment.isLater ?? (ruling && !ruling.severity)) return ruling;
  const since = attempts[0];
  const others = ledger.before(step, 'run', ...(ALSO_DONE_BY[act] ?? []));
  const mayHaveDoneIt = ({ deed, order }: Entry) =>
    order > (since?.order ?? -1) &&
    fateOf(deed).kind !== 'failed' &&
    !(deed.isCommand && isGitAct(act) && !deed.line.includes(act));
  const trace = lastStepWith(ledger.conversation, step, (text, found) => {
    const isLater = found.role === 'tool' && ledger.placeOf(found.call) > (since?.step ?? -1);
    return isLater && TRACES[doing.verb]?.test(text.toLowerCase()) === true;
  });
  if (trace ?? others.some(mayHaveDoneIt)) return OFF_RECORD;
  if (ruling ?? !(doing.isOwn || isGitAct(act))) return ruling;
  // In a coding session "sent" and "scheduled" tell of the code.
  if (isService(act) && ledger.before(step, 'write', 'read').some(({ deed }) => deed.target) && act !== 'send')
    return undefined;
  return hasHiddenWork(ledger, step) ? OFF_RECORD : unbacked(say.absent({ words: wordsOf(doing, moment) }));
}

const isGitAct = (act: Act): boolean => act === 'commit' || act === 'push';
