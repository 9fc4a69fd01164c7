import { join, resolve } from 'node:path';
import { ROUTES_FILE, RoutesFile } from '../../../../shared/src/routes';
import { defineMessages } from '../../engine/text/message';
import type { Route } from '../../workflows/routes/route';
import { Files } from '../files';
import { Refusal } from '../../engine/text/refusal';
import { SettingsFile } from '../settings-file';
import { userFolders } from '../user-folders';
import { endpointRoute } from './endpoint';

const say = defineMessages('routes', {
  none: {
    en: 'There is no route to a model. Describe one in {path}, such as: {example}',
    zh: '没有可用的模型线路。请在 {path} 中添加，例如：{example}',
  },
  unknown: { en: '{path} has no route "{name}". It has: {names}.', zh: '{path} 中没有线路“{name}”。现有：{names}。' },
  ambiguous: {
    en: '{path} has several routes ({names}). Set its "default", or choose one with --route.',
    zh: '{path} 中有多条线路（{names}）。请设置“default”，或用 --route 选择一条。',
  },
  oneRoute: {
    en: 'Dual verification needs two routes to models of different makers, and {path} has one. Add another under "routes".',
    zh: '双模校核需要两条通往不同厂商模型的线路，而 {path} 中只有一条。请在“routes”下再添加一条。',
  },
  whichTwo: {
    en: '{path} has several routes ({names}). Name two of them, as in "dual": ["{a}", "{b}"].',
    zh: '{path} 中有多条线路（{names}）。请指定其中两条，例如 "dual": ["{a}", "{b}"]。',
  },
  keyInFile: {
    en: '{path} must not hold a key. Put the key in an environment variable, and give that name as the "apiKeyEnv" of the route.',
    zh: '{path} 中不应存放密钥。请把密钥放入环境变量，并在线路的“apiKeyEnv”中填写该变量名。',
  },
  noKey: {
    en: 'The route "{name}" takes its key from the variable that its "apiKeyEnv" names{variable}, which is not set.',
    zh: '线路“{name}”的密钥取自“apiKeyEnv”所指的环境变量{variable}，但该变量未设置。',
  },
});

const EXAMPLE = '{"routes": {"local": {"baseUrl": "http://localhost:11434/v1", "model": "llama3.1"}}}';
/** Anything else may be a key that was pasted in the wrong place. */
const USUAL_VARIABLE = /^[A-Z][A-Z\d_]*$/;
const KEY_FIELD = /^(?:api[_-]?)?key$/i;

/** The routes of the command line. They come from the user's config folder or a file that the user names, never from a workspace. */
export class UserRoutes {
  /** Throws a Refusal unless the file is valid and has a route. */
  static async load(named?: string): Promise<UserRoutes> {
    const path = named ? resolve(named) : join(userFolders().config, ROUTES_FILE);
    const { faults, value } = await SettingsFile.load(new Files(), path, RoutesFile);
    if (faults.some(({ key: [, , field] }) => KEY_FIELD.test(String(field))))
      throw new Refusal(say.keyInFile({ path }));
    if (faults[0]) throw new Refusal(faults[0].message);
    if (!Object.keys(value.routes ?? {}).length) throw new Refusal(say.none({ path, example: EXAMPLE }));
    return new UserRoutes(path, RoutesFile.parse(value));
  }

  private constructor(
    readonly path: string,
    readonly settings: RoutesFile,
  ) {}

  get names(): string[] {
    return Object.keys(this.settings.routes);
  }

  /** The names of the two routes of dual verification. Throws a Refusal. */
  get pair(): [string, string] {
    const { path, names, settings } = this;
    const [a = '', b] = settings.dual ?? names;
    if (b === undefined) throw new Refusal(say.oneRoute({ path }));
    if (!settings.dual && names.length > 2) throw new Refusal(say.whichTwo({ path, names: names.join(', '), a, b }));
    return [a, b];
  }

  /** Without a name, the default route or the only one. Throws a Refusal. */
  open(chosen = this.settings.default): Route {
    const { path, names } = this;
    const name = chosen ?? (names.length === 1 ? names[0] : undefined);
    if (name === undefined) throw new Refusal(say.ambiguous({ path, names: names.join(', ') }));
    const settings = names.includes(name) ? this.settings.routes[name] : undefined;
    if (!settings) throw new Refusal(say.unknown({ path, name, names: names.join(', ') }));
    const { apiKeyEnv } = settings;
    const key = apiKeyEnv && process.env[apiKeyEnv]?.trim();
    if (apiKeyEnv && !key)
      throw new Refusal(say.noKey({ name, variable: USUAL_VARIABLE.test(apiKeyEnv) ? ` (${apiKeyEnv})` : '' }));
    return endpointRoute(name, settings, key);
  }
}
