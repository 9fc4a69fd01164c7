import { createHash } from 'node:crypto';
import type { Dimension, Severity } from '../../../../shared/src/report';
import type { Document, Sentence } from '../documents/document';
import type { RuleObservation } from '../rules/rule';
import type { Message } from '../text/message';
import { perProse } from '../text/prose';
import { lastAtOrBefore, slice, type Span } from '../text/span';

export interface Finding extends RuleObservation {
  readonly severity: Severity;
  readonly message: Message;
  readonly dimension: Dimension;
  /** Names the finding by its rule, words and sentence, so that it survives edits elsewhere. */
  readonly fingerprint: string;
}

const DIMENSIONS: readonly Dimension[] = ['fcs', 'rcs', 'sas'];
const FINGERPRINT_LENGTH = 16;

const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, FINGERPRINT_LENGTH);

export const dimensionOf = (rule: string): Dimension => DIMENSIONS.find((name) => rule.startsWith(name)) ?? 'form';

/** Errors and warnings count in scores; `info` does not. */
export const isFault = ({ severity }: { severity?: Severity }): boolean =>
  severity === 'error' || severity === 'warning';

/** Names a sentence by its words, however they are wrapped. */
export const sentenceFingerprint = perProse((prose) => hash(prose.folded.split(' ').filter(Boolean).join(' ')));

export function sentenceAt(sentences: readonly Sentence[], { start }: Span): Sentence | undefined {
  const sentence = sentences[lastAtOrBefore(sentences, start, ({ span }) => span.start)];
  return sentence && start < sentence.span.end ? sentence : undefined;
}

/** The finding that an observation amounts to, if any. Its span is in the file. */
export function findingOf(observation: RuleObservation, document: Document, sentence?: Sentence): Finding | undefined {
  const { rule, severity, message, span } = observation;
  if (!severity || !message) return undefined;
  const fingerprint = hash(
    [rule, slice(document.text, span), sentence && sentenceFingerprint(sentence.prose)].join('\n'),
  );
  return { ...observation, severity, message, dimension: dimensionOf(rule), fingerprint };
}
