import { groupBy } from '../../text/collections';
import { NEARNESS } from '../../text/figures/surroundings';
import { EARLIER } from '../../text/figures/tags';
import { sumOf, type Operand } from './facts';
import type { Line } from './grid';
import { nameLines, type Naming } from './naming';
import type { Certainty, Group, Pair } from './scope';
import type { TableScope } from './table-scope';

/** Some rows or some columns, taken together. */
interface Selection {
  readonly lines: readonly Line[];
  readonly fit: number;
  /** The line's own naming, where there is just one. */
  readonly naming?: Naming;
}

interface Partner extends Selection {
  readonly kind: Pair['kind'];
  /** The words name it, or it is the usual thing to compare with. */
  readonly isMeant: boolean;
}

const SINGLES = 4;
const UNNAMED_SINGLES = 10;
const PARTNERS = 12;
/** Lines named within this share of the best are named together: "Leeds and Bristol". */
const TOGETHER = 0.8;
const PREFERENCE = { named: 1, previous: 0.6, whole: 0.5, anchored: 0.8, sibling: 0.15, all: 0.35 };

/** Sums of rows or columns that the mention may mean. */
export function groupsIn(scope: TableScope): Group[] {
  return regionsIn(scope).flatMap(({ operand, fit, certainty }) =>
    operand.facts.length > 1 ? { sum: operand, fit, certainty } : [],
  );
}

/** Each region that the mention may be about, beside each that it may be compared with. */
export function pairsIn(scope: TableScope): Pair[] {
  const { baseline } = scope.mention;
  const lines = (namings: readonly Naming[]) => namings.map(({ line }) => line);
  const named = { row: nameLines(lines(scope.rows), baseline), column: nameLines(lines(scope.columns), baseline) };
  const known = new Map<Selection, Partner[]>();
  const partners = (selection: Selection, side: 'row' | 'column') => {
    if (!known.has(selection)) known.set(selection, partnersOf(selection, scope, side, named[side]));
    return known.get(selection) ?? [];
  };
  return regionsIn(scope).flatMap(({ rows, columns, operand: subject, fit, certainty }) => {
    const pair = (partner: Partner, other: Operand | undefined): Pair | [] =>
      other
        ? {
            subject,
            other,
            kind: partner.kind,
            fit: fit + partner.fit - PREFERENCE.previous,
            isSubjectSure: certainty === 'sure',
            certainty: partner.isMeant ? certainty : undefined,
          }
        : [];
    return [
      ...partners(rows, 'row').flatMap((partner) => pair(partner, sumIn(scope, partner, columns))),
      ...partners(columns, 'column').flatMap((partner) => pair(partner, sumIn(scope, rows, partner))),
    ];
  });
}

interface Region {
  readonly rows: Selection;
  readonly columns: Selection;
  readonly operand: Operand;
  readonly fit: number;
  readonly certainty?: Certainty;
}

function regionsIn(scope: TableScope): Region[] {
  const measures = measureColumns(scope);
  const names = new Set(measures.map(({ line }) => line.name)).size;
  const columnSelections = selectionsOf(measures, true);
  return selectionsOf(scope.rows, scope.isWhole).flatMap((rows) =>
    columnSelections.flatMap((columns) => {
      const operand = sumIn(scope, rows, columns);
      const column = columns.naming ?? measures.find(({ line }) => line === columns.lines[0]);
      const certainty = column && scope.certaintyOf(rows.naming, column, names);
      return operand ? { rows, columns, operand, fit: rows.fit + columns.fit + scope.captionFit, certainty } : [];
    }),
  );
}

export function measureColumns({ columns, rows, grid }: TableScope): Naming[] {
  const holdsAmounts = (column: Line) =>
    rows.slice(0, SINGLES).some(({ line }) => grid.amountAt(line, column)?.isLoose === false);
  return columns.filter(({ line }) => !grid.keys.includes(line.index) && holdsAmounts(line));
}

function sumIn({ grid }: TableScope, rows: Selection, columns: Selection): Operand | undefined {
  return sumOf(rows.lines.flatMap((row) => columns.lines.flatMap((column) => grid.amountAt(row, column) ?? [])));
}

const bodyOf = (namings: readonly Naming[]) => namings.filter(({ line }) => !line.isTotal);
const linesOf = (namings: readonly Naming[]) => namings.map(({ line }) => line).sort((a, b) => a.index - b.index);

function selectionsOf(namings: readonly Naming[], isWhole: boolean): Selection[] {
  const [best] = namings;
  if (!best) return [];
  const isAnyNamed = best.words >= NEARNESS.inSentence;
  const singles = namings.slice(0, isAnyNamed ? SINGLES : UNNAMED_SINGLES);
  const selections: Selection[] = singles.map((naming) => ({ lines: [naming.line], fit: naming.fit, naming }));
  const body = bodyOf(namings);
  const [lead] = body;
  if (!isWhole || !lead) return selections;

  const add = (group: readonly Naming[], fit: number) => {
    const lines = linesOf(group);
    const isKnown = selections.some(
      (other) => other.lines.length === lines.length && other.lines.every((line, at) => line === lines[at]),
    );
    if (lines.length > 1 && !isKnown) selections.push({ lines, fit });
  };
  const named = ({ words, period }: Naming) => words + period;
  const most = Math.max(...body.map(named));
  if (most > 0)
    add(
      body.filter((naming) => named(naming) >= most * TOGETHER),
      most + PREFERENCE.sibling,
    );
  const unnamedFit = isAnyNamed ? 0 : PREFERENCE.all;
  add(
    body.filter(({ line }) => line.order === lead.line.order),
    lead.fit - lead.words + unnamedFit,
  );
  const series = body.filter(({ line }) => line.name === lead.line.name);
  add(series, lead.words + (lead.period >= NEARNESS.inSentence ? 0 : PREFERENCE.all));
  const isSoFar = ({ line }: Naming) =>
    (line.order ?? 0) <= (lead.line.order ?? 0) && line.when?.year === lead.line.when?.year;
  add(series.filter(isSoFar), lead.words + PREFERENCE.sibling);
  add(body, -PREFERENCE.sibling);
  return selections;
}

function partnersOf(
  subject: Selection,
  scope: TableScope,
  side: 'row' | 'column',
  asBaseline: readonly Naming[],
): Partner[] {
  const namings = side === 'row' ? scope.rows : measureColumns(scope);
  const baselineFit = new Map(asBaseline.map(({ line, fit }) => [line, fit]));
  const [first] = subject.lines;
  if (!first) return [];
  const names = new Set(subject.lines.map(({ name }) => name));
  const isOnePeriod = subject.lines.every(({ order }) => order === first.order);
  const others = namings.filter(({ line }) => !subject.lines.includes(line));
  const preference = ({ line, words, period }: Naming) =>
    Math.max(
      PREFERENCE.named * Math.min(1, baselineFit.get(line) ?? 0),
      scope.isAnchored(line, side) ? PREFERENCE.anchored : 0,
      PREFERENCE.whole * Math.min(1, names.has(line.name) ? period : words),
    );
  const { baseline } = scope.mention;
  // "More than forecast" names a baseline, whether or not this table has it.
  const isAnyNamed =
    (!baseline.has(EARLIER) &&
      [...baseline.values()].some((weight) => weight >= NEARNESS.leading) &&
      !scope.mention.baselineAnchors.length) ||
    others.some(({ line }) => (baselineFit.get(line) ?? 0) >= NEARNESS.inSentence);
  const partners: Partner[] = [];

  const periods = groupBy(
    others.filter(({ line }) => names.has(line.name) && line.order !== undefined),
    ({ line }) => line.order ?? 0,
  );
  const usual = usualBaseline(first.order ?? 0, [...periods.keys()], scope);
  for (const [order, group] of isOnePeriod ? periods : []) {
    const named = Math.max(...group.map(preference));
    const isUsual = order === usual && !isAnyNamed;
    const fit =
      Math.max(named, isUsual ? PREFERENCE.previous : 0) - (order > (first.order ?? 0) ? PREFERENCE.sibling : 0);
    partners.push({
      lines: linesOf(group),
      kind: 'series',
      fit,
      isMeant: isUsual || (named > PREFERENCE.previous && order < (first.order ?? 0)),
    });
  }
  if (!isOnePeriod && periods.size) {
    const earlier = [...periods.values()].flat().filter(({ line }) => line.when?.year === (first.when?.year ?? 0) - 1);
    for (const group of [earlier, [...periods.values()].flat()].filter(
      ({ length }) => length === subject.lines.length,
    )) {
      partners.push({ lines: linesOf(group), kind: 'series', fit: PREFERENCE.whole, isMeant: false });
    }
  }

  const sameTime = others.filter(
    ({ line }) => !names.has(line.name) && (line.order ?? first.order) === (first.order ?? line.order),
  );
  for (const naming of sameTime) {
    const { line } = naming;
    const named = preference(naming);
    const isOnlyOther = others.length === 1;
    const fit = Math.max(named, line.isTotal || isOnlyOther ? PREFERENCE.whole : PREFERENCE.sibling);
    const kind = line.isTotal ? 'whole' : side === 'row' || named > PREFERENCE.whole ? 'peer' : 'other';
    partners.push({ lines: [line], kind, fit, isMeant: line.isTotal || isOnlyOther || named > PREFERENCE.whole });
  }
  const hasTotal = sameTime.some(({ line }) => line.isTotal);
  const parts = bodyOf(sameTime.length ? sameTime : others).map(({ line }) => line);
  if (parts.length && !hasTotal && !first.isTotal && (side === 'column' || scope.isWhole)) {
    const isMeant = side === 'row' && !isAnyNamed;
    partners.push({
      lines: [...subject.lines, ...parts],
      kind: 'whole',
      fit: isMeant ? PREFERENCE.whole : PREFERENCE.sibling,
      isMeant,
    });
  }
  // In a list of income and spending, an item is a share of its own kind.
  for (const [key, label] of side === 'row' && first.labels.length > 1 ? first.labels.entries() : []) {
    const kind = parts.filter(({ labels }) => labels[key] === label);
    if (kind.length && kind.length < parts.length)
      partners.push({ lines: [...subject.lines, ...kind], kind: 'whole', fit: PREFERENCE.whole, isMeant: false });
  }
  return partners.sort((a, b) => b.fit - a.fit).slice(0, PARTNERS);
}

/** With no baseline named, a change is from the period before; "on last year" is from twelve months before. */
function usualBaseline(order: number, orders: number[], { mention }: TableScope): number | undefined {
  const yearBefore = orders.find((other) => other === order - 12);
  if (mention.monthsBack === 12 || (mention.baseline.has(EARLIER) && mention.monthsBack === undefined)) {
    if (yearBefore !== undefined) return yearBefore;
  }
  return orders.filter((other) => other < order).sort((a, b) => b - a)[0];
}
