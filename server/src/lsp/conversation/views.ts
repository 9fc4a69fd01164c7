import { basename } from 'node:path';
import { ConversationChanged } from '../../../../shared/src/conversation';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages } from '../../engine/text/message';
import { perObject } from '../../engine/text/prose';
import { Files } from '../../host/files';
import { Refusal } from '../../engine/text/refusal';
import type { Context } from '../context';
import type { Outcome } from '../documents';
import { pathOf } from '../uris';
import { ViewPlaces } from './places';
import { layOut, type Layout } from './layout';

const say = defineMessages('conversation', {
  notOne: { en: '{name} is not a conversation or an agent’s log.', zh: '{name} 不是对话或智能体日志。' },
});

/** A result, and the context whose places are right for the document that shows it. */
export interface Subject extends Outcome {
  readonly context: Context;
}

export interface View extends Subject, Layout {
  readonly result: Result;
}

/** The open views, by address. */
export const viewsOf = perObject<Context, Map<string, View>>(() => new Map());

/** What an editor shows at an address: a checked document, or the view of one. */
export async function subjectAt(context: Context, uri: string): Promise<Subject> {
  return viewsOf(context).get(uri) ?? { context, ...(await context.documents.outcome(uri)) };
}

/** Has the editor ask again for each view of a log. */
export function announceChange(context: Context, path: string): void {
  for (const uri of viewsOf(context).keys())
    if (pathOf(uri) === path) void context.connection.sendNotification(ConversationChanged, { uri });
}

/** Checks the log as it now stands, and lays it out. */
export async function renewView(context: Context, uri: string): Promise<View> {
  const { documents, workspace } = context;
  const path = pathOf(uri);
  // An editor does not share a very large file with us, and a buffer is what lets a check go on where it left off.
  if (!documents.at(path))
    documents.invalidate(workspace.setBuffer(path, (await new Files().read(path, 'transcript')).file.text));
  const result = await workspace.check(path, undefined, { isTyping: true });
  if (result?.snapshot.document.kind !== 'transcript') throw new Refusal(say.notOne({ name: basename(path) }));
  const layout = layOut(result, context.tell);
  const places = new ViewPlaces(context, { uri, path, page: layout.page }, context.places);
  const view = { ...layout, result, context: { ...context, places } };
  viewsOf(context).set(uri, view);
  return view;
}

export function closeView(context: Context, uri: string): void {
  const { documents, workspace } = context;
  const path = pathOf(uri);
  viewsOf(context).delete(uri);
  if (!documents.at(path)) documents.invalidate(workspace.closeBuffer(path));
}
