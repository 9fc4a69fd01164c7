import type { Claim } from '../../evidence/claims';
import { bareOf } from '../../evidence/originals';
import { RowPassage, type Passage } from '../../evidence/passages';
import type { Observation } from '../../rules/rule';
import { framesOf } from '../../text/frames';
import { fold, type Prose } from '../../text/prose';
import { contains, cover, overlaps, type Span } from '../../text/span';
import { isAsserted } from '../../text/stance';
import { causesOf, topicsOf, wordingsOfTopic } from '../../text/substance';
import { keysOf, termsIn } from '../../text/terms';
import { wordCount, type Comparison } from './comparison';
import { isNegative, namesAmong } from './features';

/** The passage that has the claim word for word inside it, and does not deny it. */
export function verbatimPassageOf({ claim: { prose, isCell }, passages }: Comparison): Passage | undefined {
  // A cell's words mean nothing without its row and column.
  if (isCell) return undefined;
  return passages.find(
    (passage) => bareOf(passage.prose).includes(bareOf(prose)) && isNegative(passage.prose) === isNegative(prose),
  );
}

/** The share of the claim's words that its passages hold, confirmed figures included. */
export function alignmentOf({ terms, passages, confirmed }: Comparison): number {
  const held = terms.filter(({ key }) => passages.some(({ prose }) => keysOf(prose).has(key)));
  return (wordCount(held) + confirmed.length) / (wordCount(terms) + confirmed.length || 1);
}

/** Whether a figure or name is left that nothing confirms: matching words around it cannot vouch for it. */
export function hasLooseEnd({ claim, absent }: Comparison, earlier: readonly Observation[]): boolean {
  if (earlier.some(({ measure, verdict }) => measure === 'figure' && verdict !== 'supported')) return true;
  return absent.some(({ kind }) => kind === 'number') || (absent.length > 0 && namesAmong(claim.prose, absent) > 0);
}

/** This many new words can say something that a long, otherwise faithful sentence would carry past the model. */
const ROOM_FOR_A_FACT = 4;

/** Whether the passages leave no room for an added fact, and one of them takes the claim's side. */
export function isCovered({ claim, novel, passages }: Comparison): boolean {
  const [best] = passages;
  if (!best || wordCount(novel) >= ROOM_FOR_A_FACT) return false;
  if (best instanceof RowPassage) return !novel.length && isToldByRow(claim.prose, best);
  return passages.some(({ prose }) => isNegative(prose) === isNegative(claim.prose));
}

/** Headers and labels are in every sentence about a table, true or false. It takes a row's label and one of its values. */
function isToldByRow(prose: Prose, { table, row }: RowPassage): boolean {
  const told = (table.rows[row] ?? []).filter((cell) => {
    const terms = termsIn(fold(cell));
    return terms.length > 0 && terms.every(({ key }) => keysOf(prose).has(key));
  });
  return told.length >= 2 && !isNegative(prose);
}

/** Data has no verbs, so a clause needs a few words of its own to put a figure into a sentence. */
const OWN_WORDS = { aroundFigure: 3, elsewhere: 1.5 };

/** Whether rules have confirmed the claim's figures or fields, and it says nothing else of substance. */
export function isSettledByRules({ claim: { prose }, novel, confirmed }: Comparison): boolean {
  if (!confirmed.length) return false;
  return framesOf(prose).every((clause) => {
    const own = novel.filter((term) => contains(clause, term));
    const cause = causesOf(prose).find((cue) => overlaps(cue, clause));
    if (cause && own.some(({ start }) => start >= cause.end)) return false;
    const isConfirmed = confirmed.some(({ span }) => overlaps(span, clause));
    return wordCount(own) <= (isConfirmed ? OWN_WORDS.aroundFigure : OWN_WORDS.elsewhere);
  });
}

/** Whether a figure was derived. Words for a calculation, such as "leaving" or "in all", are never the source's. */
export const isWorkedOut = ({ confirmed }: Comparison): boolean =>
  confirmed.some(({ evidence = [] }) => evidence.length > 1);

/** Where the claim tells of an award, a lawsuit or the like, when neither sources nor prompt touch on any. */
export function unmentionedTopicOf({ prose, evidence, given }: Claim): Span | undefined {
  const isHeld = (key: string) => evidence.frequency(key) + given.frequency(key) > 0;
  const topic = topicsOf(prose).find(
    (found) => isAsserted(prose, found) && !wordingsOfTopic(found.value).some((keys) => keys.every(isHeld)),
  );
  return topic && statementAround(prose, topic);
}

function statementAround(prose: Prose, words: Span): Span | undefined {
  const clause = framesOf(prose).find((frame) => overlaps(frame, words));
  if (!clause || clause.negation || clause.isConditional) return undefined;
  const said = clause.predicate && contains(clause.predicate, words) ? clause.predicate : clause;
  const last = clause.terms.at(-1) ?? words;
  return cover(words, { start: said.start, end: last.end });
}
