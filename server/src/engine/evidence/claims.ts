import type { Link, Sentence } from '../documents/document';
import { isShownAsWrong } from '../documents/examples';
import { sameItems } from '../text/collections';
import type { Prose } from '../text/prose';
import { quantitiesOf } from '../text/quantities';
import { stanceOf } from '../text/stance';
import { citationsOf, narrowed, type Citation } from './citations/citations';
import { isReferenceEntry } from './citations/reference-list';
import type { Evidence } from './evidence';

/**
 * A statement, with all that a claim rule may read. Verdicts are cached on these fields by identity, so a field added here
 * must be compared in `isSameClaim`.
 */
export interface Claim {
  readonly prose: Prose;
  readonly links: readonly Link[];
  /**
   * What it may lean on for its subject or period, nearest first: for a table cell its row label and column header, else
   * the sentences before it in its block and a list's lead-in.
   */
  readonly before: readonly Prose[];
  /** Nearest first. */
  readonly headings: readonly Prose[];
  readonly isCell: boolean;
  readonly citations: readonly Citation[];
  /** What it is held against: the sources or articles that it cites, or else all. */
  readonly evidence: Evidence;
  /** Whatever it cites. */
  readonly allEvidence: Evidence;
  /** The prompt and earlier turns. They can support a claim, but their silence proves nothing. */
  readonly given: Evidence;
}

const SENTENCES_BEFORE = 2;

/** Beyond its own block or list, a claim reads only the sentence that leads in to it. */
export const CLAIM_REACH = 1;

/** Whether a sentence states something that could be true or false. */
export function isClaim(sentence: Sentence): boolean {
  const { block, prose, cell } = sentence;
  if (cell?.row === 0 || cell?.column === 0 || isShownAsWrong(sentence)) return false;
  if (cell) return quantitiesOf(prose).length > 0 || stanceOf(prose) === 'assertion';
  if (block.kind === 'heading' && !quantitiesOf(prose).some(({ unit }) => unit)) return false;
  return stanceOf(prose) === 'assertion' && !isReferenceEntry(sentence);
}

export function claimOf(sentence: Sentence, allEvidence: Evidence, given: Evidence): Claim {
  const headings: Prose[] = [];
  for (let heading = sentence.block.heading; heading; heading = heading.heading) {
    if (heading.sentences[0]) headings.push(heading.sentences[0].prose);
  }
  const before = leadsOf(sentence);
  const { prose, links, cell } = sentence;
  const citations = citationsOf(sentence, allEvidence);
  const evidence = narrowed(allEvidence, citations);
  return { prose, links, before, headings, isCell: !!cell, citations, evidence, allEvidence, given };
}

function leadsOf({ block, turn, index, cell }: Sentence): Prose[] {
  const leads: Prose[] = [];
  const add = (lead: Sentence | undefined) => lead && leads.push(lead.prose);
  if (cell) {
    add(block.rows?.[cell.row]?.[0]);
    add(block.rows?.[0]?.[cell.column]);
    return leads;
  }
  const first = Math.max(block.sentences[0]?.index ?? index, index - SENTENCES_BEFORE);
  for (let at = index - 1; at >= first; at--) add(turn.sentences[at]);
  const listStart = block.list?.[0]?.sentences[0]?.index;
  if (listStart) add(turn.sentences[listStart - 1]);
  return leads;
}

export const isSameClaim = (a: Claim, b: Claim): boolean =>
  a.prose === b.prose &&
  a.allEvidence === b.allEvidence &&
  a.given === b.given &&
  a.citations === b.citations &&
  a.isCell === b.isCell &&
  sameItems(a.before, b.before) &&
  sameItems(a.headings, b.headings) &&
  sameItems(a.links, b.links);
