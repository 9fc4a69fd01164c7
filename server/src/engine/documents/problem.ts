import type { Severity } from '../../../../shared/src/report';
import type { Problem } from './document';
import type { Message } from '../text/message';
import type { Reference } from '../text/reference';
import type { Span } from '../text/span';

/** Where an input was asked for: at a span of the draft, at a place in a settings file, or, with neither, by the user. */
export interface Origin {
  readonly span?: Span;
  readonly place?: Reference;
}

/** A problem from outside the draft stands at its start and points to its cause, so that the draft cannot pass. */
export function problemAt(
  { span = { start: 0, end: 0 }, place }: Origin,
  rule: Problem['rule'],
  message: Message,
  severity: Severity = 'error',
): Problem {
  return { rule, severity, span, message, evidence: place && [place] };
}

/** Whether a finding is a problem with the input, rather than about what the text says. */
export const isOfInput = ({ rule }: { readonly rule: string }): boolean => rule.startsWith('input/');

/** Whether it means that the text, or something that it is held against, could not be read or checked. */
export const isInputError = (finding: { readonly rule: string; readonly severity: Severity }): boolean =>
  finding.severity === 'error' && isOfInput(finding);
