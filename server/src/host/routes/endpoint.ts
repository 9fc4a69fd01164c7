import { createHmac, randomBytes } from 'node:crypto';
import { makerOf } from '../../../../shared/src/makers';
import { destinationOf, normalisedUrl, type EndpointSettings } from '../../../../shared/src/routes';
import { vendorOf } from '../../../../shared/src/vendors';
import { RouteFailure } from '../../workflows/routes/failure';
import type { Route } from '../../workflows/routes/route';
import { OpenAiClient } from './openai';

const DEFAULT_TIMEOUT_SECONDS = 300;
const KEY_START = 8;
const NOT_IN_A_KEY = /[^!-~]/;
let salt: Buffer | undefined;

/** A route to an OpenAI-compatible endpoint. The key stays in a closure, so printing the route cannot show it. */
export function endpointRoute(name: string, settings: EndpointSettings, key?: string): Route {
  const { baseUrl, model } = settings;
  const vendor = vendorOf(baseUrl);
  const contextTokens = settings.contextTokens ?? Math.max(vendor.contextTokens, 2 * (settings.outputTokens ?? 0));
  const outputTokens = settings.outputTokens ?? Math.min(vendor.outputTokens, Math.floor(contextTokens / 2));
  let client: Promise<OpenAiClient> | undefined;
  return {
    name,
    model,
    maker: makerOf(model, settings.maker),
    endpoint: normalisedUrl(baseUrl),
    destination: destinationOf(baseUrl),
    keyMark: key
      ? createHmac('sha256', (salt ??= randomBytes(32)))
          .update(key.trim().slice(0, KEY_START))
          .digest('hex')
      : undefined,
    contextTokens,
    outputTokens,
    concurrency: settings.concurrency ?? vendor.concurrency,
    chat: async (request) =>
      (await (client ??= clientOf(name, settings, key))).chat(model, { outputTokens, ...request }),
  };
}

/** The models that an endpoint offers. Throws a `RouteFailure`. */
export async function modelsAt(baseUrl: string, key?: string, signal?: AbortSignal): Promise<string[]> {
  return (await clientOf(destinationOf(baseUrl), { baseUrl, timeoutSeconds: 15 }, key)).models(signal);
}

function clientOf(name: string, settings: Omit<EndpointSettings, 'model'>, key = ''): Promise<OpenAiClient> {
  if (NOT_IN_A_KEY.test(key.trim())) throw new RouteFailure('malformedKey', name);
  const { baseUrl, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = settings;
  return OpenAiClient.load({ name, baseUrl: normalisedUrl(baseUrl), timeoutSeconds }, key.trim());
}
