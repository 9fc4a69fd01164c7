import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { userFolders } from '../../server/src/host/user-folders';
import { toGguf } from './gguf';

const SMALLEST = 'HuggingFaceTB/SmolLM2-135M-Instruct';
export const CONTEXT_TOKENS = 4096;

/** Starts `llama-server` on the GGUF file in PLUMBLINE_GGUF, or else on a small model from the hub. */
export async function llamaServer({ file = process.env.PLUMBLINE_GGUF, onHub = SMALLEST } = {}) {
  const path = file ?? (await fromHub(onHub));
  const [model, port] = [basename(path, '.gguf'), await freePort()];
  const flags = [
    '-m',
    path,
    '--alias',
    model,
    '--host',
    '127.0.0.1',
    '--port',
    port,
    '-c',
    CONTEXT_TOKENS,
    '-np',
    1,
    '--seed',
    1,
  ];
  // Its threads wait for each other by spinning, so on a busy machine one is far faster than several.
  flags.push('--threads', 1);
  const child = spawn(process.env.PLUMBLINE_LLAMA_SERVER ?? 'llama-server', flags.map(String), { stdio: 'ignore' });
  await once(child, 'spawn').catch(() => {
    throw new Error('Install llama-server (conda-forge: llama.cpp), and put it on PATH or in PLUMBLINE_LLAMA_SERVER.');
  });
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`llama-server could not load ${path}.`);
    await wait(250);
  }
  return { baseUrl: `${origin}/v1`, model, close: () => child.kill() };
}

async function fromHub(model) {
  const folder = join(userFolders().cache, 'test-models');
  const path = join(folder, `${basename(model)}.gguf`);
  if (existsSync(path)) return path;
  const get = async (name) => {
    const response = await fetch(`https://huggingface.co/${model}/resolve/main/${name}`);
    if (!response.ok) throw new Error(`${name} could not be downloaded: HTTP ${response.status}.`);
    return Buffer.from(await response.arrayBuffer());
  };
  const json = async (name) => JSON.parse(await get(name));
  const parts = toGguf({
    weights: await get('model.safetensors'),
    config: await json('config.json'),
    tokenizer: await json('tokenizer.json'),
    chatTemplate: (await json('tokenizer_config.json')).chat_template ?? String(await get('chat_template.jinja')),
  });
  await mkdir(folder, { recursive: true });
  await writeFile(`${path}.part`, parts);
  await rename(`${path}.part`, path);
  return path;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
