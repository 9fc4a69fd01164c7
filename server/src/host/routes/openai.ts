import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import type { APIError, OpenAI } from 'openai';
import type { Stream } from 'openai/streaming';
import { vendorOf, type Vendor } from '../../../../shared/src/vendors';
import { RouteFailure, type FailureKind } from '../../workflows/routes/failure';
import type { ChatRequest, Reply } from '../../workflows/routes/route';
import { extended } from './read-reply';
import { KeyFilter, scrubbed, withoutKey } from './scrub';

interface Endpoint {
  readonly name: string;
  readonly baseUrl: string;
  readonly timeoutSeconds: number;
}

/** In the order in which an error is searched for them. */
const DISPENSABLE = ['stream_options', 'response_format', 'max_tokens', 'max_completion_tokens', 'stream'] as const;
/** Endpoints refuse log-probabilities with any of these, and seldom by name. */
const OF_LOG_PROBABILITIES = [400, 403, 404, 422];
const WORTH_A_RETRY: readonly FailureKind[] = ['busy', 'server', 'dropped'];
const RETRY_SECONDS = { usual: 1, most: 30 };
const KINDS: Readonly<Record<number, FailureKind>> = {
  401: 'key',
  402: 'busy',
  403: 'key',
  404: 'missing',
  408: 'server',
  429: 'busy',
};

/** The `openai` package, kept from reading the environment, and from retrying and logging on its own. */
export class OpenAiClient {
  private readonly client: OpenAI;
  private readonly vendor: Vendor;
  /** Parameters that the endpoint has rejected. */
  private readonly rejected = new Set<string>();

  /** The package is loaded here, on first use. */
  static async load(endpoint: Endpoint, key: string): Promise<OpenAiClient> {
    const [{ OpenAI }, { Stream }] = await Promise.all([import('openai'), import('openai/streaming')]);
    return new OpenAiClient({ OpenAI, Stream }, endpoint, key);
  }

  private constructor(
    private readonly sdk: { OpenAI: typeof OpenAI; Stream: typeof Stream },
    private readonly endpoint: Endpoint,
    private readonly key: string,
  ) {
    this.vendor = vendorOf(endpoint.baseUrl);
    // These replace all of the package's headers, among them any that it takes from the environment.
    const headers = {
      'content-type': 'application/json',
      accept: 'application/json',
      ...(key && { authorization: `Bearer ${key}` }),
    };
    this.client = new sdk.OpenAI({
      baseURL: endpoint.baseUrl,
      apiKey: 'unused',
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
      maxRetries: 0,
      timeout: 2000 * endpoint.timeoutSeconds,
      logLevel: 'off',
      // A redirect would take the text to a destination that the user never saw.
      fetch: (url, init) => fetch(url, { ...init, headers, redirect: 'manual' }),
    });
  }

  async chat(model: string, request: ChatRequest): Promise<Reply> {
    const { signal, onText } = request;
    const state = { mayRetry: true };
    const pass: OnText = (piece, logProbabilities) => {
      if (onText) state.mayRetry = false;
      onText?.(piece, logProbabilities);
    };
    for (;;) {
      const body = this.bodyOf(model, request);
      try {
        return await this.watched(signal, (watch) => this.complete(body, watch, pass));
      } catch (error) {
        if (this.givesUpParameter(error, body)) continue;
        const failure = this.failureOf(error, signal);
        const seconds = retryAfter(this.isFromEndpoint(error) ? error.headers : undefined);
        if (!state.mayRetry || !WORTH_A_RETRY.includes(failure.kind) || seconds > RETRY_SECONDS.most) throw failure;
        state.mayRetry = false;
        await wait(1000 * seconds, undefined, { signal }).catch(() => undefined);
      }
    }
  }

  async models(signal?: AbortSignal): Promise<string[]> {
    try {
      const { data } = await this.watched(signal, (watch) => this.client.models.list({ signal: watch.signal }));
      return data.map(({ id }) => withoutKey(id, this.key)).sort();
    } catch (error) {
      throw this.failureOf(error, signal);
    }
  }

  /** It sets no temperature, which reasoning models reject. */
  private bodyOf(
    model: string,
    { messages, wantsJson, wantsLogProbabilities, outputTokens }: ChatRequest,
  ): Record<string, unknown> {
    const { limitParameter, hasJsonMode, extraBody } = this.vendor;
    const isAllowed = (name: string) => !this.rejected.has(name);
    const limit = [limitParameter, 'max_tokens', 'max_completion_tokens'].find(isAllowed);
    const optional = {
      ...(limit && { [limit]: outputTokens }),
      ...(isAllowed('stream') && { stream: true, stream_options: { include_usage: true } }),
      ...(wantsJson && hasJsonMode && { response_format: { type: 'json_object' } }),
      ...(wantsLogProbabilities && { logprobs: true }),
    };
    return {
      ...extraBody,
      model,
      messages,
      ...Object.fromEntries(Object.entries(optional).filter(([name]) => isAllowed(name))),
    };
  }

  private async complete(body: object, watch: Watch, onText: OnText): Promise<Reply> {
    const response = await this.client.post('/chat/completions', { body, signal: watch.signal }).asResponse();
    const isStream = response.headers.get('content-type')?.includes('event-stream');
    const events = isStream
      ? this.sdk.Stream.fromSSEResponse(response, new AbortController(), this.client)
      : [await response.json()];
    let reply: Reply = { text: '' };
    const filter = new KeyFilter(this.key);
    for await (const event of events as AsyncIterable<unknown>) {
      watch.heard();
      const next = extended(reply, event);
      reply = next.reply;
      if (next.piece) onText(filter.pass(next.piece), next.logProbabilities);
    }
    const hasEnded = isStream ? reply.finishReason !== undefined : true;
    if (!hasEnded || reply.finishReason === 'network_error') throw new RouteFailure('dropped', this.endpoint.name);
    if (filter.held) onText(filter.held);
    const clean = (text?: string) => text && withoutKey(text, this.key);
    return {
      ...reply,
      text: clean(reply.text) ?? '',
      model: clean(reply.model),
      finishReason: clean(reply.finishReason),
    };
  }

  /** The limit is on silence, so that a long reply that keeps coming is not cut. */
  private async watched<T>(signal: AbortSignal | undefined, work: (watch: Watch) => Promise<T>): Promise<T> {
    const { name, timeoutSeconds } = this.endpoint;
    const [silence, done] = [new AbortController(), new AbortController()];
    const timer = setTimeout(() => silence.abort(), 1000 * timeoutSeconds);
    try {
      const either = AbortSignal.any([silence.signal, ...(signal ? [signal] : [])]);
      // On Node 20, a read never settles if it is aborted once the whole body has come.
      const aborted = once(either, 'abort', { signal: done.signal }).then(() => Promise.reject(new Error('aborted')));
      return await Promise.race([work({ signal: either, heard: () => timer.refresh() }), aborted]);
    } catch (error) {
      throw silence.signal.aborted ? new RouteFailure('timeout', name, timeoutSeconds) : error;
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }

  private givesUpParameter(error: unknown, body: object): boolean {
    if (!this.isFromEndpoint(error)) return false;
    const { status = 0 } = error;
    const said = status === 400 || status === 422 ? `${error.param ?? ''} ${error.message}` : '';
    const named =
      DISPENSABLE.find((name) => name in body && new RegExp(`\\b${name}\\b`).test(said)) ??
      ('logprobs' in body && OF_LOG_PROBABILITIES.includes(status) ? 'logprobs' : undefined);
    if (named) this.rejected.add(named);
    return named !== undefined;
  }

  private isFromEndpoint(error: unknown): error is APIError {
    return error instanceof this.sdk.OpenAI.APIError;
  }

  private failureOf(error: unknown, signal?: AbortSignal): RouteFailure {
    const { name } = this.endpoint;
    if (signal?.aborted) return new RouteFailure('cancelled', name);
    if (error instanceof RouteFailure) return error;
    if (error instanceof this.sdk.OpenAI.APIConnectionError)
      return new RouteFailure('unreachable', name, codeOf(error) ?? this.endpoint.baseUrl);
    if (!this.isFromEndpoint(error))
      return new RouteFailure(error instanceof SyntaxError ? 'unreadable' : 'dropped', name);
    const { status = 500, message } = error;
    const kind = KINDS[status] ?? (status >= 500 ? 'server' : 'rejected');
    // What is said of a wrong key often quotes it.
    return new RouteFailure(kind, name, kind === 'key' ? `HTTP ${status}` : scrubbed(message, this.key));
  }
}

type OnText = NonNullable<ChatRequest['onText']>;

interface Watch {
  readonly signal: AbortSignal;
  heard(): void;
}

function retryAfter(headers?: Headers): number {
  const asked = headers?.get('retry-after');
  return asked && Number(asked) >= 0 ? Number(asked) : RETRY_SECONDS.usual;
}

/** Such as ECONNREFUSED. */
const codeOf = (error: unknown): string | undefined =>
  error instanceof Error ? ((error as NodeJS.ErrnoException).code ?? codeOf(error.cause)) : undefined;
