import type { Block, Sentence } from '../../../../documents/document';
import { follows, hasCue, isBare, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { figuresOf } from '../../../../text/arithmetic/figures';
import { isLabelledLine, rowLabelOf } from '../../../../text/arithmetic/labels';
import type { Grid, Row } from './grid';

/** The first sentence of each item of a list, or the lines of a paragraph that ends in a total. */
export function linesOf(block: Block): readonly Sentence[] {
  const { list, sentences, kind } = block;
  if (list) return list[0] === block && list.length > 1 ? list.flatMap((item) => item.sentences.slice(0, 1)) : [];
  const last = sentences.at(-1);
  const isLabelled = ({ prose }: Sentence) => isLabelledLine(prose);
  return kind === 'paragraph' && last && sentences.length > 2 && isLabelled(last) ? sentences.filter(isLabelled) : [];
}

/** A total that the sentence before or after a list or table gives for it. */
export function statedTotalOf({ prose }: Sentence): Figure | undefined {
  const amounts = figuresOf(prose).filter((figure) => !isRatio(figure));
  const totals = amounts.filter((figure) => hasCue(figure, 'total') && !figure.isGiven);
  const [total] = totals;
  const isAlone = totals.length === 1 && amounts.filter(({ kind }) => kind === total?.kind).length === 1;
  const isAdjusted =
    figuresOf(prose).some(isRatio) ||
    (total && follows(total, 'plus', 'minus', 'surcharge', 'discount', 'within', 'earlier', 'rest'));
  return total && isAlone && !isAdjusted && (isBare(total) || total.subject.length <= 2) ? total : undefined;
}

/** Lines such as "Rent: $1,200" as a table of one column, for amounts of the total's kind. */
export function listGrid(lines: readonly Sentence[], kind: string): Pick<Grid, 'headers' | 'rows'> {
  const rows = lines.map(({ prose }, at): Row => {
    const alike = figuresOf(prose).filter((figure) => figure.kind === kind);
    const last = alike.at(-1);
    const isItsAmount = last && !last.rangeEnd && (alike.length === 1 || follows(last, 'outcome'));
    // "3 chairs at $40" has an amount that is not written.
    const isUnitPrice = last && figuresOf(prose).length > 1 && (last.per.length > 0 || follows(last, 'at'));
    return { label: rowLabelOf(prose), cells: [isItsAmount && !isUnitPrice ? { at, prose, figure: last } : 'text'] };
  });
  const periods = new Set(
    lines.flatMap(({ prose }) => figuresOf(prose).flatMap(({ per }) => per[0]?.unit?.factor ?? [])),
  );
  return { headers: [new Set()], rows: periods.size > 1 ? [] : rows };
}
