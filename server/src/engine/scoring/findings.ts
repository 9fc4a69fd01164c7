import type { Dimension, Severity } from '../../../../shared/src/report';
import type { Document, Sentence } from '../documents/document';
import type { RuleObservation } from '../rules/rule';
import { sha256Of } from '../text/hash';
import { unwrapped } from '../text/lines';
import type { Message } from '../text/message';
import { perProse } from '../text/prose';
import type { Reference } from '../text/reference';
import { lastAtOrBefore, overlaps, slice, type Span } from '../text/span';

export interface Finding extends RuleObservation {
  readonly severity: Severity;
  readonly message: Message;
  readonly dimension: Dimension;
  /** Names the finding by its rule, words and sentence, so that it survives edits elsewhere. */
  readonly fingerprint: string;
  /** What later retracted the fault or made it true. Its severity is then `info`. */
  readonly resolvedBy?: Reference;
  /** On a suppressed finding: it is the baseline that takes it out. */
  readonly isBaselined?: boolean;
}

const DIMENSIONS: readonly Dimension[] = ['fcs', 'rcs', 'sas'];
const FINGERPRINT_LENGTH = 16;

const hash = (text: string) => sha256Of(text, FINGERPRINT_LENGTH);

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
  const fingerprint = fingerprintOf(rule, unwrapped(slice(document.text, span)), sentence);
  return { ...observation, severity, message, dimension: dimensionOf(rule), fingerprint };
}

export const fingerprintOf = (rule: string, words: string, sentence?: Sentence): string =>
  hash([rule, words, sentence && sentenceFingerprint(sentence.prose)].join('\n'));

/** Findings start no further than this many apart when they cover the same words. */
const NEIGHBOURS = 4;

/**
 * Keeps one fault where a fault of fact covers the same words as one of reasoning: the
 * proved one, and of two alike the one of fact, since it has the source.
 */
export function withoutDoubles(findings: readonly Finding[]): Finding[] {
  const sorted = findings.toSorted((a, b) => a.span.start - b.span.start);
  const rank = ({ severity, dimension }: Finding) => (severity === 'error' ? 2 : 0) + (dimension === 'fcs' ? 1 : 0);
  const isRival = (a: Finding, b: Finding) =>
    isFault(a) && isFault(b) && overlaps(a.span, b.span) && [a.dimension, b.dimension].sort().join() === 'fcs,rcs';
  return sorted.filter((finding, index) => {
    const near = sorted.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    return (
      !near.some(
        (other) => isRival(finding, other) && isMostlySame(finding.span, other.span) && rank(other) > rank(finding),
      ) && !sorted.slice(Math.max(0, index - NEIGHBOURS), index).some((other) => isRepeat(finding, other))
    );
  });
}

/** Two rules of fact that find the same wrong value. */
const isRepeat = (a: Finding, b: Finding): boolean =>
  a.rule !== b.rule &&
  a.measure === 'figure' &&
  b.measure === 'figure' &&
  a.severity !== 'error' &&
  isFault(a) &&
  isFault(b) &&
  overlaps(a.span, b.span);

const isMostlySame = (a: Span, b: Span): boolean =>
  2 * (Math.min(a.end, b.end) - Math.max(a.start, b.start)) >= Math.min(a.end - a.start, b.end - b.start);
