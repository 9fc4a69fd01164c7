import {
  addTags,
  NEARNESS,
  opensWithPronoun,
  subjectTagsOf,
  surroundingsOf,
  type Surroundings,
} from '../../text/figures/surroundings';
import { ACTUAL, PLANNED, EARLIER, isPeriod, periodPart, tagsOf } from '../../text/figures/tags';
import type { Span } from '../../text/span';
import type { Unit } from '../../text/units';
import type { Fact } from './facts';
import type { Setting } from './scopes';

/** A figure, date or cue in a claim, with what the claim and its context say it is about. */
export interface Mention extends Surroundings {
  /** What a figure measures, such as `time`. */
  readonly dimension?: string;
  /** Facts that other figures of the sentence state. */
  readonly anchors: readonly Fact[];
  /** Those of them that the sentence only compares with. */
  readonly baselineAnchors: readonly Fact[];
  /** Facts that figures of the sentence before state. */
  readonly earlierAnchors: readonly Fact[];
}

const DECAY = 0.02;

export function mentionOf(claim: Setting, span: Span & { unit?: Unit }): Mention {
  const surroundings = surroundingsOf(claim.prose, span);
  const subject = new Map(surroundings.subject);
  const ownPeriods = [...subject.keys()].filter(isPeriod);
  const isElsewhen = surroundings.isBaseline || ownPeriods.includes(EARLIER);
  const ownParts = new Set(ownPeriods.map(periodPart));
  // The context's period holds only where the sentence gives none of its own.
  const applies = ({ key }: { key: string }) => !isPeriod(key) || (!isElsewhen && !ownParts.has(periodPart(key)));

  const leansBack = opensWithPronoun(claim.prose);
  claim.before.forEach((prose, index) => {
    if (claim.isCell) addTags(subject, tagsOf(prose), NEARNESS.beside);
    else
      addTags(
        subject,
        subjectTagsOf(prose).filter(applies),
        index === 0 && leansBack ? NEARNESS.antecedent : NEARNESS.previousSentence - DECAY * index,
      );
  });
  claim.headings.forEach((prose, index) => {
    addTags(subject, tagsOf(prose).filter(applies), NEARNESS.heading - DECAY * index);
  });
  // What is not said to be planned is what happened.
  if ((subject.get(PLANNED) ?? 0) < NEARNESS.trailing) addTags(subject, [{ ...span, key: ACTUAL }], NEARNESS.inherited);
  return {
    ...surroundings,
    subject,
    dimension: span.unit?.dimension,
    anchors: [],
    baselineAnchors: [],
    earlierAnchors: [],
  };
}
