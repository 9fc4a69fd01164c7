import { argumentCuesOf, hasArgumentCue, isSymbolic, offersEvidence } from '../../../text/arguments/cues';
import { propositionIn, shareOf } from '../../../text/arguments/propositions';
import { defineMessages } from '../../../text/message';
import { perObject, type Prose } from '../../../text/prose';
import { quantitiesOf } from '../../../text/quantities';
import { contains, gap, type Span } from '../../../text/span';
import type { DocumentRule } from '../../rule';
import { eachArgument, proseAt, recentPlaces, type Argument, type Assessment, type Place } from './arguments';

export const leapIn = perObject((argument: Argument): Assessment | undefined => {
  const { prose, conclusion, isHedged } = argument;
  const all = argumentCuesOf(prose).find((cue) => cue.value === 'universal' && contains(conclusion, cue));
  if (isHedged || !all || isSymbolic(prose)) return undefined;
  // "All of them" and "they all" keep to the cases.
  if (hasArgumentCue(prose, 'same', { start: conclusion.start, end: all.end + NEXT_WORDS })) return undefined;
  const places = recentPlaces(argument, argument.kind === 'reason' ? 0 : argument.premise ? 1 : 2);
  const countsIn = (place: Place) =>
    quantitiesOf(proseAt(argument, place)).filter(
      (figure) => contains(place, figure) && figure.role === 'amount' && !figure.unit,
    );
  const has = (place: Place, cue: 'anecdote' | 'single' | 'sample') =>
    hasArgumentCue(proseAt(argument, place), cue, place);
  const claim = propositionIn(prose, conclusion);
  const isEvidence = offersEvidence(prose, argument.cue);
  const few = places.find((place) => {
    const likeness = shareOf(claim.concepts, propositionIn(proseAt(argument, place), place).concepts);
    if (!likeness && !isEvidence) return false;
    if (has(place, 'single')) return true;
    const [count, outOf] = countsIn(place);
    if (!count || count.value > MAX_CASES || isWhole(proseAt(argument, place), count)) return false;
    if (has(place, 'anecdote')) return true;
    // With no word of meeting them, the cases must be offered as evidence, or be what the conclusion is about.
    const isSample =
      (likeness >= MIN_LIKENESS || (isEvidence && place.distance === 0)) && (outOf?.value ?? Infinity) > MAX_CASES;
    return isSample && !hasArgumentCue(prose, 'practical', conclusion) && !claim.hasFigures;
  });
  const [restated] = countsIn({ ...conclusion, distance: 0 });
  if (!few || places.some((place) => has(place, 'sample')) || (restated && restated.value <= MAX_CASES))
    return undefined;
  const message = messages.hasty({ cases: proseAt(argument, few).slice(few), claim: claim.text });
  return { measure: 'logic', verdict: 'contradicted', severity: 'warning', message, premises: [few] };
});

export const hastyGeneralisation: DocumentRule = { id: 'rcs/hasty-generalisation', check: eachArgument(leapIn) };

const messages = defineMessages('hasty-generalisation', {
  hasty: {
    en: 'A few cases (“{cases}”) do not show that “{claim}”.',
    zh: '少数个例（“{cases}”）不足以说明“{claim}”。',
  },
});

const NEXT_WORDS = 10;
const MAX_CASES = 6;
const MIN_LIKENESS = 0.6;

/** "All three servers" leaves none out. */
const isWhole = (prose: Prose, count: Span) =>
  argumentCuesOf(prose).some((cue) => cue.value === 'universal' && cue.end <= count.start && gap(cue, count) <= 1);
