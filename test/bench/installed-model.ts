import { existsSync, mkdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { modelFolder } from '../../server/src/host/local/installed';
import { USERS_CACHE } from '../support/user-folders';

/** Lends the user's model to a scenario, and none of the answers that it has given. */
export async function* withModel(scenario) {
  const installed = join(USERS_CACHE, 'models', basename(modelFolder()));
  if (!existsSync(installed) || process.platform !== 'linux')
    return yield { label: 'The local tier', ours: 'needs Linux and `plumbline model install`' };
  mkdirSync(dirname(modelFolder()), { recursive: true });
  symlinkSync(installed, modelFolder());
  try {
    yield* scenario();
  } finally {
    unlinkSync(modelFolder());
  }
}
