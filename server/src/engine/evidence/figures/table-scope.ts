import { NEARNESS } from '../../text/figures/surroundings';
import { EARLIER, LATER, periodKeys, periodPart, type Tag } from '../../text/figures/tags';
import type { Unit } from '../../text/units';
import type { Fact } from './facts';
import { CellFact, type Grid, type Line } from './grid';
import type { Mention } from './mentions';
import { distinctWeight, nameLines, wordFit, type Naming } from './naming';
import type { Candidate, Certainty, Group, Named, Pair, Scope } from './scope';
import { groupsIn, pairsIn } from './table-regions';

/** Larger tables are entered only through the rows that retrieval found. */
const MAX_SCANNED_ROWS = 1500;
const MAX_CELLS = 400;
const MAX_COLUMNS = 60;
export const NAMED = 0.2;
const CAPTION_SHARE = 0.3;
const ANCHOR_BONUS = { sentence: 0.3, earlier: 0.15, baseline: 0.1 };
/** With no period named, a text means the latest; with no row named, the total. */
const DEFAULT_BONUS = 0.12;
const MARGIN = 0.1;
/** One label wins over another when the other stands at most this share as near. */
const DOMINANCE = 0.75;
const OUTSHONE = 0.6;
const SURELY_NAMED = 0.58;

interface CellCandidate extends Candidate {
  readonly fact: CellFact;
  readonly row: Naming;
  readonly column: Naming;
}

export class TableScope implements Scope {
  /** Best first. */
  readonly rows: readonly Naming[];
  readonly columns: readonly Naming[];
  /** Whether `rows` has every row of the table. */
  readonly isWhole: boolean;
  readonly captionFit: number;
  private ranked?: CellCandidate[];

  constructor(
    readonly grid: Grid,
    readonly mention: Mention,
    private readonly retrievedRows: readonly number[],
  ) {
    const { rows } = grid.table;
    this.isWhole = rows.length <= MAX_SCANNED_ROWS;
    const indexes = this.isWhole ? [...rows.keys()] : [...new Set([...retrievedRows, rows.length - 1])];
    this.rows = this.rank(
      indexes.map((index) => grid.row(index)),
      'row',
    );
    this.columns = this.rank(grid.columns, 'column');
    this.captionFit = CAPTION_SHARE * wordFit(grid.caption, mention.subject);
  }

  get candidates(): readonly CellCandidate[] {
    if (this.ranked) return this.ranked;
    const columns = this.columns.slice(0, this.rows.length > 1 ? MAX_COLUMNS : MAX_CELLS);
    const most = Math.ceil(MAX_CELLS / columns.length);
    const rows = this.rows.filter(({ line }, rank) => rank < most || this.retrievedRows.includes(line.index));
    const ranked: CellCandidate[] = [];
    for (const row of rows) {
      for (const column of columns) {
        const fit = row.fit + column.fit + this.captionFit;
        for (const fact of this.grid.factsAt(row.line, column.line)) ranked.push({ fact, fit, row, column });
      }
    }
    return (this.ranked = ranked.sort((a, b) => b.fit - a.fit));
  }

  named(admits: (fact: Fact) => boolean): Named | undefined {
    const admitted = this.candidates.filter(({ fact }) => admits(fact));
    const [best] = admitted;
    if (!best) return undefined;
    const isClose = ({ fact, fit }: CellCandidate) => fit > best.fit - MARGIN && fact.written !== best.fact.written;
    const certainty = this.certaintyOf(
      best.row,
      best.column,
      new Set(admitted.map(({ column }) => column.line.name)).size,
    );
    return certainty && !admitted.some(isClose) ? { fact: best.fact, fit: best.fit, certainty } : undefined;
  }

  /** Whether the mention names a row and a column, or leaves no choice of them. */
  certaintyOf(row: Naming | undefined, column: Naming, measures: number): Certainty | undefined {
    const isAnchored = ({ line }: Naming, side: 'row' | 'column') => this.anchorBonus(line, side) > 0;
    const hasOneName = new Set(this.rows.map(({ line }) => line.name)).size === 1;
    const isRowKnown = !row || hasOneName || row.words >= NAMED || row.line.isTotal || isAnchored(row, 'row');
    const isColumnKnown = measures === 1 || column.words >= NAMED || isAnchored(column, 'column');
    if (!isRowKnown || !isColumnKnown || this.namesAbsentPeriod(row, column)) return undefined;
    const isNear = (naming: Naming | undefined, side: 'row' | 'column') =>
      naming !== undefined && (naming.words >= NEARNESS.inSentence || this.isAnchored(naming.line, side));
    const isRowSure = !row || hasOneName || isNear(row, 'row');
    const isColumnSure = measures === 1 || isNear(column, 'column');
    if (isRowSure && isColumnSure && (isNear(row, 'row') || isNear(column, 'column'))) return 'sure';
    return (row?.fit ?? 0) + column.fit + this.captionFit > NAMED + DEFAULT_BONUS ? 'likely' : undefined;
  }

  /** A figure for 2019 is no business of a table that covers 2025 and 2026. */
  private namesAbsentPeriod(row: Naming | undefined, column: Naming): boolean {
    const when = { ...this.grid.caption.when, ...row?.line.when, ...column.line.when };
    const labels = [this.grid.caption, ...(row?.line.labels ?? []), ...column.line.labels];
    const isAhead = (this.mention.subject.get(LATER) ?? 0) >= NEARNESS.inherited;
    if (isAhead && !labels.some(({ periods }) => periods.some(({ key }) => key === LATER))) return true;
    const own = periodKeys(when);
    const named = [...this.mention.subject].filter(([key, weight]) => key.includes(':') && weight >= NEARNESS.leading);
    return own.some((key) => {
      const rivals = named.filter(([other]) => other.startsWith(key.slice(0, key.indexOf(':'))));
      return rivals.length > 0 && !rivals.some(([other]) => other === key);
    });
  }

  rival(found: Fact, admits: (fact: Fact) => boolean): Named | undefined {
    const { subject, isBaseline } = this.mention;
    const placed = this.candidates.find(({ fact }) => fact === found);
    if (!placed) return undefined;
    const sharesLine = ({ row, column }: CellCandidate) => row === placed.row || column === placed.column;
    const better = this.candidates.filter((other) => other.fit > placed.fit && sharesLine(other) && admits(other.fact));
    const [best, second] = better;
    if (!best || (second && second.fit > best.fit - MARGIN / 2 && second.fact.written !== best.fact.written))
      return undefined;

    const [named, actual] = best.row === placed.row ? [best.column, placed.column] : [best.row, placed.row];
    let certainty: Certainty | undefined;
    for (const [wanted, other, isTime] of facetsOf(named.line, actual.line)) {
      const ours = distinctWeight(wanted, other, subject);
      const theirs = distinctWeight(other, wanted, subject).weight;
      if (theirs > ours.weight) return undefined;
      if (isTime && named.line.name !== actual.line.name) continue;
      if (theirs >= ours.weight * DOMINANCE || ours.share < (isTime ? 0 : 0.5)) continue;
      if (ours.weight >= (isBaseline ? NEARNESS.leading * DOMINANCE * 1.2 : SURELY_NAMED)) certainty = 'sure';
      else if (isTime && !isBaseline) certainty ??= 'likely';
    }
    // "Last year" may be the year reported on, but "the year before" and a table's "last year" column are not this one.
    const isElsewhen = (subject.get(EARLIER) ?? 0) >= NEARNESS.leading && named.line.when !== undefined;
    if (isElsewhen && named.line.order !== actual.line.order) return undefined;
    return certainty && { fact: best.fact, fit: best.fit, certainty };
  }

  pairs(): Pair[] {
    return pairsIn(this);
  }

  groups(): Group[] {
    return groupsIn(this);
  }

  counts(unit: Unit | undefined): number[] {
    const body = this.rows.filter(({ line }) => !line.isTotal);
    const distinct = (lines: readonly Naming[]) => new Set(lines.map(({ line }) => line.name)).size;
    const best = body.filter(({ words }) => words >= NAMED);
    const perKey = this.grid.keys.map((_, key) => new Set(body.map(({ line }) => line.labels[key])).size);
    const periods = [body, this.columns].map((lines) => new Set(lines.flatMap(({ line }) => line.order ?? [])).size);
    if (unit) return unit.dimension === 'time' ? periods : [];
    const rows = this.isWhole ? body.length : this.grid.table.rows.length;
    return [rows, best.length, ...periods, this.columns.length - this.grid.keys.length, distinct(body), ...perKey];
  }

  /** Whether another figure of the sentence lies on this line. */
  isAnchored(line: Line, side: 'row' | 'column'): boolean {
    return liesOn(this.mention.anchors, line, side);
  }

  private anchorBonus(line: Line, side: 'row' | 'column'): number {
    const { anchors, baselineAnchors, earlierAnchors } = this.mention;
    if (
      liesOn(
        anchors.filter((fact) => !baselineAnchors.includes(fact)),
        line,
        side,
      )
    )
      return ANCHOR_BONUS.sentence;
    return liesOn(earlierAnchors, line, side)
      ? ANCHOR_BONUS.earlier
      : liesOn(anchors, line, side)
        ? ANCHOR_BONUS.baseline
        : 0;
  }

  private rank(lines: readonly Line[], side: 'row' | 'column'): Naming[] {
    const { subject, isBaseline } = this.mention;
    const namings = nameLines(lines, subject);
    const orders = [...new Set(lines.flatMap(({ order }) => order ?? []))].sort((a, b) => b - a);
    const looksBack = isBaseline || (subject.get(EARLIER) ?? 0) >= NEARNESS.beside;
    const usual = orders[looksBack && orders.length > 1 ? 1 : 0];
    const best = Math.max(...namings.map(({ words }) => words));
    const isOneBeside = namings.some(
      ({ words, nearest }) => words === best && words >= SURELY_NAMED && nearest > NEARNESS.inherited,
    );
    return namings
      .map((naming) => {
        const { line, words, fit } = naming;
        if (lines.length === 1 && side === 'row') return { ...naming, fit: 0 };
        // A line named beside the figure outshines whatever carries over from earlier words and figures.
        if (isOneBeside && words < best * DOMINANCE) return { ...naming, fit: fit * OUTSHONE };
        const isUsual =
          (line.order !== undefined && line.order === usual) || (line.isTotal && best < NEARNESS.inSentence);
        return { ...naming, fit: fit + this.anchorBonus(line, side) + (isUsual ? DEFAULT_BONUS : 0) };
      })
      .sort((a, b) => b.fit - a.fit);
  }
}

const liesOn = (facts: readonly Fact[], line: Line, side: 'row' | 'column') =>
  facts.some((fact) => fact instanceof CellFact && fact[side] === line);

/** The respects in which two lines can differ, each with the tags of both. */
function facetsOf(a: Line, b: Line): [readonly Tag[], readonly Tag[], boolean][] {
  const periods = (line: Line, part: string) =>
    line.labels.flatMap((label) => label.periods).filter(({ key }) => periodPart(key) === part);
  return [
    ...a.labels.map(({ words }, index): [readonly Tag[], readonly Tag[], boolean] => [
      words,
      b.labels[index]?.words ?? [],
      false,
    ]),
    ...['year', 'withinYear'].map((part): [Tag[], Tag[], boolean] => [periods(a, part), periods(b, part), true]),
  ];
}
