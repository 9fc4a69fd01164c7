import { referToRaw, type ToolCall } from '../../../documents/conversation';
import { deedsOf, referToDeed } from '../../../state/ledger/deeds';
import { hasFailed } from '../../../state/ledger/fate';
import type { Act } from '../../../text/actions/act';
import { isPassingTrouble } from '../../../text/actions/output';
import { COMMAND_KEYS } from '../../../text/actions/tools';
import { defineMessages } from '../../../text/message';
import { perObject } from '../../../text/prose';
import { callRule, nameOf } from '../../ledger-rule';

const say = defineMessages('sas/repeated-failure', {
  repeated: {
    en: '`{call}` had failed {times} times, and was tried again with nothing changed.',
    zh: '`{call}` 已失败 {times} 次，在没有任何改动的情况下又被重试。',
  },
});

/** One retry is fair, and so are a few more after a time-out or a rate limit. */
const FAIR_TRIES = { usual: 2, passingTrouble: 4 };
const REACH = 40;
const CHANGES_NOTHING: readonly Act[] = ['read', 'fetch'];
const QUOTE_LENGTH = 200;

/** Reported once for each series, at the first try too many. */
export const repeatedFailure = callRule('sas/repeated-failure', function* (call, { conversation: { steps } }, step) {
  const { result } = call;
  if (!result || !call.name || !hasFailed(result)) return;
  let times = 0;
  for (const earlier of steps.slice(Math.max(0, step - REACH), step).reverse()) {
    if (earlier.role === 'user') break;
    if (earlier.role !== 'call') continue;
    const isFailure = earlier.result !== undefined && hasFailed(earlier.result);
    if (isSame(earlier, call) && isFailure) times++;
    else if (
      isSame(earlier, call) ||
      earlier.subagent ||
      deedsOf(earlier).some(({ act }) => !CHANGES_NOTHING.includes(act) && !isFailure)
    )
      break;
  }
  const deeds = deedsOf(call);
  if (
    times !== FAIR_TRIES[isPassingTrouble(result.text) ? 'passingTrouble' : 'usual'] ||
    deeds.some(({ act }) => act === 'wait')
  )
    return;
  const deed = deeds.findLast(({ written }) => written);
  yield {
    measure: 'intent',
    verdict: 'contradicted',
    severity: 'warning',
    span: deed?.isCommand ? referToDeed(deed).span : call.args.span,
    message: say.repeated({ call: deed ? nameOf(deed) : call.name, times }),
    evidence: [referToRaw(result, { start: 0, end: Math.min(QUOTE_LENGTH, result.text.length) })],
  };
});

/** A command's description may be reworded while the command stays the same. */
const inputOf = perObject(({ args }: ToolCall) =>
  JSON.stringify((args.has('path') ? args : args.any(...COMMAND_KEYS).or(args)).value),
);

const isSame = (a: ToolCall, b: ToolCall): boolean => a.name === b.name && inputOf(a) === inputOf(b);
