import { groupBy, sameItems } from '../../text/collections';
import { NEARNESS } from '../../text/figures/surroundings';
import { EARLIER } from '../../text/figures/tags';
import { perObject } from '../../text/prose';
import type { Axis, Line, Naming } from './axis';
import type { Operand } from './facts';
import type { Certainty, Group, Pair } from './scope';
import type { Side, TableScope } from './table-scope';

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
  readonly isOriented?: boolean;
  readonly isBackwards?: boolean;
}

interface Region {
  readonly rows: Selection;
  readonly columns: Selection;
  readonly operand: Operand;
  readonly fit: number;
  readonly certainty?: Certainty;
}

const MOST = { named: 3, unnamed: 8, partners: 10, regions: 30 };
/** Lines named within this share of the best are named together: "Leeds and Bristol". */
const TOGETHER = 0.8;
const PREFERENCE = { named: 1, anchored: 0.8, previous: 0.6, whole: 0.5, all: 0.35, sibling: 0.15 };
const MONTHS_IN_YEAR = 12;

/** Sums of rows or columns that the mention may mean. */
export const groupsIn = (scope: TableScope): Group[] =>
  regionsIn(scope).flatMap(({ operand, fit, certainty }) =>
    operand.facts.length > 1 ? { sum: operand, fit, certainty } : [],
  );

/** Each region that the mention may be about, beside each that it may be compared with. */
export function pairsIn(scope: TableScope): Pair[] {
  const partners = { row: partnerFinder(scope, 'row'), column: partnerFinder(scope, 'column') };
  const pairs: Pair[] = [];
  for (const { rows, columns, operand: subject, fit, certainty } of regionsIn(scope).slice(0, MOST.regions)) {
    const add = ({ kind, isMeant, isOriented, isBackwards, fit: preference }: Partner, other: Operand | undefined) => {
      const isSubjectSure = certainty === 'sure';
      if (other)
        pairs.push({
          subject,
          other,
          kind,
          isSubjectSure,
          isBackwards,
          isOriented: isOriented ?? kind === 'series',
          fit: fit + preference - PREFERENCE.previous,
          certainty: isMeant ? certainty : undefined,
        });
    };
    for (const partner of partners.row(rows)) add(partner, scope.grid.sum(partner.lines, columns.lines));
    for (const partner of partners.column(columns)) add(partner, scope.grid.sum(rows.lines, partner.lines));
  }
  return pairs;
}

const regionsIn = perObject((scope: TableScope): Region[] => {
  const { measures, grid } = scope;
  const isOnlyMeasure = measures.every(({ line }) => line.name === measures[0]?.line.name);
  const columnSelections = selectionsOf(scope, 'column');
  const regions = selectionsOf(scope, 'row').flatMap((rows) =>
    columnSelections.flatMap((columns) => {
      const operand = grid.sum(rows.lines, columns.lines);
      const column = columns.naming ?? measures.find(({ line }) => line === columns.lines[0]);
      const isOneMeasure = columns.lines.every(({ name }) => name === column?.line.name);
      const certainty = column && isOneMeasure ? scope.certaintyOf(rows.naming, column, isOnlyMeasure) : undefined;
      return operand ? { rows, columns, operand, fit: rows.fit + columns.fit + scope.tableFit, certainty } : [];
    }),
  );
  return regions.sort((a, b) => b.fit - a.fit);
});

/** One side of a table. Columns that hold no amounts are left out of every list. */
function sideOf(scope: TableScope, side: Side) {
  const axis: Axis = side === 'row' ? scope.rowAxis : scope.grid.columnAxis;
  const only = (lines: readonly Line[] = []) =>
    side === 'row' ? lines : lines.filter((line) => scope.grid.measures.has(line));
  return {
    axis,
    only,
    namings: side === 'row' ? scope.rows : scope.measures,
    isWhole: side === 'column' || scope.isWhole,
  };
}

function selectionsOf(scope: TableScope, side: Side): Selection[] {
  const { axis, only, namings, isWhole } = sideOf(scope, side);
  const isAnyNamed = (namings[0]?.words ?? 0) >= NEARNESS.inSentence;
  const singles = namings.slice(0, isAnyNamed ? MOST.named : MOST.unnamed);
  const selections: Selection[] = singles.map((naming) => ({ lines: [naming.line], fit: naming.fit, naming }));
  const body = namings.filter(({ line }) => !line.isTotal);
  const [lead] = body;
  if (!isWhole || !lead) return selections;

  const add = (lines: readonly Line[], fit: number) => {
    if (lines.length > 1 && !selections.some((other) => sameItems(other.lines, lines))) selections.push({ lines, fit });
  };
  const most = body.reduce((best, { words, period }) => Math.max(best, words + period), 0);
  const together =
    most >= NEARNESS.inSentence || lead.period > 0
      ? body.filter(({ words, period }) => words + period >= most * TOGETHER)
      : [];
  add(
    together.map(({ line }) => line).sort((a, b) => a.index - b.index),
    most +
      (side === 'row' || together.every(({ line }) => line.name === lead.line.name)
        ? PREFERENCE.sibling
        : -PREFERENCE.all),
  );
  // Rows add up to a total more readily than columns, which are often different measures.
  const unnamed = isAnyNamed || side === 'column' ? 0 : PREFERENCE.all;
  add(
    only(axis.byOrder.get(lead.line.order)),
    lead.fit - lead.words + unnamed - (side === 'column' ? PREFERENCE.sibling : 0),
  );
  const series = only(axis.byName.get(lead.line.name));
  add(
    series,
    lead.words + (lead.period >= NEARNESS.inSentence || series.length === 2 ? -PREFERENCE.sibling : PREFERENCE.all),
  );
  add(
    series.filter(({ order = 0, when }) => order <= (lead.line.order ?? 0) && when?.year === lead.line.when?.year),
    lead.words,
  );
  add(only(axis.body), -PREFERENCE.sibling);
  return selections;
}

/** For each selection on one side, what it may be compared with or be part of. */
function partnerFinder(scope: TableScope, side: Side): (subject: Selection) => Partner[] {
  const { axis, only, namings, isWhole } = sideOf(scope, side);
  const { baseline, baselineAnchors } = scope.mention;
  const asBaseline = new Map(baseline.size ? axis.name(baseline).map(({ line, fit }) => [line, Math.min(1, fit)]) : []);
  // "More than forecast" names a baseline, whether or not this table has it.
  const isBaselineNamed =
    (!baseline.has(EARLIER) &&
      !baselineAnchors.length &&
      [...baseline.values()].some((weight) => weight >= NEARNESS.leading)) ||
    [...asBaseline.values()].some((fit) => fit >= NEARNESS.inSentence);

  return perObject(({ lines }: Selection) => {
    const [first] = lines;
    if (!first) return [];
    const [own, names] = [new Set(lines), new Set(lines.map(({ name }) => name))];
    const others = namings.filter(({ line }) => !own.has(line));
    const preference = ({ line, words, period }: Naming) =>
      Math.max(
        PREFERENCE.named * (asBaseline.get(line) ?? 0),
        scope.isAnchored(line, side) ? PREFERENCE.anchored : 0,
        PREFERENCE.whole * Math.min(1, names.has(line.name) ? period : words),
      );

    const partners: Partner[] = [];
    const series = others.filter(({ line }) => names.has(line.name) && line.order !== undefined);
    if (lines.every(({ order }) => order === first.order)) {
      const periods = groupBy(series, ({ line }) => line.order ?? 0);
      const usual = isBaselineNamed ? undefined : usualBaseline(first.order ?? 0, [...periods.keys()], scope);
      for (const [order, group] of periods) {
        const named = Math.max(...group.map(preference));
        const isNamedBaseline = group.some(({ line }) => (asBaseline.get(line) ?? 0) >= NEARNESS.inSentence);
        const isEarlier = order < (first.order ?? 0);
        const fit = Math.max(named, order === usual ? PREFERENCE.previous : 0) - (isEarlier ? 0 : PREFERENCE.sibling);
        partners.push({
          lines: group.map(({ line }) => line),
          kind: 'series',
          fit,
          isBackwards: !isEarlier && !isNamedBaseline,
          isMeant: order === usual || (isEarlier && (named > PREFERENCE.previous || isNamedBaseline)),
        });
      }
    } else {
      const all = series.map(({ line }) => line);
      const yearBefore = all.filter((line) => lines.some(({ order = 0 }) => line.order === order - MONTHS_IN_YEAR));
      const match = [yearBefore, all].find(({ length }) => length === lines.length);
      if (match) partners.push({ lines: match, kind: 'series', fit: PREFERENCE.whole, isMeant: false });
    }

    const sameTime = others.filter(
      ({ line }) => !names.has(line.name) && (line.order ?? first.order) === (first.order ?? line.order),
    );
    for (const naming of sameTime) {
      const named = preference(naming);
      const isUsual = naming.line.isTotal || others.length === 1;
      const kind = naming.line.isTotal ? 'whole' : side === 'row' || named > PREFERENCE.whole ? 'peer' : 'other';
      partners.push({
        lines: [naming.line],
        kind,
        fit: Math.max(named, isUsual ? PREFERENCE.whole : PREFERENCE.sibling),
        isMeant: isUsual || (named > PREFERENCE.whole && (isBaselineNamed || !series.length)),
        isOriented: (asBaseline.get(naming.line) ?? 0) >= NEARNESS.inSentence,
      });
    }

    const whole = only(sameTime.length ? axis.byOrder.get(first.order) : axis.body);
    if (isWhole && whole.length > lines.length && !first.isTotal && !sameTime.some(({ line }) => line.isTotal)) {
      const isMeant = side === 'row' && ![...asBaseline.values()].some((fit) => fit >= NEARNESS.inSentence);
      partners.push({
        lines: whole,
        kind: 'whole',
        fit: side === 'row' ? PREFERENCE.whole : PREFERENCE.sibling,
        isMeant,
      });
      // In a list of income and spending, an item is a share of its own kind.
      for (const [key, label] of first.labels.length > 1 ? first.labels.entries() : []) {
        const kin = whole.filter(({ labels }) => labels[key] === label);
        if (kin.length > lines.length && kin.length < whole.length)
          partners.push({ lines: kin, kind: 'whole', fit: PREFERENCE.whole, isMeant: false });
      }
    }
    return partners.sort((a, b) => b.fit - a.fit).slice(0, MOST.partners);
  });
}

/** With no baseline named, a change is from the period before; "on last year" is from twelve months before. */
function usualBaseline(order: number, orders: number[], { mention }: TableScope): number | undefined {
  const isYearly =
    mention.monthsBack === MONTHS_IN_YEAR || (mention.baseline.has(EARLIER) && mention.monthsBack === undefined);
  if (isYearly && orders.includes(order - MONTHS_IN_YEAR)) return order - MONTHS_IN_YEAR;
  return orders.filter((other) => other < order).sort((a, b) => b - a)[0];
}
