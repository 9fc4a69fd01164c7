// The encoder's two runtimes in `dist`: WASM always, and the native one of a single platform.
import { cp, readFile, rm } from 'node:fs/promises';

const NATIVE = 'node_modules/onnxruntime-node/bin/napi-v6';
const WASM = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];
/** A second copy of the macOS library, and a shader compiler for Windows that only a GPU needs. */
const UNUSED = /(?:\.\d+\.\d+\.\d+\.dylib|dxcompiler\.dll)$/;
const BINDING = '`../bin/napi-v6/${process.platform}/${process.arch}/onnxruntime_binding.node`';

/** The platforms that have a native runtime, by VS Code's names for them. */
export const TARGETS = ['darwin-arm64', 'linux-arm64', 'linux-x64', 'win32-arm64', 'win32-x64'];
export const THIS_TARGET = TARGETS.find((target) => target === `${process.platform}-${process.arch}`) ?? 'universal';

/** Puts that platform's native runtime in place of any other. `universal` has none. */
export async function placeNative(target) {
  await rm('dist/native', { recursive: true, force: true });
  if (target === 'universal') return;
  const filter = (path) => !UNUSED.test(path);
  await cp(`${NATIVE}/${target.replace('-', '/')}`, `dist/native/${target}`, { recursive: true, filter });
}

export const placeWasm = () =>
  Promise.all(WASM.map((name) => cp(`node_modules/onnxruntime-web/dist/${name}`, `dist/${name}`)));

/** An esbuild plugin that has onnxruntime-node load its binding from `dist/native`. */
export const nativeBinding = {
  name: 'native-binding',
  setup(build) {
    build.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!source.includes(BINDING)) throw new Error('onnxruntime-node now loads its binding in another way.');
      // Joined at run time, since esbuild would bundle every file that a template matches.
      const beside = "['./native', `${process.platform}-${process.arch}`, 'onnxruntime_binding.node'].join('/')";
      return { contents: source.replace(BINDING, () => beside) };
    });
  },
};
