import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseOrSkip } from '../engine/documents/transcripts/json';
import { sha256Of } from '../engine/text/hash';
import { userFolders } from '../host/user-folders';

/** How often an agent was sent back over one request. */
export interface Rounds {
  /** Names the request. */
  readonly request: string;
  readonly count: number;
  /** The fingerprints of the errors that it was told of. */
  readonly told: readonly string[];
}

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export const hashOf = (text: string): string => sha256Of(text, 32);

const folder = () => join(userFolders().cache, 'hook', 'rounds');
const pathOf = (session: string) => join(folder(), `${hashOf(session)}.json`);

export function roundsOf(session: string): Rounds | undefined {
  const path = pathOf(session);
  if (!statSync(path, { throwIfNoEntry: false })) return undefined;
  const kept = parseOrSkip(readFileSync(path, 'utf8')) as (Rounds & { version: unknown }) | undefined;
  return kept?.version === 1 ? kept : undefined;
}

/** Throws if it cannot: an agent whose rounds go uncounted could be sent back for ever. */
export function keepRounds(session: string, rounds: Rounds): void {
  mkdirSync(folder(), { recursive: true });
  writeFileSync(pathOf(session), JSON.stringify({ version: 1, ...rounds }));
  for (const path of readdirSync(folder()).map((name) => join(folder(), name))) {
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > KEPT_MS) rmSync(path, { force: true });
  }
}
