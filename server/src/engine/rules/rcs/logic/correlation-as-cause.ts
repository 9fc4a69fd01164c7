import { effectClaimIn } from '../../../text/arguments/causes';
import { hasArgumentCue, isSymbolic, showsCorrelation } from '../../../text/arguments/cues';
import { propositionIn, shareOf, weightOf } from '../../../text/arguments/propositions';
import { defineMessages } from '../../../text/message';
import { perObject } from '../../../text/prose';
import { ordersOf } from '../../../text/time/orders';
import type { DocumentRule } from '../../rule';
import { eachArgument, proseAt, recentPlaces, type Argument, type Assessment, type Place } from './arguments';

export const confusionIn = perObject((argument: Argument): Assessment | undefined => {
  const { prose, conclusion, kind, isHedged } = argument;
  const effect = isHedged || isSymbolic(prose) ? undefined : effectClaimIn(prose, conclusion);
  const claim = effect && propositionIn(prose, conclusion);
  if (!claim || claim.isNegative) return undefined;
  const places = recentPlaces(argument, kind === 'reason' ? 0 : REACH);
  const isTested = (place: Place) => hasArgumentCue(proseAt(argument, place), 'experiment');
  if (recentPlaces(argument, argument.before.length).some(isTested)) return undefined;
  const isProof = kind === 'proof' && effect === 'stated';
  const basis = places.find((place) => {
    const premise = proseAt(argument, place);
    return showsCorrelation(premise, place) || (isProof && ordersOf(premise).some(({ cue }) => cue.value === 'after'));
  });
  const given = places.flatMap((place) => propositionIn(proseAt(argument, place), place).concepts);
  const isAdvice = effect === 'implied' && kind !== 'proof' && hasArgumentCue(prose, 'practical', conclusion);
  // "Since the two are correlated" names its things only by pointing back.
  const isNamed =
    basis?.distance === 0 && hasArgumentCue(prose, 'correlation', basis) && weightOf(given) <= BARE_WEIGHT;
  if (!basis || isAdvice || (!isProof && !isNamed && shareOf(claim.concepts, given) < MIN_RELEVANCE)) return undefined;
  const message = messages.confused({ basis: proseAt(argument, basis).slice(basis), claim: claim.text });
  return { measure: 'causality', verdict: 'contradicted', severity: 'warning', message, premises: [basis] };
});

export const correlationAsCause: DocumentRule = { id: 'rcs/correlation-as-cause', check: eachArgument(confusionIn) };

const messages = defineMessages('correlation-as-cause', {
  confused: {
    en: '“{basis}” shows only that two things go together. It does not prove “{claim}”.',
    zh: '“{basis}”只说明两件事相伴出现，不能证明“{claim}”。',
  },
});

const REACH = 3;
/** A premise this short says nothing beyond the correlation itself. */
const BARE_WEIGHT = 3;
/** How much of the causal claim must be about the things that were seen together. */
const MIN_RELEVANCE = 0.3;
