import { hasArgumentCue } from '../../../text/arguments/cues';
import { formsIn, formsOf } from '../../../text/arguments/forms';
import { perObject } from '../../../text/prose';
import { contains } from '../../../text/span';
import { proseAt, recentPlaces, type Argument, type Place } from './arguments';
import { instanceOf, type Instance, type Premise } from './matching';
import type { Scheme } from './schemes';

/** A plain statement is a premise only this close to its conclusion; a general rule may stand further back. */
export const FACT_REACH = 3;
/** Keeps the search for three premises short. */
const MAX_PREMISES = 40;

export const premisesOf = perObject((argument: Argument): Premise[] => {
  const { prose, premise, before } = argument;
  const own = premise ? formsOf(prose).filter((form) => contains(premise, form)) : [];
  return [
    ...own.map((form) => ({ form, distance: 0, prose })),
    ...before.flatMap((earlier, index) =>
      formsOf(earlier)
        .filter(({ operator }) => operator !== 'is' || index < FACT_REACH)
        .map((form) => ({ form, distance: index + 1, prose: earlier })),
    ),
  ].slice(0, MAX_PREMISES);
});

/** Only the first statement after the cue is the conclusion; the rest is comment. */
const conclusionsOf = perObject(({ prose, conclusion }: Argument) => {
  const forms = formsIn(prose, conclusion).filter(({ parts }) => parts.every(({ concepts }) => concepts.length));
  return forms.filter(({ start }) => start <= (forms[0]?.start ?? 0));
});

/** The first scheme that the argument is an instance of. It must use a premise that stands next to the conclusion. */
export function firstInstance(
  argument: Argument,
  schemes: readonly Scheme[],
  closeness: number,
  accepts: (instance: Instance) => boolean = () => true,
): Instance | undefined {
  const premises = premisesOf(argument);
  if (premises.every(({ form }) => form.operator === 'is')) return undefined;
  for (const scheme of schemes) {
    const instance = instanceOf(scheme, premises, conclusionsOf(argument), closeness);
    const isNear = instance?.premises.some(({ distance }) => distance <= (argument.premise ? 0 : 2));
    if (instance && isNear && accepts(instance)) return instance;
  }
  return undefined;
}

export const placesOf = ({ premises }: Instance): Place[] =>
  premises.map(({ form: { start, end }, distance }) => ({ start, end, distance }));

/** "Nothing else could do it" turns a condition into one that works both ways. */
export const excludesAlternatives = (argument: Argument): boolean =>
  hasArgumentCue(argument.prose, 'elimination') ||
  recentPlaces(argument, FACT_REACH).some((place) => hasArgumentCue(proseAt(argument, place), 'elimination', place));
