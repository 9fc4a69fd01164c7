import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { EXTRACTED } from '../../../../shared/src/protocol';
import { perObject } from '../../engine/text/prose';
import type { TextFile } from '../../engine/text/reference';
import { isExtracted } from '../../host/sources';
import type { Feature } from '../context';
import { subjectAt } from '../conversation/views';
import { checkedAt, evidenceOf } from '../observations';

/** Go to Definition opens a claim's evidence. */
export const definition: Feature = (server) => {
  const { connection, client, options } = server;
  const openable = (file: TextFile) => (isExtracted(file.path) && !options.isExtension ? temporaryCopyOf(file) : file);
  connection.onDefinition(async ({ textDocument, position }) => {
    const { context, result } = await subjectAt(server, textDocument.uri);
    if (!result) return null;
    const { places } = context;
    const offset = places.offsetAt(result.snapshot.document, position);
    const checked = offset === undefined ? undefined : checkedAt(result, offset);
    if (!checked) return null;
    const locations = evidenceOf(checked.observations).flatMap(
      ({ file, span }) => places.locationOf({ file: openable(file), span }) ?? [],
    );
    if (!client.textDocument?.definition?.linkSupport) return locations;
    const originSelectionRange = places.rangeOf(result.snapshot.document, checked.span);
    return locations.map(({ uri, range }) => ({
      originSelectionRange,
      targetUri: uri,
      targetRange: range,
      targetSelectionRange: range,
    }));
  });
  return { definitionProvider: true };
};

let copies: string | undefined;

/** Other editors can open only real files, so they get the extracted text in one that lasts as long as the server. */
const temporaryCopyOf = perObject((file: TextFile): TextFile => {
  if (!copies) {
    const folder = (copies = mkdtempSync(join(tmpdir(), 'plumbline-')));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  }
  const path = join(mkdtempSync(join(copies, 'text-')), basename(file.path) + EXTRACTED.suffix);
  writeFileSync(path, file.text, { mode: 0o400 });
  return { path, text: file.text };
});
