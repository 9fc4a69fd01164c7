import { blankOut, literalsOf } from '../text/literals';
import { perObject, Prose } from '../text/prose';
import type { Reference } from '../text/reference';
import { scratchPerProse } from '../text/scratch';
import { keysOf } from '../text/terms';
import type { Claim } from './claims';
import { RowPassage, SentencePassage, type Passage } from './passages';

/** Many passages can hold every term of a short claim. */
const CANDIDATES = 100;
/** A passage that holds all of a query, give or take rounding. */
const FULL_SCORE = 0.999;

/**
 * Where a source has the very same sentence, under no other heading, or the same cell in the same row and column.
 * Nothing in such a claim can be at fault.
 */
export const originalOf = perObject((claim: Claim): Reference | undefined => {
  const { prose, isCell, before, evidence } = claim;
  const keys = isCell && before[0] ? [...keysOf(prose), ...keysOf(before[0])] : keysOf(prose);
  const hits = evidence.search(keys, CANDIDATES);
  for (const { passage, score } of hits) {
    if (score < FULL_SCORE && !isCell) break;
    const original = isCell ? sameCell(claim, passage) : sameSentence(claim, passage);
    if (original) return original;
  }
  return isCell || !hits[0] ? undefined : sameRawRows(prose, hits[0].passage);
});

/** A table that is too irregular for Markdown is running text in a draft, and may still be a table in its source. */
function sameRawRows({ text }: Prose, passage: Passage): Reference | undefined {
  if (!(passage instanceof RowPassage) || !text.includes('|')) return undefined;
  const start = passage.source.text.indexOf(text);
  return start < 0 ? undefined : { file: passage.source, span: { start, end: start + text.length } };
}

/** Citation marks and spacing aside, a copy is about as long as its original. This spares analysing the others. */
const LENGTH_SLACK = 40;

function sameSentence({ prose, headings: [heading] }: Claim, passage: Passage): Reference | undefined {
  if (!(passage instanceof SentencePassage) || Math.abs(passage.text.length - prose.text.length) > LENGTH_SLACK) return;
  const above = passage.paragraph.headings.at(-1);
  const isElsewhere = heading && above !== undefined && !reads(above, heading) && !reads(above, prose);
  return !isElsewhere && bareOf(passage.prose) === bareOf(prose) ? passage.refer() : undefined;
}

function sameCell({ prose, before: [label, header] }: Claim, passage: Passage): Reference | undefined {
  if (!(passage instanceof RowPassage) || !label || !header) return undefined;
  const { table, row, source } = passage;
  const cells = table.rows[row] ?? [];
  if (label.text && !cells.some((cell) => reads(cell, label))) return undefined;
  const column = cells.findIndex((cell, at) => reads(cell, prose) && holds(table.columns[at] ?? '', header));
  return column < 0 ? undefined : { file: source, quote: passage.text, ...table.locate(row, column) };
}

const reads = (text: string, prose: Prose) =>
  Math.abs(text.length - prose.text.length) <= LENGTH_SLACK && bareOf(new Prose(text)) === bareOf(prose);

const holds = (text: string, prose: Prose) => bareOf(new Prose(text)).includes(bareOf(prose));

const NOT_WORDING = /(?:[^\p{L}\p{N}\p{Sc}\p{Sm}%.-]|\.(?!\d)|-(?!\d))+/gu;

/** The words and signs alone, between spaces, so that markup, citation marks and line wrapping make no difference. */
export const bareOf = scratchPerProse((prose) => {
  const marks = literalsOf(prose).filter(({ kind }) => kind === 'citation');
  return ` ${blankOut(prose.folded, marks)} `.replace(NOT_WORDING, ' ');
});
