import { hasArgumentCue, isSymbolic } from '../../../text/arguments/cues';
import { propositionIn, shareOf, weightOf, type Proposition } from '../../../text/arguments/propositions';
import { opensWithPronoun } from '../../../text/fact-cues';
import { defineMessages, type Message } from '../../../text/message';
import { perObject } from '../../../text/prose';
import type { DocumentRule } from '../../rule';
import {
  eachArgument,
  proseAt,
  recentPlaces,
  statedPremises,
  type Argument,
  type Assessment,
  type Place,
} from './arguments';
import { FACT_REACH, firstInstance, placesOf, premisesOf } from './deduction';
import { addsNothing, CLOSENESS, instanceOf } from './matching';
import { DEDUCTIVE, GAPPED } from './schemes';

export const gapIn = perObject((argument: Argument): Assessment | undefined => {
  if (argument.isHedged || isSymbolic(argument.prose)) return undefined;
  return unmetCondition(argument) ?? complete(argument) ?? brokenChain(argument) ?? unrelated(argument);
});

export const missingStep: DocumentRule = { id: 'rcs/missing-step', check: eachArgument(gapIn) };

const messages = defineMessages('missing-step', {
  condition: {
    en: 'The rule also needs “{missing}”, which the text does not establish.',
    zh: '该规则还要求“{missing}”，但文中没有说明这一点。',
  },
  link: { en: 'Nothing leads from “{from}” to “{to}”.', zh: '从“{from}”到“{to}”缺少一步。' },
  unrelated: {
    en: 'Nothing before it speaks of “{claim}”, so a step seems to be missing.',
    zh: '前文没有涉及“{claim}”，中间似乎缺少一步。',
  },
  complete: { en: 'Every premise of this step is stated.', zh: '这一步的前提都已给出。' },
});

const MIN_CLAIM_WEIGHT = 3;

const gap = (message: Message, premises: Place[], severity: 'warning' | 'info' = 'warning'): Assessment => ({
  measure: 'completeness',
  verdict: 'unsupported',
  severity,
  message,
  premises,
});

/** It has no premises, since the edge itself is drawn by the rule that names its scheme. */
const complete = (argument: Argument): Assessment | undefined =>
  firstInstance(argument, DEDUCTIVE, CLOSENESS.strict, addsNothing) && {
    measure: 'completeness',
    verdict: 'supported',
    message: messages.complete(),
    premises: [],
  };

/** "If A and B, then C. A, so C." */
function unmetCondition(argument: Argument): Assessment | undefined {
  const premises = premisesOf(argument);
  const claim = propositionIn(argument.prose, argument.conclusion);
  for (const { form, distance, prose } of premises) {
    if (distance > FACT_REACH + 1 || isSymbolic(prose)) continue;
    const outcome = form.parts[1];
    if (!form.conditions || !outcome || outcome.isNegative !== claim.isNegative) continue;
    if (shareOf(outcome.concepts, claim.concepts) < CLOSENESS.strict) continue;
    const told = recentPlaces(argument, argument.before.length)
      .filter((place) => place.distance !== distance)
      .map((place) => propositionIn(proseAt(argument, place), place));
    const beside = premises.filter((other) => other.distance === distance && other.form.start >= form.end);
    const given = [...told, ...beside.flatMap((other) => other.form.parts)].flatMap(({ concepts }) => concepts);
    const shareGiven = ({ concepts }: Proposition) => shareOf(concepts, given);
    const missing = form.conditions.find((condition) => shareGiven(condition) < CLOSENESS.faint);
    const isPartlyMet = form.conditions.some((condition) => shareGiven(condition) >= CLOSENESS.loose);
    if (missing && isPartlyMet) return gap(messages.condition({ missing: missing.text }), [{ ...form, distance }]);
  }
  return undefined;
}

function brokenChain(argument: Argument): Assessment | undefined {
  const instance = firstInstance(argument, GAPPED, CLOSENESS.strict, addsNothing);
  const [from, to] = [instance?.bindings.get('Q'), instance?.bindings.get('R')];
  if (!instance || !from || !to) return undefined;
  // Any other mention of R may be the link.
  const [, second] = instance.premises;
  const others = premisesOf(argument).filter(
    ({ form, distance }) => distance !== second?.distance || form.start !== second.form.start,
  );
  const isMentioned = others.some(({ form }) =>
    form.parts.some(({ concepts }) => shareOf(to.concepts, concepts) >= CLOSENESS.loose),
  );
  const isCarried = DEDUCTIVE.some((scheme) =>
    instanceOf(scheme, premisesOf(argument), [instance.conclusion], CLOSENESS.faint),
  );
  return isMentioned || isCarried
    ? undefined
    : gap(messages.link({ from: from.text, to: to.text }), placesOf(instance));
}

/** Writers rightly leave out what everyone knows, so a conclusion with no word from before is only worth a look. */
function unrelated(argument: Argument): Assessment | undefined {
  const { prose, conclusion, kind } = argument;
  if (
    kind !== 'proof' ||
    conclusion.start < argument.cue.start ||
    opensWithPronoun(prose, conclusion) ||
    hasArgumentCue(prose, 'practical', conclusion)
  )
    return;
  // A cue inside its clause leaves part of the conclusion before it.
  if (argument.premise?.end === argument.cue.start - 1) return undefined;
  const claim = propositionIn(prose, conclusion);
  const places = recentPlaces(argument, argument.before.length);
  if (claim.hasFigures || weightOf(claim.concepts) < MIN_CLAIM_WEIGHT || !places.length) return undefined;
  const isNew = places.every(
    (place) => !shareOf(claim.concepts, propositionIn(proseAt(argument, place), place).concepts),
  );
  return isNew ? gap(messages.unrelated({ claim: claim.text }), statedPremises(argument), 'info') : undefined;
}
