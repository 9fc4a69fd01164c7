import assert from 'node:assert/strict';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { eventually } from '../../support/sales';
import { connect, stopServers } from './client';

const FILES = {
  'package.json': '{"scripts": {"build": "tsc"}}',
  'src/oven/heat.ts': 'export function warmUp() {}',
  'AGENTS.md': 'See `src/oven/heat.ts`, and run `npm run build`.\n\nReply in at most 40 words.\n\nNever rebase.\n',
  'README.md': 'Call `warmUp()`.\n',
};

describe('prompt files over LSP', () => {
  let client;
  const expectUnderlined = (name, ...words) =>
    eventually(async () => isDeepStrictEqual(await client.underlined(name), words));
  const announce = (...names) =>
    client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: names.map((name) => ({ uri: client.uriOf(name), type: 2 })),
    });
  const write = (name, text) => (writeFileSync(join(client.root, name), text), announce(name));

  before(async () => {
    client = await connect(FILES);
    await client.open('AGENTS.md');
    await client.open('README.md');
  });
  after(stopServers);

  it('shows how an instruction was understood', async () => {
    const hover = async (words) => (await client.at('hover', 'AGENTS.md', words)).contents.value;
    assert.match(await hover('40 words'), /at most 40 words[^]*can be checked against this offline/);
    assert.match(await hover('rebase'), /Understood as[^]*rebase/);
  });

  it('checks again when code, a manifest or the place of a folder changes', async () => {
    await write('src/oven/heat.ts', 'export function preheat() {}');
    await expectUnderlined('README.md', 'warmUp');

    await write('package.json', '{"scripts": {"compile": "tsc"}}');
    await expectUnderlined('AGENTS.md', 'npm run build');

    renameSync(join(client.root, 'src/oven'), join(client.root, 'src/kiln'));
    await announce('src/oven', 'src/kiln');
    await expectUnderlined('AGENTS.md', 'src/oven/heat.ts', 'npm run build');

    assert.match((await client.actions('AGENTS.md', 'src/oven/heat.ts'))[0].title, /src\/kiln\/heat\.ts/);

    await write('.gitignore', 'oven/\n');
    await expectUnderlined('AGENTS.md', 'npm run build');
  });
});
