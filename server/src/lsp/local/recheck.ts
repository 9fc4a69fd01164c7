import type { Context } from '../context';
import { announceChange, viewsOf } from '../conversation/views';
import { pathOf } from '../uris';

/** The tier has changed, for every open document and view. */
export function recheckAll(context: Context): void {
  for (const document of context.documents.all) context.documents.recheck(document);
  for (const uri of viewsOf(context).keys()) announceChange(context, pathOf(uri));
}
