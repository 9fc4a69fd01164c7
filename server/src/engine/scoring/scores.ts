import type { Settings, Task } from '../../../../shared/src/config';
import type { Scores } from '../../../../shared/src/report';
import type { JudgedClaim, Measure, Observation } from '../rules/rule';
import { isFault } from './findings';

type Score = number | null;

/** How many things held, out of how many were decided. */
class Tally {
  private held = 0;
  private decided = 0;

  add(held: number): void {
    this.held += held;
    this.decided++;
  }

  get share(): Score {
    return this.decided ? this.held / this.decided : null;
  }
}

/** `observations` are those of the document rules. */
export function scoresOf(
  claims: readonly JudgedClaim[],
  observations: readonly Observation[],
  task: Task,
  { weights }: Settings,
): Scores {
  const tallies: Partial<Record<Measure, Tally>> = {};
  const alignment = new Tally();
  const facts = new Tally();
  const count = (observation: Observation) => {
    if (observation.alignment !== undefined) alignment.add(observation.alignment);
    if (observation.verdict === 'supported' || isFault(observation)) {
      // A call's arguments and a reference to the workspace are no sentences, and count as claims of their own.
      if (observation.measure === 'argument' || observation.measure === 'reference')
        facts.add(isFault(observation) ? 0 : 1);
      (tallies[observation.measure] ??= new Tally()).add(isFault(observation) ? 0 : 1);
    }
  };
  for (const { verdict, observations: ofClaim } of claims) {
    if (verdict !== 'unchecked') facts.add(verdict === 'supported' ? 1 : 0);
    ofClaim.forEach(count);
  }
  observations.forEach(count);

  const share = (measure: Measure) => tallies[measure]?.share ?? null;
  const reasoning = { completeness: share('completeness'), logic: share('logic'), causality: share('causality') };
  const state = { intent: share('intent'), context: share('context'), temporal: share('temporal') };
  const main = {
    fcs: facts.share,
    rcs: weightedMean(reasoning, weights.rcs),
    sas: geometricMean(Object.values(state)),
  };
  return {
    ...main,
    hri: riskIndexOf(main, weights[task]),
    entityMatch: share('name'),
    sourceAlignment: alignment.share,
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
