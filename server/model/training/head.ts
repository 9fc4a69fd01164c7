import type { Head } from '../../src/engine/heads/lexical/model';
import { fit } from './regression';
import { summaryOf, thresholdsByClaim, type Scored } from './thresholds';

/** A regression on all examples, with thresholds from their held-out risks. Prints how each set fares. */
export function headFor(scored: readonly Scored[], thresholds = thresholdsByClaim(scored)): Head {
  console.log(summaryOf(scored, thresholds));
  return { ...fit(scored), thresholds };
}
