import type { Settings } from '../../../../shared/src/config';
import type { Reading } from '../../../../shared/src/learning';
import type { Severity, Verdict } from '../../../../shared/src/report';
import { repliesOf, type Document, type Sentence, type Turn } from '../documents/document';
import type { Claim } from '../evidence/claims';
import type { Evidence } from '../evidence/evidence';
import type { Meanings } from '../heads/encoder/meanings';
import type { Message } from '../text/message';
import type { Reference } from '../text/reference';
import type { Span } from '../text/span';

/** The part of a score that an observation counts towards. */
export type Measure =
  | ('figure' | 'name' | 'statement' | 'argument' | 'reference')
  | ('logic' | 'completeness' | 'causality')
  | ('intent' | 'context' | 'temporal')
  | 'form';

export interface Fix {
  readonly span: Span;
  readonly text: string;
  /** Safe fixes are applied without a look: by Fix All and `--fix`. */
  readonly safe: boolean;
}

/**
 * One thing that a rule looked at, and what came of it. Things that hold are reported too, since scores and coverage
 * count them. In RCS an observation is an edge of the reasoning graph, from its evidence to its span; in SAS it is a
 * constraint kept (`supported`) or broken (`contradicted`), with its origin as evidence.
 */
export interface Observation {
  readonly measure: Measure;
  readonly verdict: Verdict;
  readonly span: Span;
  /** Makes it a finding. */
  readonly severity?: Severity;
  /** The fault; or what was checked, or why it could not be. */
  readonly message?: Message;
  readonly evidence?: readonly Reference[];
  readonly fix?: Fix;
  /** For a head's verdict: how likely it is that the statement is supported. */
  readonly confidence?: number;
  /** Where the encoder head has spoken: each head's own confidence that this holds. `confidence` is their joint one. */
  readonly heads?: { readonly lexical?: number; readonly encoder: number };
  /** What each head read and made of it, before any adapter. Records keep these, and adapters are trained on them. */
  readonly readings?: readonly Reading[];
  /** How closely the statement matches its evidence, 0 to 1. */
  readonly alignment?: number;
  /** For a fault in a transcript: what has made the statement true by a later step, if anything has. */
  readonly madeTrueBy?: (step: number) => Reference | undefined;
}

/** The encoder read the words and did not object. That counts towards a step's confidences, and checks nothing. */
export const isMereConfidence = ({ measure, verdict, message, heads }: Observation): boolean =>
  verdict === 'unchecked' && heads !== undefined && !message && measure !== 'statement';

/** Holds one claim against its evidence. Spans are in the claim's Prose, and the result is cached on the claim. */
export interface ClaimRule {
  readonly id: `fcs/${string}`;
  /** `earlier` is what the rules before it in the registry observed of this claim. */
  judge(claim: Claim, earlier: readonly Observation[], settings: Settings): readonly Observation[];
}

export interface JudgedClaim {
  readonly sentence: Sentence;
  readonly verdict: Verdict;
  /** Spans are in the sentence's Prose. */
  readonly observations: readonly RuleObservation[];
}

export interface RuleObservation extends Observation {
  readonly rule: string;
}

export interface Context {
  readonly document: Document;
  /** The sentences of the assistant turns. */
  readonly sentences: readonly Sentence[];
  /** What the text was written under, beyond its own turns: a draft's prompt, and constraints from the settings. */
  readonly instructions: readonly Turn[];
  readonly evidence: Evidence;
  readonly claims: readonly JudgedClaim[];
  readonly settings: Settings;
  /** The encoder, at the `local` tier. */
  readonly meanings?: Meanings;
}

/** Reads the whole document, on every keystroke: keep the work in `perProse` functions. Spans are in the file. */
export interface DocumentRule {
  readonly id: `${'fcs' | 'rcs' | 'sas' | 'form'}/${string}`;
  check(context: Context): Iterable<Observation>;
}

/** All of a prompt is under check, though it holds no reply. */
export function sentencesUnderCheck(document: Document): readonly Sentence[] {
  const turns = document.kind === 'prompt' ? document.turns : repliesOf(document);
  const [first = [], ...others] = turns.map((turn) => turn.sentences);
  // A draft's are its turn's own list, so that what is derived from either is derived once.
  return others.length ? first.concat(...others) : first;
}

/** Moves an observation from a sentence's Prose to the file. */
export function placeIn<T extends Observation>(sentence: Sentence, observation: T): T {
  const { span, fix } = observation;
  return { ...observation, span: sentence.locate(span), fix: fix && placeFix(sentence, fix) };
}

function placeFix(sentence: Sentence, fix: Fix): Fix | undefined {
  const span = sentence.locate(fix.span);
  // Replacing text that has markup inside it would leave half of the markup behind.
  return span.end - span.start === fix.span.end - fix.span.start ? { ...fix, span } : undefined;
}
