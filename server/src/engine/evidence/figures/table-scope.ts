import { NEARNESS } from '../../text/figures/surroundings';
import { ACTUAL, CURRENT, EARLIER, LATER, periodKeys } from '../../text/figures/tags';
import { perObject } from '../../text/prose';
import type { Unit } from '../../text/units';
import type { Axis, Line, Naming } from './axis';
import { CellFact } from './cell-fact';
import type { Fact } from './facts';
import type { Grid } from './grid';
import type { Mention } from './mentions';
import { DOMINANCE, dominanceOf, SURELY_NAMED, wordFit } from './naming';
import type { Candidate, Certainty, Group, Named, Pair, Scope } from './scope';
import { groupsIn, pairsIn } from './table-regions';

export type Side = 'row' | 'column';

/** Larger tables are entered only through the rows that retrieval found. */
const MAX_SCANNED_ROWS = 1000;
/** Further lines are named too poorly to matter, unless retrieval found them. */
const MOST = { rows: 12, unnamedRows: 24, columns: 40, fields: 300 };
const NAMED = 0.2;
const CAPTION_SHARE = 0.3;
const ANCHOR_BONUS = { sentence: 0.3, earlier: 0.15, baseline: 0.1 };
/** With no period named, a text means the latest; with no row named, the total. */
const DEFAULT_BONUS = 0.12;
const MARGIN = 0.1;
const SHORT_SERIES = 4;
const FIT_DESPITE_HANDICAP = 1.2;
const UNIT_FIT = 0.45;
const OUTSHONE = 0.6;

interface CellCandidate extends Candidate {
  readonly fact: CellFact;
  readonly row: Naming;
  readonly column: Naming;
}

export class TableScope implements Scope {
  readonly rowAxis: Axis;
  /** Whether `rowAxis` has every row of the table. */
  readonly isWhole: boolean;
  /** Best first. */
  readonly rows: readonly Naming[];
  readonly columns: readonly Naming[];
  /** The columns that hold amounts. */
  readonly measures: readonly Naming[];
  /** What the table as a whole adds to the fit of each cell. */
  readonly tableFit: number;
  private ranked?: CellCandidate[];

  constructor(
    readonly grid: Grid,
    readonly mention: Mention,
    private readonly retrievedRows: readonly number[],
    private readonly handicap: number,
  ) {
    const { length } = grid.table.rows;
    this.isWhole = length <= MAX_SCANNED_ROWS;
    this.rowAxis = this.isWhole ? grid.rowAxis : grid.axisOver(retrievedRows);
    this.rows = this.rank(this.rowAxis, 'row');
    this.columns = this.rank(grid.columnAxis, 'column').slice(0, length > 1 ? MOST.columns : MOST.fields);
    this.measures = this.columns.filter(({ line }) => grid.measures.has(line));
    this.tableFit = CAPTION_SHARE * wordFit(grid.caption, mention.subject) - handicap;
  }

  get candidates(): readonly CellCandidate[] {
    if (this.ranked) return this.ranked;
    const ranked: CellCandidate[] = [];
    this.rows.forEach((row, rank) => {
      if (rank >= MOST.rows && !this.retrievedRows.includes(row.line.index)) return;
      for (const column of this.columns) {
        const fit = row.fit + column.fit + this.tableFit;
        for (const fact of this.grid.factsAt(row.line, column.line)) ranked.push({ fact, fit, row, column });
      }
    });
    return (this.ranked = ranked.sort((a, b) => b.fit - a.fit));
  }

  named(admits: (fact: Fact) => boolean): Named | undefined {
    const best = this.candidates.find(({ fact }) => admits(fact));
    if (!best || this.hasEqual(best, MARGIN, admits)) return undefined;
    const isOnlyMeasure = !this.candidates.some(
      ({ fact, row, column }) => row === best.row && column.line.name !== best.column.line.name && admits(fact),
    );
    const certainty = this.certaintyOf(best.row, best.column, isOnlyMeasure);
    return certainty && { fact: best.fact, fit: best.fit, certainty };
  }

  /** Whether the mention names a row and a column, or leaves no choice of them. Without a row, several are meant. */
  certaintyOf(row: Naming | undefined, column: Naming, isOnlyMeasure: boolean): Certainty | undefined {
    if (this.handicap > 0 && (row?.fit ?? 0) + column.fit + this.tableFit < FIT_DESPITE_HANDICAP) return undefined;
    const isRowGiven = !row || this.rowAxis.byName.size <= 1;
    const isKnown = ({ words, line }: Naming, side: Side) => words >= NAMED || this.anchorBonus(line, side) > 0;
    if (!(isRowGiven || row.line.isTotal || isKnown(row, 'row')) || !(isOnlyMeasure || isKnown(column, 'column')))
      return undefined;
    if (this.namesAbsentPeriod(row, column) || (row && this.isOneOfMany(row))) return undefined;
    const isNear = ({ words, line }: Naming, side: Side) => words >= NEARNESS.inSentence || this.isAnchored(line, side);
    const [isRowNear, isColumnNear] = [row !== undefined && isNear(row, 'row'), isNear(column, 'column')];
    if ((isRowGiven || isRowNear) && (isOnlyMeasure || isColumnNear) && (isRowNear || isColumnNear)) return 'sure';
    return (row?.fit ?? 0) + column.fit + this.tableFit > NAMED + DEFAULT_BONUS ? 'likely' : undefined;
  }

  rival(found: Fact, admits: (fact: Fact) => boolean): Named | undefined {
    const placed = this.candidates.find(({ fact }) => fact === found);
    if (!placed) return undefined;
    const isRival = (fact: Fact) =>
      fact instanceof CellFact &&
      (fact.row === placed.row.line) !== (fact.column === placed.column.line) &&
      admits(fact);
    const best = this.candidates.find(({ fact, fit }) => fit > placed.fit && isRival(fact));
    if (!best || (this.handicap > 0 && best.fit < FIT_DESPITE_HANDICAP) || this.hasEqual(best, MARGIN / 2, isRival))
      return undefined;
    const side = best.row === placed.row ? 'column' : 'row';
    const [named, actual] = [best[side], placed[side]];
    // Another measure must be named beside the figure: an earlier verb may be about something else.
    if (
      side === 'column' &&
      named.line.name !== actual.line.name &&
      named.nearest <= NEARNESS.inherited &&
      !named.line.labels.some(({ words }) => words.some(({ concept }) => concept === ACTUAL)) &&
      this.grid.keys.every(({ labels }) => !labels[0]?.is('measures'))
    )
      return undefined;
    const certainty =
      dominanceOf(named.line, actual.line, this.mention) ??
      (this.isLeftBehind(actual, named, side) ? 'likely' : undefined);
    return certainty && { fact: best.fact, fit: best.fit, certainty };
  }

  namesPeriodOf(fact: Fact): boolean {
    const placed = this.candidates.find((candidate) => candidate.fact === fact);
    return (
      placed !== undefined &&
      [placed.row, placed.column].every(({ line, period }) => line.order === undefined || period >= NEARNESS.inherited)
    );
  }

  pairs(): Pair[] {
    return pairsIn(this);
  }

  groups(): Group[] {
    return groupsIn(this);
  }

  counts(unit: Unit | undefined): number[] {
    const { rowAxis, grid } = this;
    const periods = [rowAxis.orders.length, grid.columnAxis.orders.length];
    if (unit) return unit.dimension === 'time' ? periods : [];
    const named = this.rows.filter(({ words, line }) => words >= NAMED && !line.isTotal).length;
    const perKey = distinctLabelsOf(rowAxis);
    return [
      this.isWhole ? rowAxis.body.length : grid.table.rows.length,
      named,
      grid.measures.size,
      ...periods,
      ...perKey,
    ];
  }

  /** Whether another figure of the sentence lies on this line. */
  isAnchored(line: Line, side: Side): boolean {
    return liesOn(this.mention.anchors, line, side);
  }

  /** Whether another admitted cell, with another value, fits about as well. */
  private hasEqual(best: CellCandidate, margin: number, admits: (fact: Fact) => boolean): boolean {
    const differs = ({ amount, date }: Fact) => amount?.value !== best.fact.amount?.value || date !== best.fact.date;
    return this.candidates.some(({ fact, fit }) => fit > best.fit - margin && differs(fact) && admits(fact));
  }

  /** A figure from an earlier period, where the text names none and speaks of the present or of where a change ended. */
  private isLeftBehind(actual: Naming, named: Naming, side: Side): boolean {
    const { isBaseline, isArrival, subject } = this.mention;
    const { orders } = side === 'row' ? this.rowAxis : this.grid.columnAxis;
    const isEarlier =
      actual.line.name === named.line.name && actual.line.order !== orders[0] && named.line.order === orders[0];
    const looksBack = isBaseline || actual.period > named.period || (subject.get(EARLIER) ?? 0) >= NEARNESS.inSentence;
    const isAmongLatest =
      orders.length === 2 && this.anchorBonus(named.line, side) > this.anchorBonus(actual.line, side);
    const isPresent = (isArrival && orders.length <= SHORT_SERIES) || (subject.get(CURRENT) ?? 0) >= NEARNESS.leading;
    return isEarlier && !looksBack && (isAmongLatest || isPresent);
  }

  /** In a long series the latest row is no default: the text may mean any, or their highest or lowest. */
  private isOneOfMany({ line, period, fit }: Naming): boolean {
    if (line.order === undefined || this.isAnchored(line, 'row')) return false;
    const equals = this.rows.filter(
      (other) => other.line.name === line.name && other.period >= period && other.fit > fit - MARGIN - DEFAULT_BONUS,
    );
    return equals.length > SHORT_SERIES;
  }

  /** A figure for 2019 is no business of a table that covers 2025 and 2026. */
  private namesAbsentPeriod(row: Naming | undefined, column: Naming): boolean {
    const { subject } = this.mention;
    const labels = [this.grid.caption, ...(row?.line.labels ?? []), ...column.line.labels];
    const isAhead = (subject.get(LATER) ?? 0) >= NEARNESS.inherited;
    if (isAhead && !labels.some(({ periods }) => periods.some(({ key }) => key === LATER))) return true;
    const named = [...subject].filter(([key, weight]) => key.includes(':') && weight >= NEARNESS.leading);
    return periodKeys({ ...this.grid.caption.when, ...row?.line.when, ...column.line.when }).some((key) => {
      const rivals = named.filter(([other]) => other.startsWith(key.slice(0, key.indexOf(':'))));
      return rivals.length > 0 && !rivals.some(([other]) => other === key);
    });
  }

  private anchorBonus(line: Line, side: Side): number {
    const { anchors, baselineAnchors, earlierAnchors } = this.mention;
    const own = anchors.filter((fact) => fact instanceof CellFact && fact[side] === line);
    if (own.some((fact) => !baselineAnchors.includes(fact))) return ANCHOR_BONUS.sentence;
    return liesOn(earlierAnchors, line, side) ? ANCHOR_BONUS.earlier : own.length ? ANCHOR_BONUS.baseline : 0;
  }

  /** Where only one measure is in pounds, a figure in pounds names it. Percentages are too often worked out for that. */
  private namedByUnit(): Line[] {
    const { grid, mention } = this;
    if (!mention.dimension || mention.dimension === 'percent' || grid.table.rows.length < 2) return [];
    const columns = [...grid.measures].filter(
      (column) => grid.amountAt(grid.row(0), column)?.amount?.unit?.dimension === mention.dimension,
    );
    return columns.length < grid.measures.size && columns.every(({ name }) => name === columns[0]?.name) ? columns : [];
  }

  private rank(axis: Axis, side: Side): Naming[] {
    if (axis.lines.length === 1 && side === 'row')
      return axis.name(this.mention.subject, axis.lines).map((naming) => ({ ...naming, fit: 0 }));
    const { subject, isBaseline, anchors, earlierAnchors } = this.mention;
    const looksBack = isBaseline || (subject.get(EARLIER) ?? 0) >= NEARNESS.beside;
    const usual = axis.orders[looksBack && axis.orders.length > 1 ? 1 : 0];
    const anchored = [...anchors, ...earlierAnchors].flatMap((fact) =>
      fact instanceof CellFact && fact.grid === this.grid ? fact[side] : [],
    );
    const favoured = [...(usual === undefined ? [] : (axis.byOrder.get(usual) ?? [])), ...axis.totals, ...anchored];
    const byUnit = side === 'column' ? this.namedByUnit() : [];
    const namings = axis
      .name(subject, [...favoured, ...byUnit])
      .map((naming) =>
        byUnit.includes(naming.line) && naming.words < UNIT_FIT
          ? { ...naming, words: UNIT_FIT, fit: UNIT_FIT + naming.period }
          : naming,
      );
    const best = namings.reduce((most, { words }) => Math.max(most, words), 0);
    const isOneBeside =
      best >= SURELY_NAMED && namings.some(({ words, nearest }) => words === best && nearest > NEARNESS.inherited);
    const ranked = namings.map(({ line, words, period, nearest, fit }) => {
      // A line named beside the figure outshines whatever carries over from earlier words and figures.
      const isOutshone = isOneBeside && words < best * DOMINANCE;
      const isUsual =
        (line.order !== undefined && line.order === usual) || (line.isTotal && best < NEARNESS.inSentence);
      const bonus = this.anchorBonus(line, side) + (isUsual ? DEFAULT_BONUS : 0);
      return { line, words, period, nearest, fit: isOutshone ? fit * OUTSHONE : fit + bonus };
    });
    const touched = new Set(namings.map(({ line }) => line));
    const isOfUse = ({ line }: Naming, index: number) =>
      !touched.has(line) && (side === 'column' || index < MOST.unnamedRows || this.retrievedRows.includes(line.index));
    return [...ranked.sort((a, b) => b.fit - a.fit), ...axis.unnamed.filter(isOfUse)];
  }
}

/** For each key column, how many different things it names. */
const distinctLabelsOf = perObject(
  ({ body }: Axis) => body[0]?.labels.map((_, key) => new Set(body.map(({ labels }) => labels[key])).size) ?? [],
);

const liesOn = (facts: readonly Fact[], line: Line, side: Side) =>
  facts.some((fact) => fact instanceof CellFact && fact[side] === line);
