import { judgedText, type ScenarioRow } from '../../../../shared/src/corpus';
import { applyFixes } from '../../engine/scoring/fixes';
import { overlaps, type Span } from '../../engine/text/span';
import type { Judged, Underline } from './judgement';
import { layoutOf } from './layout';

export const NO_MARKS = {
  // Of a scenario.
  ...{ faults: 0, found: 0, underlines: 0, onFaults: 0, fixable: 0, fixed: 0 },
  // Of a row with spans, in characters.
  ...{ markedLength: 0, underlinedLength: 0, sharedLength: 0 },
  // Of faulty reasoning, whose span is its first wrong step.
  ...{ stepped: 0, firstSteps: 0 },
  // Of any faulty row that marks its faults and is flagged.
  ...{ caught: 0, located: 0 },
};
export type Marks = typeof NO_MARKS;

/** How a row's underlines lie on the faults that it marks, as counts that add up over rows. */
export function marksOf({ row, underlines, faulty, flagged }: Judged): Marks {
  if ('files' in row) return scenarioMarks(row, underlines);
  const { marked } = layoutOf(row);
  if (!marked) return NO_MARKS;
  const spans = underlines.map(({ span }) => span).sort((a, b) => a.start - b.start || a.end - b.end);
  const isOnAny = spans.some((span) => marked.some((mark) => overlaps(mark, span)));
  const placed = { ...NO_MARKS, caught: Number(flagged && marked.length > 0), located: Number(isOnAny) };
  if (row.dimension === 'rcs') {
    const isFirst = !!spans[0] && !!marked[0] && overlaps(spans[0], marked[0]);
    return { ...placed, stepped: Number(faulty), firstSteps: Number(isFirst) };
  }
  const [markedLength, underlinedLength] = [lengthOf(marked), lengthOf(spans)];
  const sharedLength = markedLength + underlinedLength - lengthOf([...marked, ...spans]);
  return { ...placed, markedLength, underlinedLength, sharedLength };
}

/** Of their union. */
function lengthOf(spans: readonly Span[]): number {
  let [length, reached] = [0, 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    length += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return length;
}

type Fault = ScenarioRow['faults'][number];

function scenarioMarks(row: ScenarioRow, underlines: readonly Underline[]): Marks {
  const text = judgedText(row);
  const touches = ({ span }: Underline, quote?: string | null) =>
    !!quote && overlaps(span, { start: text.indexOf(quote), end: text.indexOf(quote) + quote.length });
  const isOn = (underline: Underline, { quote, also, whole, dimension }: Fault) =>
    (!!whole && underline.dimension === (dimension ?? underline.dimension)) ||
    touches(underline, quote) ||
    touches(underline, also);
  const mends = ({ fix }: Underline, right: string) =>
    !!fix && applyFixes(text, [fix]).split(right).length > text.split(right).length;

  const found = row.faults.filter((fault) => underlines.some((underline) => isOn(underline, fault))).length;
  const fixable = row.faults.filter(({ fix }) => fix);
  return {
    ...NO_MARKS,
    faults: row.faults.length,
    found,
    underlines: underlines.length,
    onFaults: underlines.filter((underline) => row.faults.some((fault) => isOn(underline, fault))).length,
    fixable: fixable.length,
    fixed: fixable.filter((fault) => underlines.some((line) => isOn(line, fault) && mends(line, fault.fix ?? '')))
      .length,
    caught: Number(row.faults.length > 0 && underlines.length > 0),
    located: Number(found > 0),
  };
}
