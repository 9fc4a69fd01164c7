import type { Turn } from '../../documents/document';
import type { Breach } from '../../rules/sas/constraint-rule';
import { sum } from '../../text/collections';
import { fold } from '../../text/prose';
import { termsIn } from '../../text/terms';
import type { Span } from '../../text/span';

/** What the encoder makes of a reply under one constraint. Spans are in the file. */
export interface Opinion {
  readonly breaches?: readonly Breach[];
  /** The sentences that it read and did not object to. That does not show the constraint to be kept. */
  readonly passed?: readonly { readonly span: Span; readonly confidence: number }[];
  /** It found what the constraint asks for. */
  readonly isKept?: boolean;
  /** It found what the rule warned was missing. As the two disagree, the constraint is unchecked. */
  readonly withdraws?: boolean;
}

/** A vector takes in no more than this. */
const OPENING_LENGTH = 500;
const OPENING_SENTENCES = 8;

export const openingSentencesOf = ({ sentences }: Turn): string[] =>
  sentences.slice(0, OPENING_SENTENCES).flatMap(({ prose }) => prose.text || []);

export const passageOf = (texts: readonly string[]): string => texts.join(' ').slice(0, OPENING_LENGTH);

/** How much a text says, in words of content. */
export const weightOfText = (text: string): number =>
  sum(termsIn(fold(text)).map(({ kind }) => (kind === 'han' ? 0.6 : kind === 'word' ? 1 : 0)));
