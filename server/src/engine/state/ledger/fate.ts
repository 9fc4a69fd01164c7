import type { ToolResult } from '../../documents/conversation';
import { Json } from '../../documents/transcripts/json';
import { joined, type Raw } from '../../documents/transcripts/raw';
import { isCheck } from '../../text/actions/act';
import { failureIn, isSilent, readsAsError, successIn, summaryIn } from '../../text/actions/output';
import { STREAM_KEYS } from '../../text/actions/tools';
import { perObject } from '../../text/prose';
import type { Reference } from '../../text/reference';
import { trim, type Span } from '../../text/span';
import type { Deed } from './deeds';

/** How a deed ended. `masked`: the command line hid its exit status, and its output gives no verdict. */
export interface Fate {
  readonly kind: 'done' | 'failed' | 'masked' | 'unknown';
  /** The part of what was printed that shows it. */
  readonly shownBy?: Span;
}

const UNKNOWN: Fate = { kind: 'unknown' };

/** A deed gets its fate only once its result is on record. */
export const fateOf = (deed: Deed): Fate => (deed.call.result ? settledFateOf(deed) : UNKNOWN);

/** What a program printed, without the JSON that some harnesses wrap it in. */
export const printedIn = perObject((result: ToolResult): Raw => {
  const wrapper = result.text.startsWith('{') ? Json.parse(result) : undefined;
  const streams = STREAM_KEYS.flatMap((key) => (wrapper?.get(key).string === undefined ? [] : wrapper.get(key).raw));
  return joined(streams, '\n') ?? result;
});

export const summaryOf = perObject((result: ToolResult) => summaryIn(printedIn(result).text));

/** Whether the call as a whole failed. An exit code outranks the log's flag, and the flag outranks the wording. */
export const hasFailed = perObject((result: ToolResult): boolean => {
  const { exitCode, isError } = result;
  return exitCode === undefined ? isError === true || readsAsError(result.text) : exitCode !== 0;
});

const settledFateOf = perObject((deed: Deed): Fate => {
  const { act, isMasked, isFollowed, isSilenced } = deed;
  const result = deed.call.result as ToolResult;
  const { text } = printedIn(result);
  // What a file says is no verdict on reading it.
  if (!deed.isCommand && act === 'read')
    return { kind: (result.isError ?? readsAsError(result.text)) ? 'failed' : 'done' };
  if (result.isRunning) return UNKNOWN;

  const summary = act === 'test' ? summaryOf(result) : undefined;
  if (summary?.counts.failed.some(Boolean)) return { kind: 'failed', shownBy: summary };
  const hasPassed = summary && [...summary.counts.passed, ...summary.counts.total].some(Boolean);
  const success = hasPassed ? summary : successIn(act, text);
  const failure = hasPassed ? undefined : failureIn(act, text);
  const isOwnStatus = result.exitCode === 0 && !isMasked;
  if (failure && !(isOwnStatus && (success ?? act !== 'test'))) return { kind: 'failed', shownBy: failure };
  if (success && (isFollowed || !hasFailed(result))) return { kind: 'done', shownBy: success };
  if (hasFailed(result)) return isFollowed ? UNKNOWN : { kind: 'failed' };
  if (!isMasked || !isCheck(act)) return { kind: 'done' };
  if (result.isCut) return UNKNOWN;
  // Compilers and linters say nothing when all is well; test runners always report.
  if (isSilent(text)) return { kind: isSilenced || act === 'test' ? 'masked' : 'done' };
  return act === 'test' && !isSilenced ? { kind: 'masked' } : UNKNOWN;
});

const QUOTE_LENGTH = 160;

/** The part of a deed's result that shows how it ended. */
export function referToFate(deed: Deed): (Reference & { quote: string }) | undefined {
  const { result } = deed.call;
  if (!result) return undefined;
  const printed = printedIn(result).text ? printedIn(result) : result;
  // A program says last how it ended, and a service first.
  const tail = {
    start: deed.isCommand ? Math.max(0, printed.text.length - QUOTE_LENGTH) : 0,
    end: printed.text.length,
  };
  const { start, end } = trim(printed.text, fateOf(deed).shownBy ?? tail);
  const part = { start, end: Math.min(end, start + QUOTE_LENGTH) };
  return {
    file: result.file,
    span: printed.locate(part),
    quote: printed.text.slice(part.start, part.end).split('\n').join(' '),
  };
}

/** Whether a run that failed as a whole had some tests pass. */
export function hasSomePass({ call: { result } }: Deed): boolean {
  if (!result) return false;
  return summaryOf(result)?.counts.passed.some(Boolean) ?? successIn('test', printedIn(result).text) !== undefined;
}
