import { isBound } from '../../text/agreement';
import { figuresOf } from '../../text/figures/amounts';
import { levelBefore } from '../../text/figures/relations';
import type { Quantity } from '../../text/quantity';
import type { Span } from '../../text/span';
import type { Evidence } from '../evidence';
import { perWording } from '../per-wording';
import { isSameKind, says, type Fact } from './facts';
import { mentionOf, type Mention } from './mentions';
import { AS_SURELY } from './scope';
import { scopesOf, type Setting } from './scopes';

/** A figure that plainly states a fact. It shows which row, column or sentence its neighbours are about. */
export interface Anchor {
  readonly figure: Quantity;
  readonly fact: Fact;
  readonly fit: number;
  readonly isBaseline: boolean;
  /** Its own sentence names the fact in full, so that no context could make it another's. */
  readonly isPlain: boolean;
}

/** A mention that knows what the figures around it state. */
export function anchoredMention(claim: Setting, span: Span): Mention {
  const { prose, evidence, before, isCell } = claim;
  const others = anchorsOf(prose, evidence).filter(({ figure }) => figure.start !== span.start);
  const earlier = before[0] && !isCell ? anchorsOf(before[0], evidence) : [];
  // A figure beyond the next one says as little about this one as a baseline does.
  const beyond = others.filter(({ figure }) => figure.start > span.end).slice(1);
  const factsOf = (anchors: Anchor[]) => anchors.map(({ fact }) => fact);
  return {
    ...mentionOf(claim, span),
    anchors: factsOf(others),
    baselineAnchors: factsOf(others.filter((anchor) => anchor.isBaseline || beyond.includes(anchor))),
    earlierAnchors: factsOf(earlier.filter(({ isBaseline }) => !isBaseline)),
  };
}

export const anchorsOf = perWording((prose, evidence: Evidence): Anchor[] => {
  const alone: Setting = { prose, evidence, before: [], headings: [], isCell: false };
  return figuresOf(prose).flatMap((figure) => anchorOf(alone, figure) ?? []);
});

/** Smaller plain numbers occur everywhere. */
const TELLING = 10;

function anchorOf(claim: Setting, figure: Quantity): Anchor | undefined {
  if (isBound(figure) || figure.numeral.form === 'fraction') return undefined;
  const mention = mentionOf(claim, figure);
  const isLike = ({ amount }: Fact) => amount !== undefined && isSameKind(figure, amount);
  const isStated = (fact: Fact) => fact.amount !== undefined && isLike(fact) && says(figure, fact.amount, 0);
  const scopes = scopesOf(claim, mention);
  const [best] = scopes
    .flatMap((scope) => scope.candidates.filter(({ fact }) => isStated(fact)).map((found) => ({ ...found, scope })))
    .sort((a, b) => b.fit - a.fit);
  if (!best || best.fit < 0 || (best.fit < 1 && !figure.unit && figure.value <= TELLING)) return undefined;
  const { fact, fit, scope } = best;
  const { isBaseline } = mention;
  const isMisplaced = scope.rival(fact, (other) => isLike(other) && !isStated(other)) !== undefined;
  if (isMisplaced && !isBaseline) return undefined;
  const named = scope.named(isLike);
  const hasOneSource = !scopes.some(
    ({ candidates: [first] }) => first && first.fact.source !== fact.source && first.fit >= fit * AS_SURELY,
  );
  const isPlain = named?.fact === fact && named.certainty === 'sure' && hasOneSource && scope.namesPeriodOf(fact);
  return { figure, fact, fit, isBaseline, isPlain };
}

/** A change that follows a figure of the writer's own, such as an amount for each site, is a change in that. */
export function followsUnknownLevel({ prose, evidence }: Setting, change: Span): boolean {
  const level = levelBefore(prose, change);
  return level !== undefined && !anchorsOf(prose, evidence).some(({ figure }) => figure.start === level.start);
}
