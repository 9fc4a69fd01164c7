import { hasArgumentCue, isSymbolic } from '../../../text/arguments/cues';
import type { Form } from '../../../text/arguments/forms';
import { propositionIn, shareOf } from '../../../text/arguments/propositions';
import { defineMessages } from '../../../text/message';
import { perObject } from '../../../text/prose';
import type { DocumentRule } from '../../rule';
import { eachArgument, proseAt, recentPlaces, statedPremises, type Argument, type Assessment } from './arguments';
import { circleIn } from './circular-argument';
import { excludesAlternatives, firstInstance, placesOf } from './deduction';
import { leapIn } from './hasty-generalisation';
import { addsNothing, CLOSENESS, type Instance } from './matching';
import { gapIn } from './missing-step';
import { DEDUCTIVE, INDUCTIVE, INVALID, type Scheme } from './schemes';
import { confusionIn } from './correlation-as-cause';

const assess = perObject((argument: Argument): Assessment | undefined => {
  // The argument is one edge of the graph, and the rule that finds fault with it draws that edge.
  if ([circleIn, leapIn, confusionIn, gapIn].some((faultIn) => faultIn(argument)?.severity === 'warning'))
    return undefined;
  const premises = statedPremises(argument);
  const unchecked = { measure: 'logic', verdict: 'unchecked', message: messages.unknown(), premises } as const;
  return (
    deduction(argument) ??
    (argument.isHedged ? induction(argument) : fallacy(argument)) ??
    (premises.length ? unchecked : undefined)
  );
});

export const invalidInference: DocumentRule = { id: 'rcs/invalid-inference', check: eachArgument(assess) };

const messages = defineMessages('invalid-inference', {
  valid: { en: 'Follows by {scheme}.', zh: '推理有效（{scheme}）。' },
  reasonable: { en: 'A reasonable guess, by {scheme}.', zh: '推测合理（{scheme}）。' },
  invalid: {
    en: '“{conclusion}” does not follow from “{premises}”: those can be true while it is false ({scheme}).',
    zh: '由“{premises}”推不出“{conclusion}”：前提为真时，结论仍可能为假（{scheme}）。',
  },
  unknown: { en: 'This step has no form that can be checked.', zh: '这一步推理没有可检验的形式。' },
});

/** How much of a guess must be about what its evidence is about. */
const MIN_RELEVANCE = 0.3;

function deduction(argument: Argument): Assessment | undefined {
  const instance = firstInstance(argument, DEDUCTIVE, CLOSENESS.strict, addsNothing);
  const message = instance && messages.valid({ scheme: instance.scheme.name() });
  return message && { measure: 'logic', verdict: 'supported', message, premises: placesOf(instance) };
}

function induction(argument: Argument): Assessment | undefined {
  const guess = propositionIn(argument.prose, argument.conclusion).concepts;
  const places = recentPlaces(argument, 2);
  const evidence = places.flatMap((place) => propositionIn(proseAt(argument, place), place).concepts);
  for (const scheme of INDUCTIVE) {
    const instance = 'premises' in scheme ? firstInstance(argument, [scheme], CLOSENESS.strict) : undefined;
    const grounded = places.filter(
      (place) => 'grounds' in scheme && hasArgumentCue(proseAt(argument, place), scheme.grounds, place),
    );
    const premises = instance ? placesOf(instance) : shareOf(guess, evidence) >= MIN_RELEVANCE ? grounded : [];
    const message = messages.reasonable({ scheme: scheme.name() });
    if (premises.length) return { measure: 'logic', verdict: 'supported', message, premises };
  }
  return undefined;
}

function fallacy(argument: Argument): Assessment | undefined {
  const find = (schemes: readonly Scheme[], closeness: number) => firstInstance(argument, schemes, closeness, isVerbal);
  const instance = isSymbolic(argument.prose) ? undefined : find(INVALID, CLOSENESS.loose);
  // Some other premise may carry the conclusion, in words too different to vouch for.
  if (!instance || excludesAlternatives(argument) || find(DEDUCTIVE, CLOSENESS.loose)) return undefined;
  const premises = placesOf(instance);
  const message = messages.invalid({
    conclusion: argument.prose.slice(argument.conclusion),
    premises: premises.map((place) => proseAt(argument, place).slice(place)).join('; '),
    scheme: instance.scheme.name(),
  });
  // "Because" mostly explains a known fact; it does not try to prove one.
  const isExplanation = argument.kind === 'reason' && instance.premises.some(({ distance }) => distance > 2);
  return isExplanation
    ? undefined
    : { measure: 'logic', verdict: 'contradicted', severity: 'warning', message, premises };
}

/** A step from figures to figures is arithmetic, which words cannot judge. */
function isVerbal({ premises, conclusion }: Instance): boolean {
  const hasFigures = ({ parts }: Form) => parts.some((part) => part.hasFigures);
  const isComputed = hasFigures(conclusion) && premises.every(({ form }) => hasFigures(form));
  return !isComputed && !premises.some(({ prose }) => isSymbolic(prose));
}
