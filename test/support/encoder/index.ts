import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MANIFEST, modelFolder } from '../../../server/src/host/local/installed';
import { LocalModel } from '../../../server/src/host/local/local-model';
import { folderWith } from '../folder';
import { userFoldersIn } from '../user-folders';

/** Gives each test of a suite, and the processes that it starts, user folders of its own. */
export function withOwnUserFolders(more = {}) {
  let before;
  beforeEach(() => {
    const variables = { ...userFoldersIn(folderWith({})), ...more };
    before = Object.keys(variables).map((name) => [name, process.env[name]]);
    Object.assign(process.env, variables);
  });
  afterEach(() => {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  });
}

/** In each test of a suite, the built product runs the stand-in as its encoder. Gives the means to steer that. */
export function withStandIn() {
  withOwnUserFolders({ NODE_OPTIONS: `--import=${pathToFileURL(resolve('test/support/encoder/preload.mjs'))}` });
  const inModel = (name) => join(modelFolder(), name);
  const models = [];
  afterEach(() => models.splice(0).forEach((model) => model.reset()));
  return {
    install() {
      mkdirSync(modelFolder(), { recursive: true });
      writeFileSync(inModel(MANIFEST), '{"version": 1, "files": {}}');
    },
    /** For this process. */
    model: () => models[models.push(new LocalModel({ script: resolve('test/support/encoder/stand-in.ts') })) - 1],
    /** `hold`, `crash` or `throw`. */
    tell: (order) => writeFileSync(inModel(order), ''),
    release: () => rmSync(inModel('hold')),
    /** Each question that reached it, as JSON. */
    asked: () => (existsSync(inModel('asked')) ? readFileSync(inModel('asked'), 'utf8').split('\n').slice(0, -1) : []),
  };
}
