import pLimit from 'p-limit';
import { DEFAULT_TOKEN_CAP } from '../../../../shared/src/routes';
import { sha256Of } from '../../engine/text/hash';
import { defineMessages, pluralFor, type Message } from '../../engine/text/message';
import { estimateTokens, leastTokens, withoutThoughts } from '../../engine/text/model-text';
import { asFailure, RouteFailure, type FailureKind } from './failure';
import type { ChatMessage, ChatRequest, Reply, ReplyCache, Route } from './route';

const say = defineMessages('route/usage', {
  used: {
    en: '{model} used {about}{input} tokens in and {output} out, in {requests} request{s}.',
    zh: '{model} 共 {requests} 次请求，{about}输入 {input} 个词元、输出 {output} 个。',
  },
  about: { en: 'about ', zh: '约' },
  none: { en: 'Nothing was sent to {model}.', zh: '未向 {model} 发送任何内容。' },
});

export interface RunOptions {
  readonly cache?: ReplyCache;
  readonly tokenCap?: number;
  readonly signal?: AbortSignal;
}

export type OnProgress = (done: number, total: number) => void;

export interface Answer<T> {
  readonly value: T;
  readonly reply: Reply;
}

const TOKENS_PER_MESSAGE = 8;
/** No server's context is so small that it would cut a prompt under this. */
const LEAST_CONTEXT = 1000;
const REFUSALS = ['content_filter', 'sensitive', 'refusal', 'safety'];
const REMINDER = 'Your last reply could not be read. Reply with the JSON object that was described, and nothing else.';

/** One command's use of one route: it keeps to the token cap, counts usage, and lets no faulty reply through. */
export class ModelRun {
  readonly usage = { input: 0, output: 0, requests: 0, isEstimated: false };
  private reserved = 0;

  constructor(
    readonly route: Route,
    readonly options: RunOptions = {},
  ) {}

  /** How many tokens a prompt may have. */
  get promptTokens(): number {
    return this.route.contextTokens - this.route.outputTokens - estimateTokens(REMINDER) - TOKENS_PER_MESSAGE;
  }

  get usageInWords(): Message {
    return usageLine(this.route.model, this.usage);
  }

  /** Throws unless so many more tokens fit the cap. Gives the number that would be left. */
  afford(tokens: number): number {
    const { tokenCap = DEFAULT_TOKEN_CAP } = this.options;
    const left = tokenCap - this.usage.input - this.usage.output - this.reserved - tokens;
    if (left < 0) throw this.failure('cap', tokenCap.toLocaleString('en'));
    return left;
  }

  /** Asks for JSON, and once more if the reply is blank or `read` cannot use it. Throws a `RouteFailure`. */
  async ask<T>(messages: readonly ChatMessage[], read: (text: string) => T | undefined): Promise<Answer<T>> {
    let text = '';
    for (const asked of [messages, withReminder(messages)]) {
      const reply = await this.chat({ messages: asked, wantsJson: true });
      text = withoutThoughts(reply.text);
      const value = read(text);
      if (value !== undefined) return { value, reply };
    }
    throw this.failure(text ? 'unreadable' : 'blank');
  }

  /** One whole reply to the whole prompt. Throws a `RouteFailure`. */
  async chat(request: ChatRequest): Promise<Reply> {
    const { route, usage } = this;
    const { signal = this.options.signal, messages, outputTokens: wanted = route.outputTokens } = request;
    if (signal?.aborted) throw this.failure('cancelled');
    const input = tokensOf(messages);
    if (input + wanted > route.contextTokens) throw this.failure('tooLong', input);
    const outputTokens = Math.min(wanted, this.afford(input + 1) + 1);

    // Requests under way count too, so that parts that run side by side cannot pass the cap together.
    const reserved = input + Math.min(input, outputTokens);
    this.reserved += reserved;
    usage.requests++;
    const reply = await this.send({ ...request, outputTokens, signal }, input).finally(
      () => (this.reserved -= reserved),
    );
    usage.input += reply.usage?.input ?? input;
    usage.output += reply.usage?.output ?? estimateTokens(reply.text);
    usage.isEstimated ||= !reply.usage;

    const least = leastTokens(messages.map(({ content }) => content).join(''));
    if (reply.usage && least > LEAST_CONTEXT && reply.usage.input < least)
      throw this.failure('shortened', reply.usage.input);
    const finish = reply.finishReason?.toLowerCase() ?? '';
    if (finish === 'length' && outputTokens < wanted) this.afford(Infinity);
    if (finish === 'length') throw this.failure('cutOff');
    if (REFUSALS.includes(finish)) throw this.failure('refused');
    return reply;
  }

  /** Works on parts side by side, and gives their failures. None starts after a failure that would befall it too. */
  async each<Part>(
    parts: readonly Part[],
    onProgress: OnProgress | undefined,
    work: (part: Part) => Promise<void>,
  ): Promise<RouteFailure[]> {
    const failures: RouteFailure[] = [];
    let done = 0;
    await pLimit(this.route.concurrency).map(parts, async (part) => {
      if (failures.some(({ endsRun }) => endsRun)) return;
      await work(part).catch((error: unknown) => failures.push(asFailure(error)));
      onProgress?.(++done, parts.length);
    });
    return failures;
  }

  /** Names a question to this model in the cache. */
  keyOf(question: unknown): string {
    const { endpoint, model } = this.route;
    return sha256Of(JSON.stringify([endpoint, model, question]));
  }

  /** A stream that is stopped or breaks off has used tokens too, though the route never reports them. */
  private async send(request: ChatRequest, input: number): Promise<Reply> {
    const { route, usage } = this;
    if (!request.onText) return route.chat(request);
    let streamed = '';
    const onText: ChatRequest['onText'] = (piece, logProbabilities) => {
      streamed += piece;
      request.onText?.(piece, logProbabilities);
    };
    return route.chat({ ...request, onText }).catch((error: unknown) => {
      if (streamed) {
        usage.input += input;
        usage.output += estimateTokens(streamed);
        usage.isEstimated = true;
      }
      throw error;
    });
  }

  private failure(kind: FailureKind, detail?: string | number): RouteFailure {
    return new RouteFailure(kind, this.route.name, detail);
  }
}

export function usageLine(model: string, { input, output, requests, isEstimated }: ModelRun['usage']): Message {
  const counts = { input: input.toLocaleString('en'), output: output.toLocaleString('en'), requests };
  const about = isEstimated ? say.about() : '';
  return requests ? say.used({ model, about, ...counts, s: pluralFor(requests) }) : say.none({ model });
}

export const tokensOf = (messages: readonly ChatMessage[]): number =>
  messages.reduce((sum, { content }) => sum + estimateTokens(content) + TOKENS_PER_MESSAGE, 0);

/** Some chat templates refuse two user messages in a row, so it joins the first message. */
const withReminder = (messages: readonly ChatMessage[]) =>
  messages.map((message, index) => (index ? message : { ...message, content: `${message.content}\n\n${REMINDER}` }));

/** The smallest real request. It holds no user text. Throws a `RouteFailure`. */
export function testRoute(route: Route, signal?: AbortSignal): Promise<Reply> {
  const run = new ModelRun(route, { signal });
  return run.chat({ messages: [{ role: 'user', content: 'Reply with the one word OK.' }] }).then((reply) => {
    if (!withoutThoughts(reply.text)) throw new RouteFailure('blank', route.name);
    return reply;
  });
}
