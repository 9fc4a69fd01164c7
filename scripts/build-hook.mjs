import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

/** The decoders of sources. A hook reads a log and the settings, and never reaches them. */
const UNREACHED = /^\.\/(?:pdf|office)$|\/evidence\/formats\/(?:csv|json|yaml|html|plain|markdown)$|\/prompt-file$/;

const withoutDecoders = {
  name: 'without-decoders',
  setup(build) {
    build.onResolve({ filter: UNREACHED }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
    build.onResolve({ filter: /^\.\/encoding$/ }, () => ({ path: './encoding.cjs', external: true }));
  },
};

/**
 * `dist/hook` runs by itself, so that Install Hook can copy it. `start.cjs` compiles `stop.js` or `tool.js`, each of
 * which is a function expression behind a stamp.
 */
export async function buildHook(options) {
  await mkdir('dist/hook', { recursive: true });
  const buildCheck = async (name) => {
    const { outputFiles, metafile } = await build({
      ...options,
      entryPoints: [`server/src/hook/${name}.ts`],
      plugins: [...options.plugins, withoutDecoders],
      format: 'iife',
      globalName: 'exported',
      define: { 'import.meta.url': '__filename' },
      supported: { 'dynamic-import': false },
      minify: true,
      write: false,
    });
    const code = `(function (require, __filename) {${outputFiles[0].text}\nreturn exported; })\n`;
    await writeFile(`dist/hook/${name}.js`, `// ${createHash('sha256').update(code).digest('hex')}\n${code}`);
    return { metafile };
  };
  return Promise.all([
    build({ ...options, entryPoints: ['server/src/hook/start.ts'], outfile: 'dist/hook/start.cjs' }),
    build({
      ...options,
      entryPoints: ['server/src/host/sources/encoding.ts'],
      outfile: 'dist/hook/encoding.cjs',
      minify: true,
    }),
    ...['stop', 'tool'].map(buildCheck),
  ]);
}
