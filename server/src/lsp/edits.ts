import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { LSPErrorCodes, ResponseError, type TextEdit, type WorkspaceEdit } from 'vscode-languageserver';
import { defineMessages } from '../engine/text/message';
import type { FileEdit } from '../host/project';
import { Refusal } from '../engine/text/refusal';
import { reasonOf } from '../host/refusal';
import type { Context } from './context';
import type { OpenDocument } from './documents';

const say = defineMessages('edit', {
  declined: { en: 'The editor did not apply the change to {name}.', zh: '编辑器未应用对 {name} 的修改。' },
});

/** Names the version that it was made for, where the client can take that. */
export function workspaceEdit({ client }: Context, { uri, text }: OpenDocument, edits: TextEdit[]): WorkspaceEdit {
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version: text.version }, edits }] }
    : { changes: { [uri]: edits } };
}

/** Changes a settings file: on disk, unless the editor has unsaved changes to it, which must not be lost. */
export async function applyFileEdit(context: Context, edit: FileEdit): Promise<void> {
  const { documents, workspace } = context;
  const open = documents.at(edit.path);
  if (!open || (await isSaved(open))) documents.invalidate(await workspace.save(edit));
  else await replaceBuffer(context, open, edit);
}

async function replaceBuffer(context: Context, open: OpenDocument, edit: FileEdit): Promise<void> {
  const range = { start: open.text.positionAt(0), end: open.text.positionAt(Infinity) };
  const { applied } = await context.connection.workspace.applyEdit(
    workspaceEdit(context, open, [{ range, newText: edit.text }]),
  );
  if (!applied) throw new Refusal(say.declined({ name: basename(edit.path) }));
}

async function isSaved({ path, text }: OpenDocument): Promise<boolean> {
  const onDisk = await readFile(path, 'utf8').catch(() => undefined);
  return onDisk?.trimStart() === text.getText().trimStart();
}

/** Fails a request in the user's words. */
export async function explained<T>({ tell }: Context, name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, tell(reasonOf(error, basename(name))));
  }
}
