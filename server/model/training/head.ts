import type { Head } from '../../src/engine/heads/lexical/model';
import type { Example } from './examples';
import { fit } from './regression';
import { heldOutScores, summaryOf, thresholdsOf, type Scored } from './thresholds';

/** A language's regression and thresholds, with the held-out risks that they came from. Prints how each set fares. */
export function headFor(language: string, all: readonly Example[]): { head: Head; scored: Scored[] } {
  const examples = all.filter(({ row }) => row.lang === language);
  if (!examples.some(({ row }) => row.faulty) || examples.every(({ row }) => row.faulty)) {
    throw new Error(`Training needs both faithful and faulty rows in "${language}".`);
  }
  const scored = heldOutScores(examples);
  const thresholds = thresholdsOf(scored);
  console.log(summaryOf(scored, thresholds));
  return { head: { ...fit(examples), thresholds }, scored };
}
