import * as z from 'zod';

export const ROUTES_FILE = 'routes.json';
export const DEFAULT_TOKEN_CAP = 200_000;

const positive = z.int().min(1).optional();

function isBaseUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password, search } = new URL(text);
  return ['http:', 'https:'].includes(protocol) && !username && !password && !search;
}

/** A key in the address would be shown wherever the destination is. */
export const BaseUrl = z.string().trim().refine(isBaseUrl, 'it must be an http(s) address with no login or query');

/** One model at one OpenAI-compatible endpoint. What is left out comes from the vendor's preset. */
export const EndpointSettings = z.strictObject({
  baseUrl: BaseUrl,
  model: z.string().trim().min(1),
  /** Who trained the model, where its name does not tell. */
  maker: z.string().trim().min(1).optional(),
  contextTokens: positive,
  outputTokens: positive,
  /** How long the endpoint may stay silent. */
  timeoutSeconds: z.number().positive().max(3600).optional(),
  concurrency: positive,
});
export type EndpointSettings = z.infer<typeof EndpointSettings>;

const variableName = z.string().regex(/^[A-Za-z_]\w*$/, 'it must be the name of a variable, not the key itself');

/** The shape of the command line's routes file. */
export const RoutesFile = z.strictObject({
  version: z.literal(1).optional(),
  routes: z.record(z.string(), EndpointSettings.extend({ apiKeyEnv: variableName.optional() })),
  default: z.string().optional(),
  dual: z.tuple([z.string(), z.string()]).optional(),
  allowSharedGateway: z.boolean().optional(),
  /** The most tokens that one run may use. */
  tokenCap: positive,
});
export type RoutesFile = z.infer<typeof RoutesFile>;

const PASTED_TAIL = /(?:\/chat\/completions)?\/?$/;

/** One spelling for each endpoint. People often paste the whole address of the chat call. */
export function normalisedUrl(baseUrl: string): string {
  const { origin, pathname } = new URL(baseUrl);
  return origin + pathname.replace(PASTED_TAIL, '');
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export const isLoopback = (baseUrl: string): boolean => LOOPBACK.test(new URL(baseUrl).hostname);

/** Where text goes: the host, and on this machine the port too, whatever the loopback address is called. */
export function destinationOf(baseUrl: string): string {
  const { hostname, port } = new URL(baseUrl);
  return isLoopback(baseUrl) ? `localhost${port && `:${port}`}` : hostname;
}
