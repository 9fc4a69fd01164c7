import type { Head } from '../../src/engine/heads/lexical/model';
import { fit } from './regression';
import { summaryOf, thresholdsOf, type Scored } from './thresholds';

/** A regression on all examples, with thresholds from their held-out risks. Prints how each set fares. */
export function headFor(scored: readonly Scored[], growth = 0): Head {
  const thresholds = thresholdsOf(scored, growth);
  console.log(summaryOf(scored, thresholds));
  return { ...fit(scored), thresholds };
}
