import pLimit, { type LimitFunction } from 'p-limit';
import { Agent, fetch, type Response } from 'undici';
import type * as z from 'zod';
import { version } from '../../../../package.json';
import type { Failure, WebSettings } from '../../../../shared/src/web';
import { Refusal } from '../../engine/text/refusal';
import { urlOf } from '../../engine/text/web/addresses';
import { whyNot } from '../../engine/text/web/wording';
import { readWithin } from '../limits';
import { assertNoPrivateLiteral, isListed, PrivateAddress, publicLookup } from './address-guard';

const MOST_MEGABYTES = 20;
const MOST_REDIRECTS = 8;
const AT_ONCE = 8;
const AT_ONCE_PER_HOST = 2;
const REDIRECTS = [301, 302, 303, 307, 308];

export class WebFailure extends Refusal {
  readonly failure: Failure;

  constructor(kind: Failure['kind'], detail: string | number = '') {
    super(whyNot({ kind, detail: String(detail) }));
    this.failure = { kind, detail: String(detail) };
  }
}

export interface Request {
  readonly accept: string;
  /** The user chose this URL, so its own origin may be private. Where it redirects to may not. */
  readonly isUsers?: boolean;
  /** Whether the body is wanted, by its media type. */
  readonly wants?: (type: string) => boolean;
}

export interface Answer {
  /** After redirects. */
  readonly url: string;
  readonly status: number;
  /** The media type, in lower case and without parameters. */
  readonly type: string;
  readonly charset?: string;
  /** Only of a success, and only if it was wanted. */
  readonly body?: Buffer;
}

/** Lends a client, and ends its connections afterwards. */
export async function withClient<T>(
  settings: WebSettings,
  signal: AbortSignal | undefined,
  work: (client: WebClient) => Promise<T>,
): Promise<T> {
  const client = new WebClient(settings, signal);
  try {
    return await work(client);
  } finally {
    await client.close();
  }
}

/** The one door to the web. It sends no cookie, login or referrer, and keeps to the limits and the address guard. */
export class WebClient {
  /** Some name was found on the public internet, so one that is not found is not just a sign of being offline. */
  isOnline = false;
  private readonly open = new Agent();
  private readonly guarded = new Agent({ connect: { lookup: publicLookup() } }).on('connect', () => {
    this.isOnline = true;
  });
  private readonly limit = pLimit(AT_ONCE);
  private readonly hostLimits = new Map<string, LimitFunction>();

  constructor(
    readonly settings: WebSettings,
    private readonly signal?: AbortSignal,
  ) {}

  /** Throws a WebFailure, or the signal's reason if that is aborted. */
  get(url: string, request: Request): Promise<Answer> {
    const { host } = new URL(url);
    const hostLimit = this.hostLimits.get(host) ?? pLimit(AT_ONCE_PER_HOST);
    this.hostLimits.set(host, hostLimit);
    return hostLimit(() => this.limit(() => this.inTime(url, request)));
  }

  async close(): Promise<void> {
    for (const limit of [this.limit, ...this.hostLimits.values()]) limit.clearQueue();
    await Promise.all([this.open.destroy(), this.guarded.destroy()]);
  }

  private async inTime(url: string, request: Request): Promise<Answer> {
    const { timeoutSeconds } = this.settings;
    const timeout = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    try {
      return await this.follow(new URL(url), request, this.signal ? AbortSignal.any([timeout, this.signal]) : timeout);
    } catch (error) {
      this.signal?.throwIfAborted();
      throw timeout.aborted ? new WebFailure('timeout', timeoutSeconds) : failureOf(error);
    }
  }

  private async follow(first: URL, { accept, isUsers, wants }: Request, signal: AbortSignal): Promise<Answer> {
    const headers = { accept, 'user-agent': `Plumbline/${version} (citation checker)` };
    for (let url = first, hops = 0; hops <= MOST_REDIRECTS; hops++) {
      if (url.username || url.password) throw new WebFailure('login');
      const isAllowed = (isUsers && url.origin === first.origin) || isListed(url, this.settings.privateHosts);
      if (!isAllowed) assertNoPrivateLiteral(url);
      const dispatcher = isAllowed ? this.open : this.guarded;
      const response = await fetch(url, { dispatcher, headers, signal, redirect: 'manual' });
      const location = REDIRECTS.includes(response.status) ? response.headers.get('location') : null;
      if (location === null) return answerOf(response, wants);
      await response.body?.cancel();
      // A header is read as Latin-1, but servers write UTF-8 in this one.
      const target = Buffer.from(location, 'latin1').toString();
      const next = URL.canParse(target, url.href) ? urlOf(new URL(target, url).href) : undefined;
      if (!next) break;
      url = new URL(next);
    }
    throw new WebFailure('redirects');
  }
}

/** The body of a success, held against its shape. Throws a WebFailure. */
export function jsonOf<Schema extends z.ZodType>({ status, type, body }: Answer, schema: Schema): z.infer<Schema> {
  if (status >= 300) throw new WebFailure('status', status);
  try {
    return schema.parse(JSON.parse(String(body)));
  } catch {
    throw new WebFailure('reply', type);
  }
}

const CHARSET = /;\s*charset="?([\w-]+)/;

async function answerOf(response: Response, wants: Request['wants'] = () => true): Promise<Answer> {
  const contentType = response.headers.get('content-type')?.toLowerCase() ?? '';
  const type = contentType.split(';')[0]?.trim() ?? '';
  const answer = { url: response.url, status: response.status, type, charset: CHARSET.exec(contentType)?.[1] };
  if (response.ok && wants(type)) return { ...answer, body: await bodyOf(response) };
  await response.body?.cancel();
  return answer;
}

/** Counts the bytes as they are unpacked, since a header can lie and a small download can unpack to any size. */
async function bodyOf({ body }: Response): Promise<Buffer> {
  const bytes = await readWithin(MOST_MEGABYTES * 2 ** 20, (body ?? []) as AsyncIterable<Uint8Array>);
  if (!bytes) throw new WebFailure('size', MOST_MEGABYTES);
  return bytes;
}

function failureOf(error: unknown): WebFailure {
  if (error instanceof WebFailure) return error;
  if (error instanceof PrivateAddress) return new WebFailure('private', error.host);
  const { cause, code, message } = error as NodeJS.ErrnoException;
  return cause && !code ? failureOf(cause) : new WebFailure('network', code ?? message);
}
