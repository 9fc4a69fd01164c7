import { significantDigits } from '../../text/agreement';
import { isCurrency } from '../../text/units';
import { CellFact } from './cell-fact';
import { derivationsOf } from './derivations';
import { convert, isPercent, isSameKind, type Fact } from './facts';
import type { Inquiry } from './inquiry';
import { EXPLAINS_DIGITS, LEAST_SCORE, type Suspicion } from './suspicions';

const SLIP_FIT = { least: 0.3, sure: 0.6, behindBest: 0.6, behindBestIfRound: 0.15 };

/** "From 50% to 62%, a rise of 12%", and the other way round. */
export function pointsForPercent(inquiry: Inquiry): Suspicion | undefined {
  const { figure, relations } = inquiry;
  const dimension = figure.unit?.dimension;
  if (!inquiry.isChange || !figure.unit || (dimension !== 'percent' && dimension !== 'points')) return undefined;
  const mistaken = { ...figure, unit: { ...figure.unit, dimension: dimension === 'percent' ? 'points' : 'percent' } };
  const pairs = inquiry.pairs.filter(({ subject, other }) => isPercent(subject) && isPercent(other));
  const derivation = derivationsOf(mistaken, relations, pairs, []).find(
    ({ amount, operation, fit }) =>
      (operation === 'growth' || operation === 'points') &&
      fit >= LEAST_SCORE &&
      inquiry.agreesWith(amount, false, mistaken),
  );
  return (
    derivation && {
      kind: 'points',
      derivation,
      certainty: derivation.pair?.certainty ?? 'likely',
      score: derivation.fit,
    }
  );
}

/** A sum that is right, in a currency that the evidence does not have. */
export function otherCurrency(inquiry: Inquiry): Suspicion | undefined {
  const { figure, candidates, relations, scopes } = inquiry;
  const priced = candidates.filter(({ fact }) => isCurrency(fact.amount?.unit));
  const unit = priced[0]?.fact.amount?.unit;
  if (!isCurrency(figure.unit) || !unit || priced.some(({ fact }) => fact.amount && isSameKind(figure, fact.amount)))
    return undefined;
  const mistaken = { ...figure, unit };
  const derivation = derivationsOf(
    mistaken,
    relations,
    inquiry.pairs,
    scopes.flatMap((scope) => scope.groups()),
  ).find(({ amount }) => amount.unit && convert(amount, unit) === figure.value);
  const fact = priced[0]?.fact;
  return derivation && fact && { kind: 'slip', slip: 'unit', fact, certainty: 'likely', score: inquiry.topFit };
}

export function slip(inquiry: Inquiry): Suspicion | undefined {
  const { figure, candidates, mention } = inquiry;
  const digits = significantDigits(figure);
  const amounts = candidates.filter(({ fact }) => fact.amount && !mention.anchors.includes(fact));
  const least = Math.max(
    SLIP_FIT.least,
    (amounts[0]?.fit ?? 0) - (digits > 1 ? SLIP_FIT.behindBest : SLIP_FIT.behindBestIfRound),
  );
  for (const { fact, fit } of amounts) {
    const found = inquiry.slipIn(fact);
    if (!found || (found === 'scale' && fact instanceof CellFact && fact.mayLackScale(figure))) continue;
    if (found === 'scale' && digits === 1 && isChangeIn(fact, inquiry)) continue;
    // Round numbers often differ by a factor of ten. It takes a scale word, or the very place named, to call that a slip.
    const hasScaleWord = figure.scale > 1 || (fact.amount?.scale ?? 1) > 1;
    if (found === 'scale' && !hasScaleWord && !figure.unit !== !fact.amount?.unit) continue;
    if (
      found === 'scale' &&
      !hasScaleWord &&
      inquiry.scopes.every((scope) => scope.named(inquiry.admits)?.fact !== fact)
    )
      continue;
    // The same digits in a sister unit, or three of them under another scale word, are telling wherever they stand.
    const isTelling = found === 'unit' ? digits > 1 : digits > 2 && figure.scale > 1;
    if (fit < least && (!isTelling || fit < 0)) continue;
    const isSure = fit >= (digits > 1 ? SLIP_FIT.sure : 1);
    const score = Math.max(fit, least) - (found === 'scale' && !hasScaleWord ? EXPLAINS_DIGITS : 0);
    return { kind: 'slip', fact, slip: found, certainty: isSure ? 'sure' : 'likely', score };
  }
  return undefined;
}

/** From 220 to 200, "20" is the change, and no slip for 200. */
const isChangeIn = (fact: Fact, inquiry: Inquiry) =>
  inquiry.derivations.some(
    ({ operation, pair, amount }) =>
      operation === 'difference' &&
      pair?.kind === 'series' &&
      pair.subject.facts.includes(fact) &&
      inquiry.agreesWith(amount, false),
  );
