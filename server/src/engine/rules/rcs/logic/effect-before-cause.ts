import { referTo, type Sentence } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import { datingIn, datingOf, relationBetween, type Dating } from '../../../state/facts-timeline';
import { causalClaimsOf, type CausalClaim } from '../../../text/arguments/causes';
import { hasArgumentCue } from '../../../text/arguments/cues';
import { opensWithPronoun } from '../../../text/fact-cues';
import { defineMessages } from '../../../text/message';
import { contains, cover, type Span } from '../../../text/span';
import { hasTimeCue } from '../../../text/time/cues';
import { datesOf } from '../../../text/time/dates';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { isOwnWords } from '../own-words';

export const effectBeforeCause: DocumentRule = {
  id: 'rcs/effect-before-cause',
  check({ sentences }) {
    const observations: Observation[] = [];
    for (const sentence of withCauses(sentences)) {
      for (const claim of causalClaimsOf(sentence.prose)) {
        const observation = judge(sentence, claim);
        if (observation) observations.push(placeIn(sentence, observation));
      }
    }
    return observations;
  },
};

const withCauses = sentencesWith(causalClaimsOf);

const messages = defineMessages('effect-before-cause', {
  wrong: {
    en: 'The effect is dated {effect}, before its cause, which is dated {cause}.',
    zh: '结果发生在{effect}，早于其原因发生的{cause}。',
  },
  right: { en: 'The cause ({cause}) comes before the effect ({effect}).', zh: '原因（{cause}）早于结果（{effect}）。' },
});

function judge(sentence: Sentence, claim: CausalClaim): Observation | undefined {
  const { prose } = sentence;
  const effect = sideDating(sentence, claim.effect);
  const cause = effect && sideDating(sentence, claim.cause);
  if (!effect || !cause || cause.from === effect.from || !isOwnWords(sentence, claim.cue)) return undefined;
  // An effect may set in while its cause goes on, so only the cause's start counts.
  const relation = relationBetween(effect, { ...cause, to: cause.from });
  const evidence = [cause, effect].map((dating) => referTo(dating.sentence, dating.span));
  const sides = { cause: evidence[0]?.quote ?? '', effect: evidence[1]?.quote ?? '' };
  const last = claim.cause && claim.cause.start > claim.effect.start ? claim.cause : claim.effect;
  const edge = { measure: 'causality', span: cover(claim.cue, last), evidence } as const;
  if (relation === 'after') return { ...edge, verdict: 'supported', message: messages.right(sides) };
  const isForeseen = hasTimeCue(prose, 'foresight') || (claim.isReason && hasTimeCue(prose, 'occasion'));
  if (relation !== 'before' || isForeseen || hasArgumentCue(prose, 'disclaimer')) return undefined;
  return { ...edge, verdict: 'contradicted', severity: 'warning', message: messages.wrong(sides) };
}

/** "This caused ...", "It was caused by ..." and "As a result ..." take their date from the sentence before. */
function sideDating(sentence: Sentence, side: Span | undefined): Dating | undefined {
  const { prose, turn, index, block } = sentence;
  const named = side && datingOf(sentence, side);
  const isUndated = !side || !datesOf(prose).some((date) => contains(side, date));
  const pointsBack = isUndated && (!side || opensWithPronoun(prose, side));
  const previous = turn.sentences[index - 1];
  return named ?? (pointsBack && previous?.block === block ? datingIn(previous, previous.prose.whole) : undefined);
}
