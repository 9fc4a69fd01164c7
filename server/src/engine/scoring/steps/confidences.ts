import type { Confidences } from '../../../../../shared/src/report';
import type { Measure, RuleObservation } from '../../rules/rule';
import { isFault } from '../findings';

export type Aspect = keyof Confidences;

export const ASPECTS: readonly Aspect[] = ['consistency', 'coherence', 'factuality', 'compliance'];

export const unmeasured = (): Confidences => ({
  consistency: null,
  coherence: null,
  factuality: null,
  compliance: null,
});

const OF_MEASURE: Readonly<Record<Measure, Aspect>> = {
  figure: 'factuality',
  name: 'factuality',
  statement: 'factuality',
  argument: 'factuality',
  reference: 'factuality',
  logic: 'coherence',
  completeness: 'coherence',
  causality: 'coherence',
  temporal: 'consistency',
  intent: 'compliance',
  context: 'compliance',
  form: 'compliance',
};

/** These count as logic in the scores, but what they find is a text at odds with itself. */
const SELF_CONFLICTS = ['rcs/self-contradiction', 'rcs/changed-value', 'rcs/conflicting-instructions'];

export const aspectOf = ({ rule, measure }: RuleObservation): Aspect =>
  SELF_CONFLICTS.includes(rule) ? 'consistency' : OF_MEASURE[measure];

const WITH_WARNING = 0.5;

/** `undefined` where the observation measures nothing. */
export function confidenceOf(observation: RuleObservation): number | undefined {
  const { severity, confidence, verdict, measure } = observation;
  if (severity === 'error') return 0;
  if (severity === 'warning') return Math.min(confidence ?? 1, WITH_WARNING);
  // One right figure or name does not vouch for the rest of its sentence.
  const vouches = verdict === 'supported' && measure !== 'figure' && measure !== 'name';
  return confidence ?? (vouches ? 1 : undefined);
}

/** A rule's error, or both heads below the threshold on the same thing. */
export function isGrave(observation: RuleObservation, threshold: number): boolean {
  const { severity, heads } = observation;
  const bothObject = heads?.lexical !== undefined && Math.max(heads.lexical, heads.encoder) < threshold;
  // Two heads that are merely unsure have not objected, and there would be no fault to correct.
  return severity === 'error' || (bothObject && isFault(observation));
}

/** Whether a head objects, though the joint confidence may not. */
export const isDoubted = ({ heads }: RuleObservation, threshold: number): boolean =>
  heads !== undefined && Math.min(heads.lexical ?? 1, heads.encoder) < threshold;

/** 1 where nothing was measured, since such a confidence is ignored. */
export const lowestOf = (confidences: Confidences): number =>
  Math.min(...ASPECTS.map((aspect) => confidences[aspect] ?? 1));

const SMOOTHING = 0.3;

/** A confidence that was not measured leaves its series where it was. */
export function smoothedWith(previous: Confidences, current: Confidences): Confidences {
  const smoothed = { ...previous };
  for (const aspect of ASPECTS) {
    const [was, now] = [previous[aspect], current[aspect]];
    if (now !== null) smoothed[aspect] = was === null ? now : SMOOTHING * now + (1 - SMOOTHING) * was;
  }
  return smoothed;
}
