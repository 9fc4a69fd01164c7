import type { Block, Sentence } from '../../../documents/document';
import { isTotalLabel, type Announcement } from '../../../text/counts/announcements';
import { markersOf } from '../../../text/counts/markers';
import { seriesFor } from '../../../text/counts/series';
import { headingKindOf } from '../../../text/fact-cues';
import { quantitiesOf } from '../../../text/quantities';
import { cover, lastAtOrBefore, type Span } from '../../../text/span';
import { keysOf, termsOf, termsWithin } from '../../../text/terms';

/** The things that a count stands for, as the document sets them out. The span is in the file. */
export interface Listing {
  readonly span: Span;
  readonly size: number;
  /** Whether some other way to count them gives this number. */
  readonly allows: (count: number) => boolean;
  /** There is no doubt that the count is of these things. */
  readonly isSure: boolean;
}

/** How many sentences after a count are searched for "first", and for the markers after it. */
const REACH = { first: 2, rest: 60 };
const MAX_SECTION_BLOCKS = 400;

export function listingFor(sentence: Sentence, announcement: Announcement): Listing | undefined {
  const { isListed, pointsForward, isPartial, end } = announcement;
  const isCountedOff = markersOf(sentence.prose).some(({ start, value }) => start >= end && value === 1);
  const series = isCountedOff ? undefined : seriesFor(sentence.prose, announcement);
  if (series) {
    const { fewest, most } = series;
    const allows = (count: number) => count >= fewest && count <= most;
    return { span: sentence.locate(series), size: fewest, allows, isSure: fewest === most && isListed };
  }
  const marked =
    !isPartial && (isListed || pointsForward || isCountedOff) ? markedItems(sentence, announcement) : undefined;
  const blocks = isPartial ? undefined : blocksAfter(sentence, announcement);
  // The items of a list may count off the things in their own way.
  const isEither = blocks && marked?.size === announcement.count.value;
  return (isEither ? marked : (blocks ?? marked)) ?? listBefore(sentence, announcement);
}

const placeOf = ({ block, turn }: Sentence) => lastAtOrBefore(turn.blocks, block.span.start, ({ span }) => span.start);

const spanOf = (blocks: readonly Block[]) => blocks.map(({ span }) => span).reduce(cover);

function blocksAfter(sentence: Sentence, announcement: Announcement): Listing | undefined {
  const { block, turn } = sentence;
  const { isListed, pointsForward, introduces, endsSentence } = announcement;
  const isHeading = block.kind === 'heading';
  const isLeadIn = pointsForward || (introduces && (isListed || endsSentence)) || (isHeading && isListed);
  const sentencesAfter = (block.sentences.at(-1)?.index ?? 0) - sentence.index;
  if (!isLeadIn || sentence.cell || sentencesAfter > (isListed && endsSentence ? 1 : 0)) return undefined;
  const place = placeOf(sentence);
  const following = turn.blocks.slice(place + 1, place + MAX_SECTION_BLOCKS);
  const [next] = following;
  const isSure = !sentencesAfter && (pointsForward || (isListed && endsSentence));
  if (next?.list && next.list !== block.list && next.list[0] === next) {
    return block.kind === 'item' && next.level <= block.level ? undefined : list(next.list, following, isSure);
  }
  if (next?.rows) return table(next, sentence, announcement);
  return isListed && (isHeading || next?.kind === 'heading') ? sections(block, following) : undefined;
}

/** A list that a paragraph or a code block interrupts goes on in the next one. */
function list(first: readonly Block[], following: readonly Block[], isSure: boolean): Listing {
  const items = [...first];
  const sizes = [items.length];
  for (const { kind, list: other, level, label } of following) {
    if (kind === 'heading') break;
    if (!other || other === first || other[0]?.label !== label || level !== first[0]?.level) continue;
    if (items.includes(other[0] as Block)) continue;
    if (parseInt(label ?? '') === items.length + 1) items.push(...other);
    sizes.push((sizes.at(-1) ?? 0) + other.length);
  }
  const allows = (count: number) => sizes.includes(count) || (count > items.length && count === headcountOf(items));
  return { span: spanOf(items), size: items.length, allows, isSure };
}

/** An item such as "two nurses" stands for two. */
function headcountOf(items: readonly Block[]): number {
  const counts = items.map(({ sentences: [first] }) => first && quantitiesOf(first.prose).find(({ unit }) => !unit));
  return counts.reduce((sum, count) => sum + (count?.value ?? 1), 0);
}

function table({ rows = [], span }: Block, { prose }: Sentence, announcement: Announcement): Listing | undefined {
  const [header = [], ...body] = rows;
  const labels = body.flatMap(([label]) => (label && !isTotalLabel(label.prose) ? label.prose.text : []));
  const nouns = termsWithin(termsOf(prose), announcement.noun);
  const column = header.findIndex((cell) => nouns.some(({ key }) => keysOf(cell.prose).has(key)));
  const sum = body.reduce((total, row) => total + (Number(row[column]?.prose.text) || 0), 0);
  if (column !== 0 && !announcement.pointsForward && !announcement.endsSentence) return undefined;
  const sizes = [
    new Set(labels.filter(Boolean)).size,
    sum,
    ...(column === 0 ? [] : [header.length - 1, header.length]),
  ];
  return { span, size: labels.length, allows: (count) => sizes.includes(count), isSure: false };
}

function sections(lead: Block, following: readonly Block[]): Listing | undefined {
  const parent = lead.kind === 'heading' ? lead : lead.heading;
  const end = following.findIndex(({ kind, level }) => kind === 'heading' && level <= (parent?.level ?? 0));
  const children = following
    .slice(0, end < 0 ? undefined : end)
    .filter(({ kind, heading }) => kind === 'heading' && heading === parent);
  const titleOf = ({ sentences }: Block) => sentences[0]?.prose;
  const numbered = children.filter((child, index) => {
    const title = titleOf(child);
    const rank = title && (markersOf(title)[0]?.value ?? quantitiesOf(title)[0]?.value);
    return typeof rank === 'number' && rank <= index + 1;
  });
  if (numbered.length > 1) return { span: spanOf(numbered), size: numbered.length, allows: () => false, isSure: false };
  const topics = children.filter(({ sentences }) => sentences.every(({ prose }) => headingKindOf(prose) !== 'summary'));
  // Directly under the title, further sections may be about anything.
  const isTopLevel = !parent?.heading && (parent?.level ?? 1) === 1;
  const allows = (count: number) => count === children.length || (isTopLevel && count < topics.length);
  return topics.length > 1 ? { span: spanOf(topics), size: topics.length, allows, isSure: false } : undefined;
}

/** "First, ... Second, ... Finally, ..." */
function markedItems(sentence: Sentence, announcement: Announcement): Listing | undefined {
  const spans: Span[] = [];
  let unranked = 0;
  let closing: Sentence | undefined;
  let latest = sentence;
  for (const next of sentence.turn.sentences.slice(sentence.index, sentence.index + REACH.rest)) {
    const isNewSection = next !== sentence && next.block.kind === 'heading';
    if (closing ?? (isNewSection || (!spans.length && next.index - sentence.index > REACH.first))) break;
    const markers = markersOf(next.prose).filter(({ start }) => next !== sentence || start >= announcement.end);
    if (spans.length > 1 && markers[0]?.value === 1) break;
    for (const { value } of markers) {
      if (value === 'more') unranked++;
      else if (value === spans.length + 1 || (value === 'last' && spans.length > 1 && !closing)) {
        if (value === 'last') closing = next;
        else [latest, unranked] = [next, 0];
        spans.push(next.span);
      }
    }
  }
  const size = spans.length;
  // A "finally" in a later paragraph may close the whole text, not this series.
  const fewest = closing && (closing.block !== latest.block || closing.index > latest.index + 2) ? size - 1 : size;
  const allows = (count: number) => count >= fewest && count <= size + unranked;
  return size > 1
    ? { span: spans.reduce(cover), size, allows, isSure: !closing && announcement.count.value < size }
    : undefined;
}

/** "These three steps", straight after a list. */
function listBefore(sentence: Sentence, { pointsBack, isListed }: Announcement): Listing | undefined {
  if (!pointsBack || !isListed || sentence.block.kind !== 'paragraph' || sentence.block.level) return undefined;
  const previous = sentence.block.sentences[0] === sentence ? sentence.turn.blocks[placeOf(sentence) - 1] : undefined;
  const items = previous?.level === 1 ? previous.list : undefined;
  const lastNumber = parseInt(previous?.label ?? '');
  return items && { span: spanOf(items), size: items.length, allows: (count) => count === lastNumber, isSure: false };
}
