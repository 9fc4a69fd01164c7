import { join, resolve } from 'node:path';
import { WEB_SETTINGS_FILE, WebSettings } from '../../../../shared/src/web';
import { Refusal } from '../../engine/text/refusal';
import { Files } from '../files';
import { refuseAs } from '../refusal';
import { SettingsFile } from '../settings-file';
import { userFolders } from '../user-folders';

/**
 * The web settings of the command line: from the user's config folder or a file that the user names, never from a
 * workspace. A fault is a Refusal, since falling back to the defaults would send the text elsewhere.
 */
export async function loadWebSettings(named?: string): Promise<WebSettings> {
  const files = new Files();
  const path = named ? resolve(named) : join(userFolders().config, WEB_SETTINGS_FILE);
  if (named) await files.find(path).catch(refuseAs(named));
  const { faults, value } = await SettingsFile.load(files, path, WebSettings);
  if (faults[0]) throw new Refusal(faults[0].message);
  return WebSettings.parse(value);
}
