import { isBound } from '../../text/agreement';
import { figuresOf, isDeterminer, isSmallCount } from '../../text/figures/amounts';
import { countedBy, isDenied } from '../../text/figures/neighbours';
import { isAboutRatio, rateOf, type Relation } from '../../text/figures/rates';
import { labelOf } from '../../text/figures/cells';
import { relationsOf } from '../../text/figures/relations';
import { NEARNESS, surroundingsOf } from '../../text/figures/surroundings';
import { LATER, type Tag } from '../../text/figures/tags';
import { HAN_CHARACTER } from '../../text/language';
import type { Quantity } from '../../text/quantity';
import { gap } from '../../text/span';
import { isCurrency, type Unit } from '../../text/units';
import type { Claim } from '../claims';
import { anchoredMention, followsUnknownLevel } from './anchors';
import { CellFact } from './cell-fact';
import { derivationsOf, type Derivation } from './derivations';
import { convert, isSameKind, operandOf, says, spread, type Amount, type Fact, type Operand } from './facts';
import type { Mention } from './mentions';
import type { Candidate, Pair, Scope } from './scope';
import { scopesOf } from './scopes';
import { slipOf, type Slip } from './slips';

/** A bound says something about a value that the words do not name only if the two are of a size. */
const BOUND_REACH = 1.6;
const SIBLING_REACH = 150;
/** More than this are a list of numbers, in which some pair gives any figure. */
const MOST_SIBLINGS = 20;
const SMALL_OPERAND = 12;
const LIKELY_FACTS = 4;
/** What a calculation loses when one operand is not in the sentence. */
const OUTSIDE_OPERAND = 0.35;
/** A number in running text with this much fit is about the same matter as the figure. */
const AT_HAND = 0.15;
const MANY_OPERANDS = 4;

/** One figure of a claim, and all that the evidence offers to compare it with. */
export class Inquiry {
  readonly mention: Mention;
  readonly scopes: readonly Scope[];
  /** Of all scopes, best first. */
  readonly candidates: readonly (Candidate & { readonly scope: Scope })[];
  readonly relations: readonly Relation[];
  readonly isSmallCount: boolean;
  readonly rate?: Unit;
  private readonly counted: readonly string[];
  private paired?: Pair[];
  private worked?: Derivation[];

  constructor(
    private readonly claim: Claim,
    readonly figure: Quantity,
    private readonly tolerance: number,
  ) {
    this.mention = anchoredMention(claim, figure);
    this.scopes = scopesOf(claim, this.mention);
    this.candidates = this.scopes
      .flatMap((scope) => scope.candidates.map(({ fact, fit }) => ({ fact, fit, scope })))
      .sort((a, b) => b.fit - a.fit);
    this.rate = rateOf(claim.prose, figure, this.mention.stretch);
    const isUnderChange = claim.isCell && claim.before.some((header) => labelOf(header).is('change'));
    this.relations = isUnderChange ? ['change'] : relationsOf(claim.prose, figure, this.mention);
    this.counted = countedBy(claim.prose, figure, this.mention.stretch);
    this.isSmallCount = isSmallCount(figure);
  }

  get isChange(): boolean {
    return this.relations[0] === 'change';
  }

  /** "The refund rate halved" is not about the number of refunds. */
  get isAboutRatio(): boolean {
    return isAboutRatio(this.claim.prose, this.mention.stretch);
  }

  /** In English only: Chinese says "those three" and "three" alike. */
  get isDeterminer(): boolean {
    return (
      isDeterminer(this.claim.prose, this.figure) && !this.figure.unit && !HAN_CHARACTER.test(this.claim.prose.text)
    );
  }

  get isOfUnknownLevel(): boolean {
    return this.isChange && followsUnknownLevel(this.claim, this.figure);
  }

  get topFit(): number {
    return this.candidates[0]?.fit ?? 0;
  }

  get derivations(): readonly Derivation[] {
    const groups = () => this.scopes.flatMap((scope) => scope.groups());
    const dimension = this.figure.unit?.dimension;
    // Where the evidence has the figure's unit, numbers without one are something else.
    const needsUnit = () =>
      dimension !== undefined && this.candidates.some(({ fact }) => fact.amount?.unit?.dimension === dimension);
    if (this.worked) return this.worked;
    const all = derivationsOf(this.figure, this.relations, this.pairs, groups());
    if (!dimension && this.counted.length) return (this.worked = all.filter(({ amount }) => !isCurrency(amount.unit)));
    return (this.worked = needsUnit() ? all.filter(({ amount }) => amount.unit ?? amount.isRatio) : all);
  }

  /** Besides those of each scope: the other figures of the sentence, with each other and with the likeliest facts. */
  get pairs(): readonly Pair[] {
    if (this.paired) return this.paired;
    const { prose } = this.claim;
    const { anchors, earlierAnchors } = this.mention;
    const near = figuresOf(prose).filter(
      (other) => other.start !== this.figure.start && gap(other, this.figure) < SIBLING_REACH,
    );
    const siblings = (near.length > MOST_SIBLINGS ? [] : near).map((figure): Operand => ({ ...figure, facts: [] }));
    const baselines = this.mention.baselineAnchors.length
      ? figuresOf(prose)
          .filter((each) => surroundingsOf(prose, each).isBaseline)
          .map(({ value }) => value)
      : [];
    const loose = this.candidates.filter(({ fact }) => fact.amount && !anchors.includes(fact) && isUnpaired(fact));
    const outside = [...earlierAnchors, ...loose.slice(0, LIKELY_FACTS).map(({ fact }) => fact)].map(operandOf);
    const pair = (subject: Operand, other: Operand, loss: number): Pair => {
      const isRound = [subject, other].some(({ value, unit }) => !unit && value <= SMALL_OPERAND);
      return {
        subject,
        other,
        kind: 'other',
        isBackwards: baselines.includes(subject.value),
        fit: this.topFit - loss - (isRound ? OUTSIDE_OPERAND : 0),
      };
    };
    const mixed = siblings.flatMap((own) => [
      ...siblings.filter((other) => other !== own).map((other) => pair(own, other, 0)),
      ...outside.flatMap((other) => [pair(own, other, OUTSIDE_OPERAND), pair(other, own, OUTSIDE_OPERAND)]),
    ]);
    return (this.paired = [...this.scopes.flatMap((scope) => scope.pairs()), ...mixed]);
  }

  /** `isMeant`: the words name the amount, so a bound need not lie near it. */
  agreesWith(amount: Amount | undefined, isMeant: boolean, figure = this.figure): boolean {
    if (!amount || !says(figure, amount, this.tolerance)) return false;
    const value = convert(amount, figure.unit) ?? 0;
    if (this.isSmallCount && !figure.hedge) return Math.abs(value) === figure.value;
    return isMeant || !isBound(figure) || spread(value, figure.value) <= BOUND_REACH;
  }

  /** Whether the figure could be a mistake for this fact. */
  readonly admits = (fact: Fact): boolean => {
    const { amount, isLoose, trend } = fact;
    if (!amount || isLoose || this.mention.anchors.includes(fact) || !isSameKind(this.figure, amount)) return false;
    if (this.rate && !fact.rate && fact instanceof CellFact && !fact.isRelative) return false;
    if (this.figure.unit && !amount.unit && this.figure.numeral.form === 'words' && !amount.isRatio) return false;
    if (this.rate && fact.rate && this.rate.factor !== fact.rate.factor) return false;
    // "70 people" is no amount of money.
    if (!this.figure.unit && amount.unit && this.counted.length) return false;
    if (fact instanceof CellFact && this.isSmallCount && !this.countsWhatIsIn(fact)) return false;
    if (!amount.unit && fact.counted && this.counted.length && !fact.counted.some((key) => this.counted.includes(key)))
      return false;
    const isUnitMissing =
      fact instanceof CellFact
        ? !amount.unit && !amount.isRatio && this.hasOwnUnit(fact)
        : !amount.unit !== !this.figure.unit;
    return !isUnitMissing && (this.isChange ? trend !== undefined : trend === undefined || fact instanceof CellFact);
  };

  slipIn(fact: Fact): Slip | undefined {
    return slipOf(this.figure, this.rate, fact);
  }

  /** "The four depots". */
  isCount(): boolean {
    const { unit, hedge, value } = this.figure;
    return !hedge && this.scopes.some((scope) => scope.counts(unit).includes(value));
  }

  /** The prompt or an earlier turn has it. */
  isGiven(): boolean {
    const { numeral, value } = this.figure;
    const hits = this.claim.given.search([String(numeral.value)], LIKELY_FACTS);
    return hits.some(({ passage }) => figuresOf(passage.prose).some((given) => given.value === value));
  }

  /** £640 a month is £7,680 a year. */
  atOtherRate(): Fact | undefined {
    const { rate } = this;
    const isSame = ({ amount, rate: stated }: Fact) =>
      amount &&
      rate &&
      stated?.dimension === rate.dimension &&
      stated.factor !== rate.factor &&
      this.agreesWith({ ...amount, value: (amount.value * rate.factor) / stated.factor }, false);
    return rate && this.candidates.find(({ fact }) => isSame(fact) && !this.slipIn(fact))?.fact;
  }

  /** Whether finding no trace of the figure proves little: it is an aim, or may follow from the many figures at hand. */
  mayBeElsewhere(): boolean {
    const {
      figure,
      claim: { prose, before },
    } = this;
    if ((this.mention.subject.get(LATER) ?? 0) >= NEARNESS.inherited || isDenied(prose, figure)) return true;
    const operands = this.candidates.filter(
      ({ fact, fit }) => fact.amount && (fact instanceof CellFact || fit >= AT_HAND),
    );
    const isLike = ({ start, unit }: Quantity) =>
      start !== figure.start && unit !== undefined && unit.dimension === figure.unit?.dimension;
    const isInWorking = [prose, ...before.slice(0, 1)].some((sentence) => figuresOf(sentence).some(isLike));
    const mayBeDuration =
      figure.unit?.dimension === 'time' && this.candidates.filter(({ fact }) => fact.date).length > 1;
    return isInWorking || mayBeDuration || operands.length >= (this.relations[0] === 'level' ? MANY_OPERANDS : 2);
  }

  private countsWhatIsIn({ labels }: CellFact): boolean {
    const isCounted = ({ key, concept = key }: Tag) => this.counted.includes(key) || this.counted.includes(concept);
    return HAN_CHARACTER.test(this.counted[0] ?? '') || labels.some(({ words }) => words.some(isCounted));
  }

  /** Whether the table of a fact has other cells in the figure's own unit. */
  private hasOwnUnit({ grid }: CellFact): boolean {
    const dimension = this.figure.unit?.dimension;
    return (
      dimension !== undefined && grid.columnAxis.lines.some(({ labels }) => labels[0]?.unit?.dimension === dimension)
    );
  }
}

/** Cells of a real table are paired by their table; these facts have no such neighbours. */
const isUnpaired = (fact: Fact) => !(fact instanceof CellFact) || fact.grid.table.rows.length === 1;
