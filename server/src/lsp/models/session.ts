import { basename } from 'node:path';
import type { CancellationToken } from 'vscode-languageserver';
import {
  ConsentRequest,
  type ConsentParams,
  type ModelParams,
  type RouteChoice,
} from '../../../../shared/src/model-protocol';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages, type Message } from '../../engine/text/message';
import { replyCache } from '../../host/routes/reply-cache';
import { ModelRun, type OnProgress } from '../../workflows/routes/run';
import type { Context } from '../context';
import { subjectAt } from '../conversation/views';
import { resultOf } from '../documents';
import { reportProgress, signalOf } from '../progress';
import { routeOf } from './routes';

const say = defineMessages('model/session', {
  sending: { en: 'about {tokens} tokens to {destination}', zh: '约 {tokens} 个词元，发往 {destination}' },
  parts: { en: '{done} of {total} parts', zh: '已完成 {done}/{total} 部分' },
});

/** One request of the user's that may reach models: its document, runs, consent and progress. */
export class ModelSession {
  constructor(
    private readonly context: Context,
    private readonly params: Omit<ModelParams, 'route'>,
    private readonly token: CancellationToken,
  ) {}

  /** The check of the document as it is now. Throws a Refusal if there is none. */
  async checked(): Promise<Result> {
    return resultOf(await subjectAt(this.context, this.params.uri));
  }

  start(choice: RouteChoice): ModelRun {
    const options = { cache: replyCache(), tokenCap: this.params.tokenCap, signal: signalOf(this.token) };
    return new ModelRun(routeOf(this.context.connection, choice), options);
  }

  /** Whether the text may go. Throws if an estimate is over the cap. */
  async consent(
    { snapshot }: Result,
    planned: readonly { run: ModelRun; tokens: number }[],
    sources: ConsentParams['sources'] = 'passages',
  ): Promise<boolean> {
    for (const { run, tokens } of planned) run.afford(tokens);
    const sendings = planned.flatMap(({ run: { route }, tokens }) =>
      tokens ? { model: route.model, destination: route.destination, tokens } : [],
    );
    if (!sendings.length) return true;
    const name = basename(snapshot.document.path);
    if (!(await this.context.connection.sendRequest(ConsentRequest, { name, sendings, sources }))) return false;
    const tokens = sendings.reduce((sum, sending) => sum + sending.tokens, 0).toLocaleString('en');
    this.report(say.sending({ tokens, destination: sendings.map(({ destination }) => destination).join(', ') }));
    return true;
  }

  readonly onProgress: OnProgress = (done, total) => this.report(say.parts({ done, total }), done / total);

  report(message: Message, share?: number): void {
    const { connection, tell } = this.context;
    reportProgress(connection, this.params.workDoneToken, tell(message), share);
  }
}
