import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { buildHook } from './build-hook.mjs';
import { writeDeclarations } from './declarations.mjs';
import { writeNotices } from './notices.mjs';
import { nativeBinding, placeNative, placeWasm, THIS_TARGET } from './runtimes.mjs';
import { sharedShapes } from './shared-shapes.mjs';

const common = { bundle: true, mainFields: ['module', 'main'], logLevel: 'warning', metafile: true };
const forNode = { ...common, platform: 'node', target: 'node20' };

await rm('dist', { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...forNode,
    entryPoints: {
      plumbline: 'server/src/cli/bin.ts',
      library: 'server/src/library/index.ts',
      'encoder-worker': 'server/src/host/local/encoder-worker.ts',
      'convert-worker': 'server/src/host/local/convert-worker.ts',
      'check-worker': 'server/src/cli/batch/worker.ts',
    },
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    // Split ES modules, so that decoders are not even parsed until a source needs one.
    format: 'esm',
    splitting: true,
    plugins: [sharedShapes, nativeBinding],
    // Less to parse at each start. Names stay, for stack traces.
    minifyWhitespace: true,
    // CommonJS dependencies expect this and `require`.
    define: { __filename: 'import.meta.url' },
    banner: {
      js: "import { createRequire as __require_from } from 'node:module'; const require = __require_from(import.meta.url);",
    },
  }),
  buildHook({ ...forNode, plugins: [sharedShapes] }),
  build({ ...forNode, entryPoints: ['client/src/extension.ts'], outfile: 'dist/extension.cjs', external: ['vscode'] }),
  build({ ...common, entryPoints: ['client/src/pages/script/main.ts'], outfile: 'dist/report.js' }),
  build({ ...common, entryPoints: ['client/src/pages/styles/index.css'], outfile: 'dist/report.css' }),
  placeNative(THIS_TARGET),
  placeWasm(),
  writeDeclarations(),
  // Chinese PDFs that embed no font need these to be read.
  cp('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true }),
  // The licences of the training data ask for credit wherever the weights go.
  cp('server/model/README.md', 'dist/MODEL-CARD.md'),
  cp('server/model/calibration.svg', 'dist/calibration.svg'),
  // Diagnostics link to these pages.
  cp('docs/rules', 'dist/rules', { recursive: true }),
]);
writeNotices(results.flat().filter((result) => result?.metafile));
await writeSchemas(await configSchema());

/** The manifest names the one in the editor's language. */
async function writeSchemas(schema) {
  const chinese = JSON.parse(await readFile('l10n/schema.zh-cn.json', 'utf8'));
  const inChinese = (key, value) => (key === 'description' && chinese[value]) || value;
  await writeFile('dist/plumbline.schema.json', JSON.stringify(schema, null, 2));
  await writeFile('dist/plumbline.schema.zh-cn.json', JSON.stringify(schema, inChinese, 2));
}

async function configSchema() {
  const contents = `import { toJSONSchema } from 'zod';
    import { Config } from './shared/src/config';
    export default toJSONSchema(Config, { io: 'input', target: 'draft-7' });`;
  const { outputFiles } = await build({
    ...forNode,
    stdin: { contents, resolveDir: '.' },
    format: 'esm',
    write: false,
  });
  return (await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`))
    .default;
}
