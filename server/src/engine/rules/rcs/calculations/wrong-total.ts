import { referTo, type Block, type Sentence } from '../../../documents/document';
import { sentencesWhere } from '../../../documents/selections';
import { figuresOf } from '../../../text/arithmetic/figures';
import { allowsOverlap, mentionsRounding, rowLabelOf } from '../../../text/arithmetic/labels';
import { placeIn, type Context, type DocumentRule, type Observation } from '../../rule';
import { perSentences } from './memory';
import { columnChecks } from './tables/columns';
import { isCell, rowsOf, transposed, written, type Cell, type Check, type Grid, type Row } from './tables/grid';
import { linesOf, listGrid, statedTotalOf } from './tables/lists';
import { remarkChecks } from './tables/remarks';
import { rowChecks } from './tables/rows';
import { correct, say } from './wording';
import { isAsserted, isBorneOut, isRefuted } from './working';

/** The totals of tables and lists, and the columns that are worked out from others. */
export const wrongTotal: DocumentRule = {
  id: 'rcs/wrong-total',
  *check(context) {
    for (const block of withChecks(context)) {
      const checked = checkedIn(block, context.settings.thresholds.hedge);
      for (const check of checked.checks) yield* observationOf(check, checked, context);
    }
  },
};

const NOTHING = { sentences: [], checks: [] };
const MAX_REMARKS = 8;
const MAX_EVIDENCE = 24;
const remember = perSentences<Check[]>();

const withChecks = blocksWhere((block, tolerance) => checkedIn(block, tolerance).checks.length > 0);

/** Selects the blocks that pass a test, which may read what `checkedIn` does. Of a list, it is asked of the first item. */
export function blocksWhere(test: (block: Block, tolerance: number) => boolean): (context: Context) => Block[] {
  const select = sentencesWhere(MAX_REMARKS);
  const leaderOf = ({ block }: Sentence) => block.list?.[0] ?? block;
  // The first item may have no sentence of its own.
  const opens = (sentence: Sentence) =>
    (sentence.block.list?.find(({ sentences }) => sentences.length) ?? sentence.block).sentences[0] === sentence;
  return ({ sentences, settings: { thresholds } }) =>
    select(
      sentences,
      [thresholds.hedge],
      (sentence) => opens(sentence) && test(leaderOf(sentence), thresholds.hedge),
    ).map(leaderOf);
}

/** The cells or lines of a block, then the sentences before and after it; and what was checked among them. */
export function checkedIn(
  block: Block,
  tolerance: number,
): { sentences: readonly Sentence[]; checks: readonly Check[] } {
  const own = block.rows ? block.sentences : linesOf(block);
  const [first, last] = [own[0], (block.list?.at(-1) ?? block).sentences.at(-1)];
  if (!first || !last) return NOTHING;
  const { sentences: all } = first.turn;
  const around = [all[last.index + 1], all[first.index - 1]].filter((sentence) => sentence !== undefined);
  const remarks = block.rows
    ? all
        .slice(last.index + 1, last.index + 1 + MAX_REMARKS)
        .filter((one) => !one.cell && one.block.heading === block.heading)
    : [];
  const sentences: [Sentence, ...Sentence[]] = [first, ...own.slice(1), ...around, ...remarks];
  return {
    sentences,
    checks: remember(sentences, (block.rows?.[0]?.length ?? 0) + tolerance, () =>
      checksOf(block, { own, around, remarks }, tolerance),
    ),
  };
}

function checksOf(
  block: Block,
  { own, around, remarks }: Record<'own' | 'around' | 'remarks', readonly Sentence[]>,
  tolerance: number,
): Check[] {
  const stated = around.flatMap((sentence, at) => {
    const figure = (sentence.cell ?? sentence.block.kind !== 'paragraph') ? undefined : statedTotalOf(sentence);
    return figure ? { at: own.length + at, prose: sentence.prose, figure } : [];
  })[0];
  const totalLine = block.rows ? undefined : own.findLast(({ prose }) => rowLabelOf(prose) === 'total');
  const kind = (totalLine ? figuresOf(totalLine.prose).at(-1) : stated?.figure)?.kind;
  const table = block.rows ? rowsOf(block) : kind && listGrid(own, kind);
  if (!table) return [];
  const notes = [...around, ...(block.rows?.[0] ?? [])].map(({ prose }) => prose);
  const grid: Grid = { ...table, isRounded: notes.some(mentionsRounding), isPartial: notes.some(allowsOverlap) };

  const ofRows = rowChecks(grid);
  const corrected = new Map(
    ofRows.flatMap(({ cell, value, outcome }) => (outcome === 'holds' ? [] : [[cell, value] as const])),
  );
  const ofColumns = columnChecks(grid, corrected);
  const faulted = new Set([...ofRows, ...ofColumns].flatMap(({ cell, outcome }) => (outcome === 'holds' ? [] : cell)));
  const derived = [
    ...(faulted.size
      ? []
      : rowChecks(transposed(grid)).filter(({ cell }) => !ofColumns.some((check) => check.cell === cell))),
    ...remarks.flatMap((remark, at) => remarkChecks(block, grid, remark, own.length + around.length + at, tolerance)),
  ];
  const checks = [
    ...ofRows,
    ...ofColumns,
    ...derived.filter(({ operands }) => !operands.some((cell) => faulted.has(cell))),
  ];
  if (!stated || grid.rows.some(({ label }) => label === 'total')) return checks;

  // A total in the text may be that of any column of its kind, and is less surely tied to the rows.
  const fits = (column: number) =>
    grid.rows.every(
      ({ cells }) =>
        !isCell(cells[column]) || [undefined, stated.figure.kind].includes(cells[column].figure.unit?.dimension),
    );
  const total: Row = { label: 'total', cells: grid.headers.map((_, column) => (fits(column) ? stated : 'blank')) };
  const tried = columnChecks({ ...grid, rows: [...grid.rows, total] }, corrected).filter(({ cell }) => cell === stated);
  const near = tried.findLast(({ outcome }) => outcome === 'error');
  const ofStated =
    tried.find(({ outcome }) => outcome === 'holds') ?? (near && { ...near, outcome: 'warning' as const });
  return ofStated ? [...checks, ofStated] : checks;
}

function observationOf(
  { cell, operands, formula, value, outcome }: Check,
  { sentences, checks }: ReturnType<typeof checkedIn>,
  context: Context,
): Observation[] {
  const sentence = sentences[cell.at];
  if (!sentence) return [];
  const evidence = operands.slice(0, MAX_EVIDENCE).map(({ at, figure }) => referTo(sentences[at] ?? sentence, figure));
  const step = { measure: 'logic', span: cell.figure, evidence } as const;
  const words = { formula, written: written(cell) };
  if (outcome === 'holds') return [placeIn(sentence, { ...step, verdict: 'supported', message: say.right(words) })];
  const holderOf = ({ at }: Cell) => sentences[at] ?? sentence;
  // A wrong operand has its own underline, and is the one to mend.
  if (!isAsserted(sentence, cell.figure) || operands.some((one) => isRefuted(holderOf(one), one.figure, context)))
    return [];
  const isSure = (one: Cell) =>
    isBorneOut(holderOf(one), one.figure, context) ||
    checks.some((check) => check.cell === one && check.outcome === 'holds');
  const safe = outcome === 'error' && operands.every(isSure) && !isSure(cell);
  const { right, fix } = correct(cell.prose, cell.figure, value);
  return [
    placeIn(sentence, {
      ...step,
      verdict: 'contradicted',
      severity: outcome,
      message: say.wrong({ ...words, right }),
      fix: fix && { ...fix, safe },
    }),
  ];
}
