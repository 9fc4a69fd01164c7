import { inferencesOf } from '../../../text/arguments/inferences';
import {
  areReversed,
  notAmong,
  propositionIn,
  shareOf,
  weightOf,
  type Proposition,
} from '../../../text/arguments/propositions';
import { hasArgumentCue, isSymbolic } from '../../../text/arguments/cues';
import { opensWithPronoun } from '../../../text/fact-cues';
import { defineMessages } from '../../../text/message';
import { perObject } from '../../../text/prose';
import type { DocumentRule } from '../../rule';
import { eachArgument, type Argument, type Assessment } from './arguments';

export const circleIn = perObject((argument: Argument): Assessment | undefined => {
  const { prose, premise, conclusion } = argument;
  if (!premise || isSymbolic(prose)) return undefined;
  const [reason, claim] = [propositionIn(prose, premise), propositionIn(prose, conclusion)];
  if (reason.hasFigures || claim.hasFigures) return undefined;
  const fault = { measure: 'logic', verdict: 'contradicted', severity: 'warning' } as const;
  const isEmpty =
    hasArgumentCue(prose, 'ownWord', premise) || onlyRestates(reason, claim, opensWithPronoun(prose, premise));
  if (argument.kind === 'reason' && isEmpty) {
    const message = messages.restated({ reason: reason.text, claim: claim.text });
    return { ...fault, message, premises: [{ ...premise, distance: 0 }] };
  }
  for (const [distance, earlier] of [prose, ...argument.before].entries()) {
    for (const other of inferencesOf(earlier)) {
      if (!other.premise || (earlier === prose && other.cue.start >= argument.cue.start)) continue;
      const [itsReason, itsClaim] = [propositionIn(earlier, other.premise), propositionIn(earlier, other.conclusion)];
      if (!areSame(claim, itsReason) || !areSame(reason, itsClaim) || areSame(claim, itsClaim)) continue;
      const message = messages.mutual({ first: itsClaim.text, second: itsReason.text });
      return { ...fault, message, premises: [{ ...earlier.whole, distance }] };
    }
  }
  return undefined;
});

export const circularArgument: DocumentRule = { id: 'rcs/circular-argument', check: eachArgument(circleIn) };

const messages = defineMessages('circular-argument', {
  restated: {
    en: 'The reason, “{reason}”, only restates the claim, “{claim}”.',
    zh: '理由“{reason}”只是把结论“{claim}”重说了一遍。',
  },
  mutual: {
    en: '“{first}” and “{second}” are each given as the reason for the other.',
    zh: '“{first}”与“{second}”互为理由，是循环论证。',
  },
});

const MIN_SHARE = 0.5;
const SAME_SHARE = 0.66;

/** A denial may restate a superlative: "none is as fast". */
function onlyRestates(reason: Proposition, claim: Proposition, hasSameSubject: boolean): boolean {
  if (weightOf(reason.concepts) < 1) return false;
  const added = weightOf(notAmong(reason.concepts, claim.concepts));
  const allowed = weightOf(reason.concepts) >= 3 ? 0.5 : 0;
  return (
    added <= allowed &&
    shareOf(claim.concepts, reason.concepts) >=
      (hasSameSubject && reason.concepts.length > 1 ? MIN_SHARE / 2 : MIN_SHARE)
  );
}

const areSame = (a: Proposition, b: Proposition) =>
  Math.max(shareOf(a.concepts, b.concepts), shareOf(b.concepts, a.concepts)) >= SAME_SHARE &&
  Math.min(shareOf(a.concepts, b.concepts), shareOf(b.concepts, a.concepts)) >= MIN_SHARE / 2 &&
  !areReversed(a, b);
