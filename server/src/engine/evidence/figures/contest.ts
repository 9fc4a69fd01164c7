import type { Label } from '../../text/figures/labels';
import { figureShowing, tagsAfter, tagsBefore } from '../../text/figures/neighbours';
import { isDegree, rankingsOf, type Ranking } from '../../text/figures/rankings';
import { isAboutRate, isAboutRatio } from '../../text/figures/rates';
import { NEARNESS } from '../../text/figures/surroundings';
import { tagsOf } from '../../text/figures/tags';
import { isLaterEvent, trendsOf, type Trend } from '../../text/figures/trends';
import { momentsOf } from '../../text/moments';
import type { Prose } from '../../text/prose';
import { contains, gap, overlaps } from '../../text/span';
import { isCurrency } from '../../text/units';
import { isOneAmongRecords } from '../records/reserved';
import { directionFor, isAbout, isPlainAmount, isTagOf } from './aboutness';
import type { Line, Naming } from './axis';
import { CellFact } from './cell-fact';
import { says } from './facts';
import { wordFit } from './naming';
import { growthDirection, placingOf, type Direction, type RankMatch, type Standing } from './standings';
import type { TableScope } from './table-scope';

const MAX_MEASURES = 12;
const MAX_SUBJECTS = 4;
const GROWTH_REACH = 12;
/** A name that stands further off than this may belong to the clause before. */
const BESIDE = 0.76;

export const CLOSE_FIT = 0.2;

export const SIDES = ['row', 'column'] as const;

const namedAt = ({ words, period, nearest }: Naming) => Math.min(nearest, Math.max(words, period));

/** The ways to read a ranking as a contest between the rows of a table, or between its columns. */
export class Contest {
  private readonly contenders: readonly Naming[];
  private readonly measures: readonly Naming[];
  /** Set in "grew fastest" and "the largest fall". */
  private readonly growth?: Trend;

  constructor(
    private readonly prose: Prose,
    private readonly cue: Ranking,
    private readonly scope: TableScope,
    private readonly side: (typeof SIDES)[number],
  ) {
    const columns = scope.measures;
    this.contenders = (side === 'row' ? scope.rows : columns).filter(({ line }) => !line.isTotal);
    const measures = side === 'row' ? columns : scope.rows;
    // With nothing else named, what is ranked is the total.
    const total = measures.every(({ words }) => words < NEARNESS.inSentence)
      ? measures.slice(0, 1).filter(({ line }) => line.isTotal && line.labels.every(({ words }) => words.length < 2))
      : [];
    this.measures = total.length ? total : measures.slice(0, MAX_MEASURES);
    this.growth = trendsOf(prose).find(
      (trend) =>
        gap(trend, cue) <= GROWTH_REACH && !isLaterEvent(prose, trend) && overlaps(trend, scope.mention.stretch),
    )?.value;
  }

  readings(): RankMatch[] {
    const { scope, side } = this;
    const { stretch, anchors } = scope.mention;
    // In a table with a column of "leads" or 最高温度, those words rank nothing.
    const cueTags = tagsOf(this.prose).filter((tag) => contains(this.cue, tag));
    const isLabel = (label: Label) =>
      cueTags.length > 0 && cueTags.every((tag) => label.words.some(({ key }) => key === tag.key));
    if (scope.measures.some(({ line }) => line.labels.some(isLabel)) && !this.isAmongOthers()) return [];
    // A figure beside the cue that no cell states is a measure of the writer's own, such as an amount for each person.
    if (
      stretch.amount &&
      !this.growth &&
      stretch.amount.start < this.cue.start &&
      !anchors.some(({ amount }) => amount && stretch.amount && says(stretch.amount, amount, 0))
    )
      return [];
    const named = this.contenders.filter(
      (each) => namedAt(each) >= NEARNESS.heading || scope.isAnchored(each.line, side),
    );
    const subjects = named.filter(({ fit }) => fit > (named[0]?.fit ?? 0) - CLOSE_FIT / 2).slice(0, MAX_SUBJECTS);
    return subjects.flatMap((subject) => this.measures.flatMap((measure) => this.read(subject, measure)));
  }

  private read(subject: Naming, measure: Naming): RankMatch[] {
    const { cue, scope, growth } = this;
    const own = this.factAt(subject.line, measure.line);
    if (own && isOneAmongRecords(own, this.prose)) return [];
    const shown = this.shownBy(subject.line);
    const isOnlyMeasure = this.measures.every(({ line }) => line.name === measure.line.name);
    if (!own || (shown ? own !== shown : !this.isAbout(subject, own, isOnlyMeasure || measure.nearest >= BESIDE)))
      return [];

    // A plain placing is the table's own, if it has one.
    const isPlacing =
      cue.extreme === 'better' && own.is('rank') && this.measures.every(({ words }) => words < NEARNESS.leading);
    const isAnchored = scope.isAnchored(measure.line, this.side === 'row' ? 'column' : 'row');
    const isNamed = isPlacing || isOnlyMeasure || isAnchored || measure.words >= NEARNESS.inSentence;
    const certainty = isNamed && namedAt(subject) >= NEARNESS.trailing && !this.isRatioOf(own) ? 'sure' : 'likely';
    const fit = subject.fit + measure.fit + scope.tableFit + (growth && own.trend ? CLOSE_FIT : 0) + Number(isPlacing);
    const isLike = (line: Line) =>
      this.factAt(line, measure.line)?.amount?.unit?.dimension === own.amount?.unit?.dimension;

    return this.fieldsOf(subject.line, this.isOverTime(subject, measure)).flatMap((field) => {
      const all = field.filter(isLike).map((line) => this.standingsOf(line, measure.line));
      return this.standingsOf(subject.line, measure.line).flatMap((standing, way) =>
        this.directionsFor(own, isNamed).flatMap((direction) => {
          const placing = placingOf(
            standing,
            all.flatMap((ways) => ways[way] ?? []),
            direction,
            cue.place,
          );
          return placing ? { ...placing, cue, certainty, fit } : [];
        }),
      );
    });
  }

  /** Both, where it cannot be told whether "best" means most or least. */
  private directionsFor(own: CellFact, isMeasureNamed: boolean): Direction[] {
    const { cue, growth } = this;
    if (growth) return [growthDirection(cue, growth === 'flat' ? growth : (directionFor(growth, own) ?? growth))];
    const isPlacingByCount = cue.place > 1 && cue.extreme === 'better' && !own.amount?.unit;
    const direction = directionFor(cue.extreme, own) ?? (isPlacingByCount ? 'up' : undefined);
    return direction && (isMeasureNamed || cue.extreme === direction) ? [direction] : ['up', 'down'];
  }

  /** Something is ranked over time where its period is named, or it is the only thing there is. */
  private isOverTime(subject: Naming, measure: Naming): boolean {
    const { prose, scope } = this;
    if (scope.rowAxis.byName.size <= 1) return true;
    // In "In July, Leeds was busiest" July only sets the time.
    const row = this.side === 'row' ? subject : measure;
    const opensWithPeriod = tagsOf(prose).every(({ start }) => start >= (momentsOf(prose)[0]?.start ?? Infinity));
    const isFrame = opensWithPeriod && row.words >= NEARNESS.leading && !row.line.isTotal && !this.areRowsMeasures;
    return subject.period >= NEARNESS.inSentence && !isFrame;
  }

  private get areRowsMeasures(): boolean {
    return this.scope.grid.keys.every(({ labels: [header] }) => !header?.text || header.is('measures'));
  }

  /** "最高温度最高" uses the word twice: once as a name, once to rank. */
  private isAmongOthers(): boolean {
    return rankingsOf(this.prose).some(({ start, extreme }) => start < this.cue.start && extreme === this.cue.extreme);
  }

  /** The cell quoted right after the cue, as in "the slowest, at 39 days", shows what is ranked. */
  private shownBy(subject: Line): CellFact | undefined {
    const { prose, cue, scope, growth } = this;
    const figure = figureShowing(prose, cue);
    const fact = scope.mention.anchors.find(({ amount }) => figure && amount && says(figure, amount, 0));
    const isOwn = (cell: unknown): cell is CellFact => cell instanceof CellFact && cell[this.side] === subject;
    // In "the largest item, 80 m² for ¥16,000" either figure may be what is ranked.
    const isOneOfSeveral = scope.mention.anchors.some((other) => other !== fact && isOwn(other));
    return !growth && isOwn(fact) && !isOneOfSeveral && !this.isRatioOf(fact) ? fact : undefined;
  }

  /** Whether the words around the cue fit this cell, and do not rank something that the table lacks. */
  private isAbout(subject: Naming, own: CellFact, isMeasureNamed: boolean): boolean {
    const {
      prose,
      cue,
      scope: { grid, mention },
    } = this;
    if (namedAt(subject) < BESIDE && !isAbout(tagsBefore(prose, cue, mention.stretch), own)) return false;

    const kinds = [...grid.keys.flatMap(({ labels }) => labels), ...subject.line.labels];
    const words = tagsAfter(prose, cue, mention.stretch);
    const object = words.filter((tag) => !kinds.some((kind) => isTagOf(tag, kind)));
    // What follows "the best" is the measure, not the contender.
    if (this.side === 'column' && own.column.labels.some((label) => object.some((tag) => isTagOf(tag, label))))
      return false;
    const namesOther = this.measures.some(({ line }) =>
      line.labels.some((label) => object.some((tag) => isTagOf(tag, label))),
    );
    if (namesOther)
      return [...own.column.labels, ...own.row.labels].some((label) => object.some((tag) => isTagOf(tag, label)));
    return (
      isMeasureNamed ||
      this.growth !== undefined ||
      (object.length * 2 <= words.length && !(object[0]?.start === cue.end + 1 && isDegree(prose, cue)))
    );
  }

  /** "The highest rate of claims" ranks by a ratio that the table does not hold. */
  private isRatioOf(fact: CellFact): boolean {
    return !this.growth && isAboutRatio(this.prose, this.scope.mention.stretch) && isPlainAmount(fact);
  }

  private factAt(contender: Line, measure: Line): CellFact | undefined {
    const { grid } = this.scope;
    return this.side === 'row' ? grid.amountAt(contender, measure) : grid.amountAt(measure, contender);
  }

  /** One for each way to rank: growth may be meant as a share or as an amount. */
  private standingsOf(line: Line, measure: Line): Standing[] {
    const fact = this.factAt(line, measure);
    if (!fact?.amount) return [];
    const plain = { fact, value: fact.amount.value };
    if (this.isRatioOf(fact))
      return isAboutRate(this.prose, this.scope.mention.stretch) ? [] : this.ratioOf(plain, line, measure);
    // "Strongest" may mean the count, or the share that it makes.
    const isJudged =
      (this.cue.extreme === 'better' || this.cue.extreme === 'worse') && isPlainAmount(fact) && !fact.amount.unit;
    if (!this.growth || fact.trend) return isJudged ? [plain, ...this.ratioOf(plain, line, measure)] : [plain];
    const { grid, rowAxis } = this.scope;
    const [earlierMeasure, earlierLine] =
      this.side === 'row'
        ? [grid.columnAxis.before(measure), rowAxis.before(line)]
        : [rowAxis.before(measure), grid.columnAxis.before(line)];
    const since = earlierMeasure ? this.factAt(line, earlierMeasure) : earlierLine && this.factAt(earlierLine, measure);
    if (!since?.amount) return [];
    const change = fact.amount.value - since.amount.value;
    const isSpeed = this.cue.extreme === 'faster' || this.cue.extreme === 'slower';
    return [change / Math.abs(since.amount.value), ...(isSpeed ? [] : [change])].map((value) => ({
      fact,
      since,
      value,
    }));
  }

  /** The whole is the first count beside it that is larger. */
  private ratioOf({ fact, value }: Standing, line: Line, measure: Line): Standing[] {
    const [whole] = this.measures
      .flatMap((other) => (other.line.name === measure.name ? [] : (this.factAt(line, other.line) ?? [])))
      .filter(
        (other) => other.amount && isPlainAmount(other) && !isCurrency(other.amount.unit) && other.amount.value > value,
      )
      .sort((a, b) => a.column.index - b.column.index || a.row.index - b.row.index);
    return whole?.amount ? [{ fact, whole, value: value / whole.amount.value }] : [];
  }

  /** The groups that a line may be ranked in: like things at one time, one thing over time, or those that share a named key. */
  private fieldsOf(subject: Line, isOverTime: boolean): Line[][] {
    const lines = this.side === 'row' ? this.scope.rowAxis.body : this.contenders.map(({ line }) => line);
    const overTime = isOverTime ? lines.filter(({ name }) => name === subject.name) : [];
    const sameYear = overTime.filter(({ when }) => when?.year === subject.when?.year);
    const isOneEach = this.side === 'row' && new Set(lines.map(({ name }) => name)).size === lines.length;
    const unitOf = ({ labels }: Line) => labels[0]?.unit?.dimension;
    const peers = lines.filter(
      (line) => (isOneEach || line.order === subject.order) && unitOf(line) === unitOf(subject),
    );
    const { subject: weights } = this.scope.mention;
    const sharingKey = subject.labels.flatMap((label, key) =>
      subject.labels.length > 1 && wordFit(label, weights) >= NEARNESS.inSentence
        ? [peers.filter(({ labels }) => labels[key] === label)]
        : [],
    );
    // Columns are different measures, which do not compete, unless the rows are.
    const areMeasures = this.side === 'column' && !this.areRowsMeasures;
    const narrower = sharingKey.filter(({ length }) => length > 1);
    return [...(narrower.length ? narrower : areMeasures ? [] : [peers]), overTime, sameYear].filter(
      ({ length }) => length > 1,
    );
  }
}
