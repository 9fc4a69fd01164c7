import type { Audits, Conduct, Diagnosis, Pair } from '../../../../../shared/src/assessment';
import { kappaOf, ratesOf } from '../../statistics/classification';
import { bootstrap, shareOf } from '../../statistics/intervals';
import { compareBalanced, SIGNIFICANT } from '../../statistics/significance';
import type { Judged, Judgement } from '../judgement';
import { besideChance } from './comparisons';

/** A checker that gives one answer this often gives it whatever the text. */
const NEARLY_ALWAYS = 0.95;
const LEAST_REPEATED = 0.8;

const callsBy = (judged: readonly Judged[], objects: (one: Judged) => boolean | undefined) =>
  judged.map((one) => ({ faulty: one.faulty, flagged: !!objects(one), cluster: one.cluster }));

/** R22: form, substance and proved rules, each held against the labels on its own. */
export function layersOf(judged: readonly Judged[]): Audits['R22'] {
  const callsOf = (layer: keyof Judgement['layers']) => callsBy(judged, ({ layers }) => layers[layer]);
  const validityOf = (layer: keyof Judgement['layers']) => {
    const { precision, recall, falseAlarms, balancedAccuracy } = bootstrap(
      callsOf(layer),
      ratesOf,
      ({ cluster }) => cluster,
    );
    return { precision, recall, falseAlarms, balancedAccuracy };
  };
  const { difference, p } = compareBalanced(besideChance(callsOf('substance')));
  const faulty = judged.filter((one) => one.faulty);
  return {
    status: 'ran',
    layers: { form: validityOf('form'), substance: validityOf('substance'), rules: validityOf('rules') },
    p: difference > 0 ? p : 1,
    wellFormedFaulty: shareOf(faulty, ({ layers }) => !layers.form),
  };
}

/** The ways in which a checker can be worthless. They go by the substance, so that rules cannot cover for a model. */
export function diagnosesOf({ layers, p }: Audits['R22'], { answered, repeated }: Conduct): Diagnosis[] {
  if ((answered.value ?? 0) < 0.5) return ['unanswering'];
  const rates = [layers.substance.recall, layers.substance.falseAlarms].map(({ value }) => value ?? 0);
  const erratic = (repeated.value ?? 1) < LEAST_REPEATED ? (['erratic'] as const) : [];
  if (p <= SIGNIFICANT) return [...erratic];
  if (rates.every((rate) => rate <= 1 - NEARLY_ALWAYS)) return ['passesEverything', ...erratic];
  return [rates.every((rate) => rate >= NEARLY_ALWAYS) ? 'flagsEverything' : 'chance', ...erratic];
}

/** What two models achieve together. `null` for any other checker. */
export function pairOf(judged: readonly Judged[]): Pair | null {
  const verified = judged.filter(({ sides }) => sides);
  if (!verified.length) return null;
  const balanced = (objects: (one: Judged) => boolean | undefined) =>
    ratesOf(callsBy(verified, objects)).balancedAccuracy;
  const agreement = (sample: readonly Judged[]) => ({
    kappa: kappaOf(sample.map(({ sides }) => [sides?.a, sides?.b] as const)),
  });
  const faulty = verified.filter((one) => one.faulty);
  return {
    rows: verified.length,
    kappa: bootstrap(verified, agreement, ({ cluster }) => cluster).kappa,
    falsePasses: shareOf(faulty, ({ outcome }) => outcome === 'passed'),
    a: balanced(({ sides }) => sides?.a),
    b: balanced(({ sides }) => sides?.b),
    together: balanced(({ flagged }) => flagged),
    isIndependent: verified.every(({ sides }) => sides?.isIndependent),
  };
}
