import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { sharedShapes } from '../../scripts/shared-shapes.mjs';
import { folderWith } from '../support/folder';

/** Loads a module compiled as the product is. The loader that runs the benchmarks makes slower code. */
export async function asBuilt(module) {
  const outfile = join(folderWith({}), 'built.cjs');
  await build({
    entryPoints: [module],
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(outfile).href) },
    plugins: [sharedShapes],
    logLevel: 'error',
  });
  return createRequire(outfile)(outfile);
}
