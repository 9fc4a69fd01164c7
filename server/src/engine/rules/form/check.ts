import type { Block, Document, Sentence } from '../../documents/document';
import type { Message } from '../../text/message';
import type { Span } from '../../text/span';
import type { Context, DocumentRule, Observation } from '../rule';

/** What a check takes for granted. Where the text lacks it, dual verification skips the check and says why. */
export type Need = 'draft' | 'markdown' | 'whole' | 'length';

export interface FormContext extends Pick<Context, 'document' | 'sentences' | 'instructions' | 'evidence'> {
  /** The local links that the host found to lead nowhere. */
  readonly deadPaths?: ReadonlySet<string>;
}

/** One of the 14 checks of form. */
export interface FormCheck extends DocumentRule {
  readonly id: `form/${string}`;
  readonly needs: readonly Need[];
  check(context: FormContext): Iterable<Observation>;
}

export const flaw = (span: Span, message: Message): Observation => ({
  measure: 'form',
  verdict: 'contradicted',
  severity: 'warning',
  span,
  message,
});

export const flawIn = (sentence: Sentence, span: Span, message: Message): Observation =>
  flaw(sentence.locate(span), message);

/** The blocks that a reader sees, for each reply. */
export const shownBlocksOf = ({ turns }: Document): Block[][] =>
  turns.filter(({ role }) => role === 'assistant').map(({ blocks }) => blocks.filter(({ kind }) => kind !== 'comment'));

export const titleOf = ({ sentences }: Block): string => sentences.map(({ prose }) => prose.text).join(' ');

/** Words that a source has too were taken over, not left behind. */
export const isInSources = ({ evidence }: FormContext, words: string): boolean =>
  evidence.sources.some(({ text }) => text.includes(words));
