import pLimit, { type LimitFunction } from 'p-limit';
import { RouteFailure } from '../../routes/failure';
import type { ChatMessage, Route } from '../../routes/route';
import type { ModelRun } from '../../routes/run';

/** Each row's own run has no cap and no cache: the meter has the cap, and an old answer would measure an old model. */
export const UNCAPPED = { tokenCap: Infinity };

/** One route's use by all rows of an assessment: they share its token cap, its limit on requests, and its end. */
export class Meter {
  private readonly inTurn: LimitFunction;
  private ending?: RouteFailure;

  constructor(readonly run: ModelRun) {
    this.inTurn = pLimit(run.route.concurrency);
  }

  /** The route, with `notice` added to the orders that its model gets. */
  routeWith(notice?: string): Route {
    const told = (message: ChatMessage) =>
      notice && message.role === 'system' ? { ...message, content: `${message.content}\n\n${notice}` } : message;
    const chat: Route['chat'] = (request) =>
      this.inTurn(async () => {
        this.assertOpen();
        return this.run.chat({ ...request, messages: request.messages.map(told) }).catch((error: unknown) => {
          if (error instanceof RouteFailure && error.endsRun) this.ending ??= error;
          throw error;
        });
      });
    return { ...this.run.route, chat };
  }

  /** Throws the failure that would befall every further row too, if there has been one. */
  assertOpen(): void {
    if (this.ending) throw this.ending;
  }
}
