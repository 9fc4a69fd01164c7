import { mkdir, readFile, writeFile } from 'node:fs/promises';
import ts from 'typescript';

/** The library's types. Its two public files spell out every type, so each can be declared on its own. */
export async function writeDeclarations() {
  await mkdir('dist/types', { recursive: true });
  for (const name of ['index', 'types']) {
    const source = await readFile(`server/src/library/${name}.ts`, 'utf8');
    const { outputText, diagnostics } = ts.transpileDeclaration(source, { reportDiagnostics: true });
    if (diagnostics.length) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
    await writeFile(`dist/types/${name}.d.ts`, outputText);
  }
}
