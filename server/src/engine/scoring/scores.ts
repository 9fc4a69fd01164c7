import type { Settings, Task } from '../../../../shared/src/config';
import type { Scores } from '../../../../shared/src/report';
import type { JudgedClaim, Observation } from '../rules/rule';
import { Tallies } from './tallies';

type Score = number | null;

/** `observations` are those of the document rules. The same `tallies` make the next version of a text quick to score. */
export function scoresOf(
  claims: readonly JudgedClaim[],
  observations: readonly Observation[],
  task: Task,
  { weights }: Settings,
  tallies = new Tallies(),
): Scores {
  tallies.update(claims, observations);
  const share = tallies.shareOf.bind(tallies);
  const reasoning = { completeness: share('completeness'), logic: share('logic'), causality: share('causality') };
  const state = { intent: share('intent'), context: share('context'), temporal: share('temporal') };
  const main = {
    fcs: share('fact'),
    rcs: weightedMean(reasoning, weights.rcs),
    sas: geometricMean(Object.values(state)),
  };
  return {
    ...main,
    hri: riskIndexOf(main, weights[task]),
    entityMatch: share('name'),
    sourceAlignment: share('alignment'),
    numericAccuracy: share('figure'),
    ...reasoning,
    ...state,
  };
}

export function riskIndexOf(
  { fcs, rcs, sas }: Pick<Scores, 'fcs' | 'rcs' | 'sas'>,
  weights: Settings['weights'][Task],
): Score {
  const safety = weightedMean({ fcs, rcs, sas }, weights);
  return safety === null ? null : 1 - safety;
}

/** Parts that were not measured are left out, and the other weights rescaled. */
function weightedMean<Part extends string>(parts: Record<Part, Score>, weights: Record<Part, number>): Score {
  let sum = 0;
  let total = 0;
  for (const part of Object.keys(parts) as Part[]) {
    const score = parts[part];
    if (score === null) continue;
    sum += score * weights[part];
    total += weights[part];
  }
  return total ? sum / total : null;
}

function geometricMean(parts: Score[]): Score {
  const measured = parts.filter((part) => part !== null);
  return measured.length ? measured.reduce((product, part) => product * part) ** (1 / measured.length) : null;
}
