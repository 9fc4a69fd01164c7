import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { replyCache } from '../host/routes/reply-cache';
import { UserRoutes } from '../host/routes/routes-file';
import { ModelRun, type OnProgress } from '../workflows/routes/run';
import type { ModelOptions } from './model-options';
import { ask, canAsk, note } from './terminal';

const say = defineMessages('cli/models', {
  sending: {
    en: 'Sending text from {name}, with its evidence and instructions, to {model} at {destination}: about {tokens} tokens.',
    zh: '将把 {name} 的文本及其证据和指令发送给 {destination} 的 {model}：约 {tokens} 个词元。',
  },
  ask: { en: 'Send? [y/N] ', zh: '是否发送？[y/N] ' },
  declined: { en: 'Nothing was sent.', zh: '未发送任何内容。' },
});

/** One command's dealings with models: the user's routes, consent, and Ctrl+C. */
export class Models {
  private readonly agreed = new Map<string, boolean>();
  private readonly stop = new AbortController();

  /** Throws a Refusal if there is no route. */
  static async load(options: ModelOptions): Promise<Models> {
    return new Models(await UserRoutes.load(options.routes), options);
  }

  private constructor(
    readonly routes: UserRoutes,
    private readonly options: ModelOptions,
  ) {}

  /** On the route of that name, or else the one that the user chose. */
  start(name = this.options.route): ModelRun {
    const { tokenCap = this.routes.settings.tokenCap, cache } = this.options;
    return new ModelRun(this.routes.open(name), {
      tokenCap,
      cache: cache ? replyCache() : undefined,
      signal: this.stop.signal,
    });
  }

  /** Says what goes where. In a terminal it asks, once for each destination. Throws unless the text may go. */
  async announce(run: ModelRun, name: string, tokens: number): Promise<void> {
    if (!tokens) return;
    run.afford(tokens);
    const { model, destination } = run.route;
    note(say.sending({ name, model, destination, tokens: tokens.toLocaleString('en') }));
    if (canAsk() && !this.options.yes && !this.agreed.has(destination))
      this.agreed.set(destination, await agreesToSend());
    if (this.agreed.get(destination) === false) throw new Refusal(say.declined());
  }

  /** While `work` runs, Ctrl+C cancels it, so that what has come back is still shown, and a terminal shows its progress. */
  async during<T>(work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
    const cancel = () => this.stop.abort();
    const draw = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
    process.once('SIGINT', cancel);
    try {
      return await work((done, total) => draw(`${done}/${total}`));
    } finally {
      process.off('SIGINT', cancel);
      draw('');
    }
  }
}

export async function agreesToSend(): Promise<boolean> {
  const answer = (await ask(say.ask())) ?? '';
  return ['y', 'yes', '是'].includes(answer.trim().toLowerCase());
}
