import type { CancellationToken } from 'vscode';
import { WebSettings } from '../../../shared/src/web';
import type { WebParams } from '../../../shared/src/web-protocol';
import { userSetting } from '../models/routes';
import type { Statuses } from '../statuses';

/** The document in hand, and the user's own web settings. One that is empty is not set. */
export function webParams({ required }: Statuses): WebParams {
  const settings = Object.keys(WebSettings.shape).map((name) => [name, userSetting(`web.${name}`)] as const);
  return { uri: required.toString(), settings: Object.fromEntries(settings.filter(([, value]) => value !== '')) };
}

/** A request that the user has cancelled has not failed. */
export const unlessCancelled = <T>(request: Promise<T>, token: CancellationToken): Promise<T | undefined> =>
  request.catch((error: unknown) => {
    if (token.isCancellationRequested) return undefined;
    throw error;
  });
