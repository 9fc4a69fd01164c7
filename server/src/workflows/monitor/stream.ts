import type { ChatMessage } from '../routes/route';
import type { ModelRun } from '../routes/run';
import { StepSplitter, type Written } from './splitter';

/**
 * The steps of one reply, each as soon as it closes. The reply goes on arriving while a step is checked, and leaving the
 * loop ends the request. A failure is thrown after the steps that came before it.
 */
export async function* stepsFrom(run: ModelRun, messages: readonly ChatMessage[]): AsyncGenerator<Written> {
  const splitter = new StepSplitter();
  const leave = new AbortController();
  const reply = { state: 'arriving' as 'arriving' | 'broken' | 'whole', hasNews: false, wake: (): void => undefined };
  const announce = (state = reply.state) => Object.assign(reply, { state, hasNews: true }).wake();

  const request = run.chat({
    messages,
    wantsLogProbabilities: true,
    signal: AbortSignal.any([leave.signal, ...(run.options.signal ? [run.options.signal] : [])]),
    onText(piece, logProbabilities) {
      splitter.add(piece, logProbabilities);
      announce();
    },
  });
  const ended = request.then(
    () => announce('whole'),
    () => announce('broken'),
  );
  try {
    for (let { state } = reply; state === 'arriving';) {
      if (!reply.hasNews) await new Promise<void>((resolve) => (reply.wake = resolve));
      [state, reply.hasNews] = [reply.state, false];
      yield* splitter.closed(state);
    }
    await request;
  } finally {
    leave.abort();
    await ended;
  }
}
