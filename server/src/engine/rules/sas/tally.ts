import type { Block } from '../../documents/document';
import type { Range, Unit } from '../../text/instructions/constraint';
import {
  boldLeadsIn,
  chunksOf,
  dividedParts,
  holdsTable,
  mayBeHeading,
  isLeadIn,
  isTitleLine,
  linesOf,
  numberedLinesIn,
  sectionLabelsIn,
  typedBulletsIn,
} from '../../text/instructions/layout';
import { isFullSentence, isMarkUnit, marksIn, sizeOf, sizeOfText, type Size } from '../../text/instructions/marks';
import { overlaps, slice, type Span } from '../../text/span';
import { isBody, topItemsOf, type Piece } from './pieces';

/** One fair way to count: how many it comes to, and where in the file the nth of them is. */
export interface Tally {
  readonly count: number;
  readonly at: (index: number) => Span | undefined;
}

/** All fair ways to count a unit, the most natural first; none when it cannot be counted. */
export function talliesOf(piece: Piece, unit: Unit, range: Range, divider?: string): Tally[] {
  const { text, blocks, sentences } = piece;
  const inText = (spans: readonly Span[]): Tally => ({
    count: spans.length,
    at: (index) => spans[index] && piece.locate(spans[index]),
  });
  const ofKind = (kind: Block['kind']) => blocks.filter((block) => block.kind === kind);
  const content = (spans: Span[]) => spans.filter((span) => !isTitleLine(slice(text, span)));
  const body = (spans: Span[]) => content(spans).filter((span, index) => index > 0 || !isLeadIn(slice(text, span)));
  if (isMarkUnit(unit)) {
    const marks = marksIn(text, unit);
    // "I" and "A" are words in capitals only by accident.
    return unit === 'capitalWords'
      ? [inText(marks.filter(({ start, end }) => end - start > (range.max ? 1 : ACRONYM))), inText(marks)]
      : [inText(marks)];
  }
  switch (unit) {
    case 'words':
    case 'characters':
    case 'hanzi':
      return sizeTallies(piece, unit, range);
    case 'sentences': {
      const all = sentences.filter(isBody).filter(({ prose }) => !isTitleLine(prose.text));
      const full = all.filter(({ prose }) => isFullSentence(prose));
      return all.length ? [placed(full.length ? full : all.slice(0, 1)), placed(all)] : [];
    }
    case 'paragraphs': {
      if (divider) return [inText(dividedParts(text, divider))];
      const chunks = chunksOf(text).filter(
        (chunk) =>
          !ofKind('code').some(({ span }) => overlaps(span, piece.locate(chunk))) ||
          ofKind('code').length === blocks.length,
      );
      return [
        inText(content(chunks)),
        inText(chunks),
        inText(body(chunks)),
        placed(ofKind('paragraph').filter(({ level }) => !level)),
        ...(chunks.length === 1 && range.min > 1 ? [inText(linesOf(text))] : []),
      ];
    }
    case 'codeLines':
      return ofKind('code').flatMap(({ value = '' }) => [
        unplaced(linesOf(value).length),
        unplaced(value.trim().split('\n').length),
      ]);
    case 'lines':
      return [
        inText(body(linesOf(text))),
        inText(linesOf(text)),
        ...chunksOf(text).map((chunk) => unplaced(linesOf(slice(text, chunk)).length)),
      ];
    case 'bullets':
    case 'numbered':
    case 'items':
    case 'things':
      return listTallies(piece, unit, range, inText);
    case 'sections':
    case 'versions':
    case 'headings': {
      if (divider && unit !== 'headings') return [inText(dividedParts(text, divider))];
      const headings = ofKind('heading');
      const levels = [...new Set(headings.map(({ level }) => level))].map((level) =>
        placed(headings.filter((heading) => heading.level === level)),
      );
      if (range.max === 0) return [placed(headings)];
      const marked = [
        placed(headings),
        ...levels,
        ...(levels.length > 1 || headings[0]?.level === 1 ? [unplaced(headings.length - 1)] : []),
        inText(sectionLabelsIn(text)),
        inText(boldLeadsIn(text)),
      ].filter(({ count }) => count > 0);
      const mayBePlain = () => linesOf(text).some((line) => mayBeHeading(slice(text, line)));
      if (unit === 'headings') return marked.length ? marked : mayBePlain() ? [] : [unplaced(0)];
      if (!marked.length && unit === 'sections' && linesOf(text).length < range.min) return [inText(linesOf(text))];
      return marked.length && unit === 'sections' ? [...marked, inText(numberedLinesIn(text))] : [];
    }
    case 'title': {
      const lines = linesOf(text).slice(0, range.max ? 2 : 1);
      const titles = lines.filter((line) => isTitleLine(slice(text, line)));
      return titles.length || !range.max || (sentences[0] && isFullSentence(sentences[0].prose) && lines.length < 2)
        ? [inText(titles)]
        : [];
    }
    case 'tables':
      return [
        placed(ofKind('table')),
        ...(range.max ? [unplaced(ofKind('code').filter(({ value = '' }) => holdsTable(value)).length)] : []),
      ];
    case 'code':
    case 'blockquotes':
      return [placed(ofKind(({ tables: 'table', code: 'code', blockquotes: 'quote' } as const)[unit]))];
    case 'columns':
      return ofKind('table').map(({ rows }) => placed(rows?.[0] ?? []));
    case 'rows':
      return ofKind('table').flatMap(({ rows = [] }) => [unplaced(rows.length - 1), unplaced(rows.length)]);
  }
}

/** Up to this length a word in capitals is taken for an acronym, not for shouting. */
const ACRONYM = 4;

const unplaced = (count: number): Tally => ({ count, at: () => undefined });

function placed(
  things: readonly { readonly span: Span; readonly sentences?: Block['sentences']; readonly rows?: unknown }[],
): Tally {
  return { count: things.length, at: (index) => things[index]?.sentences?.[0]?.span ?? things[index]?.span };
}

/** The fewest words leave out headings and code; the most count everything. Any number between is as fair. */
function sizeTallies({ sentences, blocks, text }: Piece, unit: keyof Size, range: Range): Tally[] {
  let [low, high] = sentences.length ? [0, 0] : sizeOfText(text)[unit];
  let excess: Span | undefined;
  for (const sentence of sentences) {
    const [fewest, most] = sizeOf(sentence.prose)[unit];
    high += most;
    if (sentence.block.kind !== 'heading' || sentences.length === 1) low += fewest;
    if (low > range.max) excess ??= sentence.span;
  }
  if (sentences.length)
    for (const { kind, value = '' } of blocks) if (kind === 'code') high += sizeOfText(value)[unit][1];
  return [{ count: Math.max(low, Math.min(high, range.min)), at: () => excess }];
}

function listTallies({ blocks, text }: Piece, unit: Unit, range: Range, inText: (spans: Span[]) => Tally): Tally[] {
  const isNumbered = ({ label = '' }: Block) => label.length > 1;
  const all = blocks.filter(({ kind }) => kind === 'item');
  const [bullets, numbered] = [all.filter((item) => !isNumbered(item)), all.filter(isNumbered)];
  const [typed, numberedLines] = [inText(typedBulletsIn(text)), inText(numberedLinesIn(text))];
  if (range.max === 0)
    return [
      unit === 'bullets' && typed.count
        ? typed
        : placed(unit === 'bullets' ? bullets : unit === 'numbered' ? numbered : all),
    ];
  const ofBullets = [placed(topItemsOf(bullets)), placed(bullets), typed];
  const ofNumbers = [placed(topItemsOf(numbered)), numberedLines];
  const named = unit === 'bullets' ? ofBullets : unit === 'numbered' ? ofNumbers : [...ofNumbers, ...ofBullets];
  const found = named.filter(({ count }) => count > 0);
  if (unit === 'bullets' || unit === 'numbered') return found.length ? found : [unplaced(0)];
  // Things can also be given in prose, in a table or in one list of several.
  const lists = [...new Set(topItemsOf(all).map(({ list }) => list))].map((list) => placed(list ?? []));
  const headings = blocks.filter(({ kind }) => kind === 'heading');
  if (!found.length)
    return unit === 'items' && range.max === Infinity && range.min === 1 && linesOf(text).length < 3
      ? [unplaced(0)]
      : [];
  return [
    ...found,
    ...lists,
    ...(headings.length > 1 ? [placed(headings), unplaced(headings.length - 1)] : []),
    ...(boldLeadsIn(text).length > 1 ? [inText(boldLeadsIn(text))] : []),
  ];
}
