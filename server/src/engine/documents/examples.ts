import { announcesBadExample, isBadExample } from '../text/examples';
import type { Sentence } from './document';

/** Whether a sentence is wrong on purpose: by its own words, its lead-in, its column's header or its heading. */
export function isShownAsWrong({ prose, block, turn, cell, index }: Sentence): boolean {
  if (isBadExample(prose)) return true;
  const label = cell ? block.rows?.[0]?.[cell.column] : block.heading?.sentences[0];
  if (label && isBadExample(label.prose)) return true;
  const opening = (block.list?.[0] ?? block).sentences[0]?.index ?? index;
  const leadIn = turn.sentences[opening - 1];
  return leadIn !== undefined && announcesBadExample(leadIn.prose);
}
