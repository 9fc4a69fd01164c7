/** One model that the user has set up. The host and the editor provide these; workflows reach models through nothing else. */
export interface Route {
  readonly name: string;
  /** As it is asked for. */
  readonly model: string;
  /** `undefined` where it cannot be told. */
  readonly maker?: string;
  /** Normalised. */
  readonly endpoint: string;
  /** The host, with the port on loopback; for an editor's model, its provider. */
  readonly destination: string;
  /** Equal for two keys that begin alike, and meaningless outside this process. A keyless route has none. */
  readonly keyMark?: string;
  /** For the prompt and the reply together. */
  readonly contextTokens: number;
  readonly outputTokens: number;
  /** How many requests may run side by side. */
  readonly concurrency: number;
  /** Throws a `RouteFailure`. */
  chat(request: ChatRequest): Promise<Reply>;
}

export interface ChatMessage {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

export interface ChatRequest {
  readonly messages: readonly ChatMessage[];
  readonly wantsJson?: boolean;
  /** A route that has none answers without them. */
  readonly wantsLogProbabilities?: boolean;
  /** At most the route's own limit, which is the default. */
  readonly outputTokens?: number;
  readonly signal?: AbortSignal;
  /** Gets the reply piece by piece. Once a piece is out, the request is not tried again. */
  readonly onText?: (piece: string, logProbabilities?: readonly number[]) => void;
}

interface Usage {
  readonly input: number;
  readonly output: number;
}

/** Fields other than the text are missing where the endpoint does not report them. */
export interface Reply {
  readonly text: string;
  /** The model that answered, which may be a snapshot or alias of the one asked for. */
  readonly model?: string;
  /** As reported: `stop`, `length`, `content_filter` and so on. */
  readonly finishReason?: string;
  readonly usage?: Usage;
}

/** Valid replies, by a hash of what was asked. It never throws: what cannot be read or kept is asked again. */
export interface ReplyCache {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown): Promise<void>;
}
