import { cpSync } from 'node:fs';

const HEAVY = /\.(?:wasm|node|bcmap|dll|dylib|so(?:\.\d+)*)$/;

/** Copies what was built, without the encoder's runtimes and the character maps, which take long to copy and pack. */
export const copyBuild = (to) => cpSync('dist', to, { recursive: true, filter: (path) => !HEAVY.test(path) });
