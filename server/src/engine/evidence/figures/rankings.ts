import { figureShowing, isDenied } from '../../text/figures/neighbours';
import { isAside, isOfSize, rankingsOf } from '../../text/figures/rankings';
import type { Claim } from '../claims';
import { anchoredMention } from './anchors';
import { CLOSE_FIT, Contest, SIDES } from './contest';
import { matchesOf } from './matches';
import { isStated, tableScopesOf } from './scopes';
import { type RankMatch } from './standings';

export function rankMatchesOf(claim: Claim, tolerance: number): RankMatch[] {
  if (!claim.evidence.sources.length) return [];
  return rankingsOf(claim.prose).flatMap((cue) => {
    if (!isStated(claim, cue) || isDenied(claim.prose, cue)) return [];
    // A ranking borne out by a figure that no cell states there goes by a measure of the writer's own, or a wrong one.
    const shown = matchesOf(claim, tolerance).find(
      ({ figure }) => figure.start === figureShowing(claim.prose, cue)?.start,
    );
    const isOfCells =
      shown?.kind === 'derived'
        ? !['quotient', 'product', 'sum'].includes(shown.derivation.operation)
        : shown?.kind === 'stated' || shown?.kind === 'counted';
    if (shown && !isOfCells) return [];
    const readings = tableScopesOf(claim, anchoredMention(claim, cue))
      .filter(({ isWhole }) => isWhole)
      .flatMap((scope) => SIDES.flatMap((side) => new Contest(claim.prose, cue, scope, side).readings()))
      .filter(({ fit }) => fit > 0)
      .sort((a, b) => b.fit - a.fit);
    // The claim stands if any likely reading of it holds.
    const least = isAside(claim.prose, cue) || isOfSize(claim.prose, cue) ? 0 : (readings[0]?.fit ?? 0) - CLOSE_FIT;
    return readings.find(({ holds, fit }) => holds && fit > least) ?? readings[0] ?? [];
  });
}
