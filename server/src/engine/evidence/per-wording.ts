import type { Prose } from '../text/prose';
import { scratch } from '../text/scratch';
import type { Evidence } from './evidence';

/** For what follows from a sentence and the evidence alone, so that an edit to the sentences around leaves it valid. */
export function perWording<Grounds extends Evidence[], T>(
  derive: (prose: Prose, ...evidence: Grounds) => T,
): (prose: Prose, ...evidence: Grounds) => T {
  const slotOf = scratch<Prose, { latest?: { evidence: Grounds; result: T } }>(() => ({}));
  return (prose, ...evidence) => {
    const slot = slotOf(prose);
    if (!slot.latest?.evidence.every((each, index) => each === evidence[index]))
      slot.latest = { evidence, result: derive(prose, ...evidence) };
    return slot.latest.result;
  };
}
