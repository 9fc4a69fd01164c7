import type { Document, Sentence } from '../../documents/document';
import { isShownAsWrong } from '../../documents/examples';
import { isGuide } from '../../documents/prompts/names';
import { isPrompt } from '../../documents/prompts/reader';
import type { Place } from '../../evidence/repository/repository';
import { ownSentencesOf } from '../../state/norms';
import type { Message } from '../../text/message';
import { perObject } from '../../text/prose';
import type { Span } from '../../text/span';
import type { Context, DocumentRule, Observation } from '../rule';

/** What a rule of this family reads. `place` is missing for an unsaved file, and until the workspace is listed. */
interface Subject extends Context {
  readonly place?: Place;
}

export interface PromptRule {
  readonly id: DocumentRule['id'];
  check(subject: Subject): Iterable<Observation>;
}

/**
 * How surely a file speaks of this workspace. A `guide` does throughout. A `task` prompt may be run on any project, and
 * `documentation` also tells users about their own.
 */
export type Voice = 'guide' | 'task' | 'documentation';

export const voiceOf = (document: Document): Voice =>
  !isPrompt(document) ? 'documentation' : isGuide(document.format) ? 'guide' : 'task';

/** The sentences that the writer stands behind. */
export const statementsOf = perObject((document: Document): readonly Sentence[] =>
  isPrompt(document)
    ? ownSentencesOf(document)
    : document.turns.flatMap(({ sentences }) => sentences.filter((sentence) => !isShownAsWrong(sentence))),
);

export const confirmed = (span: Span, message: Message, evidence?: Observation['evidence']): Observation => ({
  measure: 'reference',
  verdict: 'supported',
  span,
  message,
  evidence,
});

/** A name or path that the workspace does not bear out. */
export const refuted = (span: Span, message: Message, more: Partial<Observation> = {}): Observation => ({
  measure: 'reference',
  verdict: 'contradicted',
  severity: 'warning',
  span,
  message,
  ...more,
});

/** A replacement that the user should look at first. */
export const replacing = (span: Span, text: string | undefined) => (text ? { span, text, safe: false } : undefined);
