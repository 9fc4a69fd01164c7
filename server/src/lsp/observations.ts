import { isOfInput } from '../engine/documents/problem';
import {
  isMereConfidence,
  placeIn,
  type JudgedClaim,
  type Observation,
  type RuleObservation,
} from '../engine/rules/rule';
import type { Result } from '../engine/scoring/checker';
import type { Reference } from '../engine/text/reference';
import { contains, cover, type Span } from '../engine/text/span';

/** What was checked at a place in the text. */
export interface Checked {
  readonly claim?: JudgedClaim;
  readonly span: Span;
  /** Spans are in the file. */
  readonly observations: readonly RuleObservation[];
}

/** On a figure, name or step, that one thing; elsewhere in a claim, all that was observed of the claim. */
export function checkedAt({ claims, observations }: Result, offset: number): Checked | undefined {
  const isHere = ({ span }: { span: Span }) => span.start <= offset && offset <= span.end;
  const claim = claims.findLast(({ sentence }) => isHere(sentence));
  const ofClaim = claim?.observations.map((observation) => placeIn(claim.sentence, observation)) ?? [];
  // An instruction that the whole reply keeps says nothing about one place in it.
  const isLocal = ({ span, severity, rule }: RuleObservation) =>
    !isOfInput({ rule }) &&
    (!!severity || !rule.startsWith('sas/') || (!!claim && contains(claim.sentence.span, span)));
  const ofDocument = observations.filter(
    (observation) => isHere(observation) && isLocal(observation) && !isMereConfidence(observation),
  );
  const parts = ofClaim.filter((observation) => isHere(observation) && observation.measure !== 'statement');

  if (claim && !parts.some(({ evidence }) => evidence?.length)) {
    return { claim, span: claim.sentence.span, observations: [...ofClaim, ...ofDocument] };
  }
  const here = [...parts, ...ofDocument];
  return here.length ? { claim, span: here.map(({ span }) => span).reduce(cover), observations: here } : undefined;
}

/** Each place once, those behind a finding first. Where a name merely occurs is shown only for want of anything else. */
export function evidenceOf(observations: readonly Observation[]): Reference[] {
  const telling = observations.filter(
    ({ measure, severity, evidence }) => evidence?.length && (measure !== 'name' || severity),
  );
  const references = (telling.length ? telling : observations)
    .toSorted((a, b) => Number(!a.severity) - Number(!b.severity))
    .flatMap(({ evidence = [] }) => evidence);
  const isSame = (a: Reference, b: Reference) =>
    a.file.path === b.file.path && (contains(a.span, b.span) || contains(b.span, a.span));
  return references.filter((reference, index) => references.findIndex((other) => isSame(other, reference)) === index);
}
