import { agrees, isBound, significantDigits } from '../../text/agreement';
import { rateOf, type Relation } from '../../text/figures/cues';
import { amountsOf } from '../../text/figures/stretches';
import { NEARNESS, relationsOf } from '../../text/figures/surroundings';
import { LATER } from '../../text/figures/tags';
import { perObject } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import type { Unit } from '../../text/units';
import type { Claim } from '../claims';
import { derivationsOf, type Derivation } from './derivations';
import { convert, isPercent, isSameKind, operandOf, says, spread, type Amount, type Fact, type Operand } from './facts';
import { anchoredMention } from './anchors';
import { CellFact } from './grid';
import type { Mention } from './mentions';
import type { Certainty, Pair, Scope } from './scope';
import { isStated, scopesOf } from './scopes';
import { slipOf, type Slip } from './slips';

/** What the evidence says of one figure. */
export type Outcome =
  | { readonly kind: 'stated'; readonly fact: Fact; readonly dissent?: Fact }
  | { readonly kind: 'derived'; readonly derivation: Derivation }
  | { readonly kind: 'counted' }
  | { readonly kind: 'wrong'; readonly fact: Fact; readonly certainty: Certainty }
  | { readonly kind: 'misplaced'; readonly fact: Fact; readonly found: Fact; readonly certainty: Certainty }
  | { readonly kind: 'slip'; readonly fact: Fact; readonly slip: Slip; readonly certainty: Certainty }
  | { readonly kind: 'points'; readonly derivation: Derivation; readonly certainty: Certainty }
  | { readonly kind: 'miscalculated'; readonly derivation: Derivation; readonly certainty: Certainty }
  | { readonly kind: 'absent' | 'unclear' };

export type FigureMatch = Outcome & { readonly figure: Quantity };

/** A bound says something about a value only if the two are of a size. */
const BOUND_REACH = 1.6;
/** A wrong figure is seldom further than this from the right one, except by a slip of scale. */
const MAX_SPREAD = { sure: 12, likely: 3 };
/** How much less likely than the best reading an agreeing one may be. A precise figure seldom agrees by chance. */
const SLACK = { round: 0.7, precise: 1.6 };
/** Among numbers this small, a large ratio says nothing. */
const SMALL = 10;
const LIKELY_FACTS = 4;
const SIBLING_REACH = 150;
const SIBLING_FIT = 2;
const PRECISE_DIGITS = 3;
const INCIDENTAL_FIT = 0.3;

/** Each amount of a claim, held against the evidence. */
export const matchesOf = (claim: Claim, tolerance: number): readonly FigureMatch[] => matcherOf(claim)(tolerance);

const matcherOf = perObject((claim: Claim) => {
  let matches: FigureMatch[] | undefined;
  return (tolerance: number) =>
    (matches ??= claim.evidence.sources.length
      ? amountsOf(claim.prose)
          .filter((figure) => isStated(claim, figure))
          .map((figure) => ({ ...new Matcher(claim, figure, tolerance).match(), figure }))
      : []);
});

class Matcher {
  private readonly mention: Mention;
  private readonly scopes: Scope[];
  private readonly relations: Relation[];
  private readonly rate?: Unit;
  private readonly siblings: Quantity[];
  private worked?: Derivation[];

  constructor(
    claim: Claim,
    private readonly figure: Quantity,
    private readonly tolerance: number,
  ) {
    this.mention = anchoredMention(claim, figure);
    this.scopes = scopesOf(claim, this.mention);
    this.rate = rateOf(claim.prose, figure, this.mention.stretch);
    this.siblings = amountsOf(claim.prose).filter(
      (other) => other !== figure && Math.abs(other.start - figure.start) < SIBLING_REACH,
    );
    this.relations = relationsOf(claim.prose, figure, this.mention);
  }

  match(): Outcome {
    const named = this.namedFact();
    const stated = this.stated(named);
    if (stated && stated.kind !== 'misplaced') return stated;
    return (
      this.derived(named ?? stated) ??
      this.converted() ??
      this.counted() ??
      stated ??
      this.pointsForPercent() ??
      this.slip() ??
      this.wrong(named) ??
      this.remotelyDerived() ?? { kind: this.isAim() ? 'unclear' : 'absent' }
    );
  }

  private get derivations(): Derivation[] {
    const { figure, relations, scopes } = this;
    return (this.worked ??= derivationsOf(
      figure,
      relations,
      this.pairs(),
      scopes.flatMap((scope) => scope.groups()),
    ));
  }

  /** Besides those of each scope, the other figures of the sentence with each other and with the likeliest facts. */
  private pairs(): Pair[] {
    const { anchors, earlierAnchors } = this.mention;
    const own = [
      ...this.siblings.map((figure): Operand => ({ ...figure, facts: [] })),
      ...earlierAnchors.map(operandOf),
    ];
    const likely = this.scopes.flatMap(({ candidates }) =>
      candidates.filter(({ fact }) => fact.amount && !fact.label && !anchors.includes(fact)).slice(0, LIKELY_FACTS),
    );
    const others = [...own, ...likely.map(({ fact }) => operandOf(fact))];
    const mixed = own.flatMap((subject) =>
      others
        .filter((other) => other !== subject)
        .map((other): Pair => ({ subject, other, kind: 'other', fit: SIBLING_FIT })),
    );
    return [...this.scopes.flatMap((scope) => scope.pairs()), ...mixed];
  }

  private agreesWith(amount: Amount | undefined, isMeant: boolean): boolean {
    const { figure } = this;
    if (!amount || !says(figure, amount, this.tolerance)) return false;
    return isMeant || !isBound(figure) || spread(convert(amount, figure.unit) ?? 0, figure.value) <= BOUND_REACH;
  }

  /** Facts that the figure could be a mistake for. */
  private readonly admits = (fact: Fact): boolean => {
    const { amount, isLoose, trend } = fact;
    if (!amount || isLoose || this.mention.anchors.includes(fact) || !isSameKind(this.figure, amount)) return false;
    const isUnitMissing = fact.label
      ? !amount.unit && !amount.isRatio && this.hasOwnUnit(fact)
      : !amount.unit !== !this.figure.unit;
    return !isUnitMissing && (this.relations[0] === 'change') === (trend !== undefined);
  };

  /** Whether the table of a fact has other cells in the figure's own unit. */
  private hasOwnUnit(fact: Fact): boolean {
    const dimension = this.figure.unit?.dimension;
    return (
      fact instanceof CellFact &&
      dimension !== undefined &&
      fact.grid.columns.some(({ labels }) => labels[0]?.unit?.dimension === dimension)
    );
  }

  /** The one fact that the words point at, across all sources. */
  private namedFact(): { fact: Fact; certainty: Certainty } | undefined {
    const named = this.scopes.flatMap((scope) => {
      const found = scope.named(this.admits);
      const value = found?.fact.amount && convert(found.fact.amount, this.figure.unit);
      if (!found || value === undefined) return [];
      const isPlausible =
        spread(value, this.figure.value) <= MAX_SPREAD[found.certainty] ||
        (value === found.fact.amount?.value && Math.abs(value - this.figure.value) < SMALL);
      return isPlausible ? { ...found, fit: scope.candidates.find(({ fact }) => fact === found.fact)?.fit ?? 0 } : [];
    });
    const [best, next] = named.sort((a, b) => b.fit - a.fit);
    const isContested =
      best && next && next.fit > best.fit * 0.75 && !(best.fact.amount?.value === next.fact.amount?.value);
    return isContested ? { ...best, certainty: 'likely' } : best;
  }

  private stated(
    named: { fact: Fact; certainty: Certainty } | undefined,
  ): (Outcome & { kind: 'stated' | 'misplaced' }) | undefined {
    const { figure } = this;
    if (named && this.agreesWith(named.fact.amount, true) && !this.slipIn(named.fact))
      return { kind: 'stated', fact: named.fact };
    const isVague = isBound(figure) || figure.numeral.form === 'fraction' || figure.hedge !== undefined;
    let misplaced: (Outcome & { kind: 'misplaced' }) | undefined;
    const found = this.scopes
      .flatMap((scope) =>
        scope.candidates
          .filter(({ fact }) => this.agreesWith(fact.amount, false))
          .map((candidate) => ({ ...candidate, scope })),
      )
      .sort((a, b) => b.fit - a.fit);
    for (const { fact, fit, scope } of found) {
      const isOtherKind = fact.amount !== undefined && !isSameKind(figure, fact.amount);
      const isLevelForChange =
        this.relations[0] === 'change' && !fact.trend && (isVague || fit < INCIDENTAL_FIT || fact.label !== '');
      const isIncidental = (fit < INCIDENTAL_FIT || isOtherKind || isVague) && named?.certainty === 'sure';
      if (this.slipIn(fact) || ((isOtherKind || isLevelForChange) && this.derivations[0]?.certainty)) continue;
      const rival = scope.rival(fact, (other) => this.admits(other) && !this.agreesWith(other.amount, true));
      if (rival) misplaced ??= { kind: 'misplaced', ...rival, found: fact };
      else if (!isIncidental && !(misplaced?.found.source === fact.source && fit < INCIDENTAL_FIT + 1 && fact.label)) {
        const disagrees = named?.certainty === 'sure' && named.fact.source !== fact.source && fit >= 1;
        return { kind: 'stated', fact, dissent: disagrees ? named.fact : undefined };
      }
    }
    return misplaced;
  }

  private derived(rival: { certainty: Certainty } | undefined): Outcome | undefined {
    const { figure, relations, derivations } = this;
    const isPrecise = significantDigits(figure) >= PRECISE_DIGITS && !isBound(figure);
    const isCued = relations[0] !== 'level' || figure.unit?.dimension === 'multiple';
    // Where the words point at one value, only a total or a very exact result can speak against that.
    const isOpen = ({ operation, isAskedFor }: Derivation) =>
      isAskedFor ||
      !rival ||
      operation === 'sum' ||
      (isPrecise ? operation !== 'median' : isCued || rival.certainty !== 'sure');
    const floor = (derivations[0]?.fit ?? 0) - (isPrecise ? SLACK.precise : SLACK.round);
    const derivation = derivations.find(
      (each, rank) => each.fit >= floor && isOpen(each) && this.agreesWith(each.amount, rank === 0 && each.isAskedFor),
    );
    return derivation && { kind: 'derived', derivation };
  }

  /** £640 a month is £7,680 a year. */
  private converted(): Outcome | undefined {
    const { rate } = this;
    const isSame = ({ amount, rate: stated }: Fact) =>
      amount &&
      rate &&
      stated?.dimension === rate.dimension &&
      this.agreesWith({ ...amount, value: (amount.value * rate.factor) / stated.factor }, false);
    const fact =
      rate &&
      this.scopes.flatMap(({ candidates }) => candidates).find((each) => isSame(each.fact) && !this.slipIn(each.fact))
        ?.fact;
    return fact && { kind: 'stated', fact };
  }

  private counted(): Outcome | undefined {
    const { figure } = this;
    const isCount = (!figure.unit || figure.unit.dimension === 'time') && !figure.hedge;
    return isCount && this.scopes.some((scope) => scope.counts().includes(figure.value))
      ? { kind: 'counted' }
      : undefined;
  }

  /** "From 50% to 62%, a rise of 12%", and the other way round. */
  private pointsForPercent(): Outcome | undefined {
    const { figure, relations } = this;
    const dimension = figure.unit?.dimension;
    if (relations[0] !== 'change' || !figure.unit || (dimension !== 'percent' && dimension !== 'points'))
      return undefined;
    const mistaken = { ...figure, unit: { ...figure.unit, dimension: dimension === 'percent' ? 'points' : 'percent' } };
    const pairs = this.pairs().filter(({ subject, other }) => isPercent(subject) && isPercent(other));
    const derivations = derivationsOf(mistaken, relations, pairs, []);
    const floor = (derivations[0]?.fit ?? 0) - SLACK.round;
    const derivation = derivations.find(
      ({ amount, fit, operation }) => fit >= floor && operation !== 'share' && says(mistaken, amount, this.tolerance),
    );
    return derivation && { kind: 'points', derivation, certainty: derivation.certainty ?? 'likely' };
  }

  private slipIn(fact: Fact): Slip | undefined {
    return slipOf(this.figure, this.rate, fact);
  }

  private slip(): Outcome | undefined {
    const isDistinctive = significantDigits(this.figure) >= 2;
    for (const scope of this.scopes) {
      const amounts = scope.candidates.filter(({ fact }) => fact.amount && !this.mention.anchors.includes(fact));
      const best = amounts[0]?.fit ?? 0;
      for (const { fact, fit } of amounts) {
        const slip = fit >= Math.max(INCIDENTAL_FIT, best - (isDistinctive ? 0.6 : 0.15)) && this.slipIn(fact);
        if (slip)
          return { kind: 'slip', fact, slip, certainty: fit >= 0.6 && (isDistinctive || fit >= 1) ? 'sure' : 'likely' };
      }
    }
    return undefined;
  }

  private wrong(named: { fact: Fact; certainty: Certainty } | undefined): Outcome | undefined {
    const distance = (amount: Amount | undefined) =>
      spread((amount && convert(amount, this.figure.unit)) ?? Infinity, this.figure.value);
    const [best] = this.derivations;
    const asked = this.derivations.filter(({ certainty, fit }) => certainty && best && fit > best.fit - 0.3);
    const derivation = asked
      .filter(({ fit }) => fit > (asked[0]?.fit ?? 0) - 0.1)
      .sort((a, b) => distance(a.amount) - distance(b.amount))[0];
    const isPlausible = derivation?.certainty && distance(derivation.amount) <= MAX_SPREAD[derivation.certainty] / 2;
    if (derivation?.certainty && isPlausible && (!named || distance(derivation.amount) < distance(named.fact.amount))) {
      const isAlone = asked.every(
        ({ amount, fit }) => fit < derivation.fit - 0.1 || amount.value === derivation.amount.value,
      );
      return { kind: 'miscalculated', derivation, certainty: isAlone ? derivation.certainty : 'likely' };
    }
    return named && { kind: 'wrong', ...named };
  }

  /** What the author sets for next year need not be in the sources. */
  private isAim(): boolean {
    return (this.mention.subject.get(LATER) ?? 0) >= NEARNESS.inherited;
  }

  /** Among hundreds of calculations one agrees with a round figure by chance, which proves nothing either way. */
  private remotelyDerived(): Outcome | undefined {
    const derivation = this.derivations.find(({ amount }) => this.agreesWith(amount, false));
    if (!derivation) return undefined;
    return significantDigits(this.figure) >= PRECISE_DIGITS && !this.figure.hedge
      ? { kind: 'derived', derivation }
      : { kind: 'unclear' };
  }
}
