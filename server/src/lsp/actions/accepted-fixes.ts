import type { Result } from '../../engine/scoring/checker';
import { applyFixes } from '../../engine/scoring/fixes';
import type { Edit } from '../../workflows/rewrite/edits';
import type { Context } from '../context';
import type { OpenDocument } from '../documents';
import { canRecord } from './marks';

/**
 * Records the fixes that the user takes. No client says so, and they apply them in many ways, on save too. So a fix counts
 * as accepted when the next version of the text is just what it would make.
 */
export class AcceptedFixes {
  private readonly offered = new Map<string, { result: Result; choices: Map<string, readonly Edit[]> }>();

  constructor(private readonly context: Context) {
    context.documents.on('stale', (open, isEdited) => isEdited && void this.edited(open));
    context.documents.on('closed', ({ uri }) => this.offered.delete(uri));
  }

  offer(uri: string, result: Result, choices: readonly (readonly Edit[])[]): void {
    if (!choices.length || !canRecord(result, this.context.folders)) return;
    const known = this.offered.get(uri);
    const offer = known?.result === result ? known : { result, choices: new Map<string, readonly Edit[]>() };
    for (const edits of choices) offer.choices.set(edits.map(({ span }) => span.start).join(), edits);
    this.offered.set(uri, offer);
  }

  private async edited({ uri, text }: OpenDocument): Promise<void> {
    const offer = this.offered.get(uri);
    if (!offer) return;
    this.offered.delete(uri);
    const { result, choices } = offer;
    const taken = [...choices.values()].find(
      (edits) => applyFixes(result.snapshot.document.text, edits) === text.getText(),
    );
    if (!taken) return;
    const { workspace, connection, tell } = this.context;
    const { recordEdits } = await import('../../host/learning/recorder');
    const failure = await recordEdits(workspace, result, 'fix', taken);
    if (failure) connection.console.warn(tell(failure));
  }
}
