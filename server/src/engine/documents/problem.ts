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
