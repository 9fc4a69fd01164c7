import type { Prose } from '../prose';
import { HEDGES_BEFORE, quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import { scratchPerProse } from '../scratch';
import { overlaps, type Span } from '../span';

/** Where a figure starts once its hedge is counted in. */
export function hedgedStart(prose: Prose, figure: Quantity): number {
  return HEDGES_BEFORE.endingAt(prose.folded, figure.start)?.start ?? figure.start;
}

/** Hedges share words with trends and superlatives: "more than 200", 最多5个. */
const hedgesOf = scratchPerProse((prose) =>
  quantitiesOf(prose).flatMap((figure) => HEDGES_BEFORE.endingAt(prose.folded, figure.start) ?? []),
);

export const isOutsideHedges = (prose: Prose) => (cue: Span) => !hedgesOf(prose).some((hedge) => overlaps(hedge, cue));
