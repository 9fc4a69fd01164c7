import { setFlagsFromString } from 'node:v8';
import type { Runtime } from '../encoder/network';

/** The native runtime where this build has one that loads, and else WASM, which runs anywhere and is slower. */
export async function loadRuntime(threads: number): Promise<{ name: 'native' | 'wasm'; runtime: Runtime }> {
  // The native library reports its use to its maker unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  try {
    return { name: 'native', runtime: await import('./native-runtime') };
  } catch {
    // Only the hottest kernels are then optimised, which is quicker and saves 200 MB.
    setFlagsFromString('--wasm-tiering-budget=1000000000');
    const runtime = await import('onnxruntime-web');
    runtime.env.wasm.numThreads = threads;
    return { name: 'wasm', runtime };
  }
}
