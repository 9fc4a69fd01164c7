import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

describe('installing the project', () => {
  // npm 10 knows no `allowScripts`, but runs only the scripts that the lockfile marks. An update marks them again.
  it('runs no script that downloads from outside the registry, with any version of npm', () => {
    const { allowScripts } = read('package.json');
    const { packages } = read('package-lock.json');
    for (const name of ['onnxruntime-node', 'keytar']) {
      assert.equal(allowScripts[name], false);
      const message = `Delete "hasInstallScript" from the entry for ${name} in package-lock.json.`;
      assert.ok(!packages[`node_modules/${name}`].hasInstallScript, message);
    }
  });
});
