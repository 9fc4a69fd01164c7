// Loaded before every test, so that none sees or touches the user's own model, cache or routes.
import { join } from 'node:path';
import { userFolders } from '../../server/src/host/user-folders';
import { folderWith } from './folder';

export const USERS_CACHE = userFolders().cache;

/** The variables that put the user's folders under `home`, on every platform. */
export const userFoldersIn = (home) => ({
  XDG_CACHE_HOME: join(home, 'cache'),
  XDG_DATA_HOME: join(home, 'data'),
  XDG_CONFIG_HOME: join(home, 'config'),
  ...(process.platform === 'darwin' && { HOME: home }),
  ...(process.platform === 'win32' && { LOCALAPPDATA: join(home, 'cache'), APPDATA: join(home, 'config') }),
});

Object.assign(process.env, userFoldersIn(folderWith({})));
