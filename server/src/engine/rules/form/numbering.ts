import type { Block, Document, Sentence } from '../../documents/document';
import { marksOf } from '../../text/citations';
import { groupBy } from '../../text/collections';
import { endingOf } from '../../text/form/leftovers';
import { imagesIn } from '../../text/form/markup';
import { exhibitsOf, headingNumberIn, type Exhibit } from '../../text/form/numbers';
import { defineMessages } from '../../text/message';
import { Prose } from '../../text/prose';
import { slice, type Span } from '../../text/span';
import type { Observation } from '../rule';
import { flaw, flawIn, isInSources, shownBlocksOf, type FormCheck } from './check';

const say = defineMessages('form/numbering', {
  gap: { en: 'The numbering goes from {before} to {value}.', zh: '编号从 {before} 跳到了 {value}。' },
  twice: { en: 'The number {value} comes twice in a row.', zh: '编号 {value} 连续出现了两次。' },
  dangling: { en: 'The text refers to {name}, but has none.', zh: '正文提到了{name}，但文中没有。' },
});

interface Numbered {
  readonly value: number;
  readonly span: Span;
}

export const numberingGap: FormCheck = {
  id: 'form/numbering-gap',
  needs: [],
  *check({ document }) {
    for (const blocks of shownBlocksOf(document)) {
      for (const series of [...listsOf(blocks), ...headingSeriesOf(blocks), ...captionSeriesOf(blocks)])
        yield* gapsIn(series);
    }
  },
};

/** A series that starts high, counts down or repeats one number throughout does so on purpose. */
function* gapsIn(series: readonly Numbered[]): Iterable<Observation> {
  const [first] = series;
  if (!first || first.value > 1 || series.every(({ value }) => value === first.value)) return;
  for (const [index, { value, span }] of series.entries()) {
    const before = series[index - 1]?.value ?? value - 1;
    if (value > before + 1) yield flaw(span, say.gap({ before, value }));
    else if (value === before && value > 1) yield flaw(span, say.twice({ value }));
  }
}

const listsOf = (blocks: readonly Block[]): Numbered[][] =>
  [...new Set(blocks.map(({ list }) => list ?? []))].map((list) =>
    list.flatMap(({ label = '', span: { start } }) => {
      const value = parseInt(label);
      return isNaN(value) ? [] : { value, span: { start, end: start + label.length } };
    }),
  );

function headingSeriesOf(blocks: readonly Block[]): Numbered[][] {
  const numbered = blocks.flatMap(({ kind, heading, level, sentences: [first] }) => {
    const place = kind === 'heading' && first && headingNumberIn(first.prose.folded);
    if (!place) return [];
    return { value: place.value, span: first.locate(place), key: [heading?.span.start, level, place.series].join() };
  });
  return [...groupBy(numbered, ({ key }) => key).values()];
}

function captionSeriesOf(blocks: readonly Block[]): Numbered[][] {
  const numbered = captionsOf(blocks).flatMap(({ sentence, exhibit }) => {
    const value = Number(exhibit.number);
    return Number.isInteger(value) ? { value, span: sentence.locate(exhibit), kind: exhibit.kind } : [];
  });
  return [...groupBy(numbered, ({ kind }) => kind).values()];
}

/** "Table 2 shows the totals." opens like a caption, but is a whole sentence. */
function captionsOf(blocks: readonly Block[]): { sentence: Sentence; exhibit: Exhibit }[] {
  return blocks.flatMap(({ kind, sentences: [sentence] }) => {
    const [exhibit] = sentence && kind !== 'table' ? exhibitsOf(sentence.prose) : [];
    if (!sentence || exhibit?.start !== 0) return [];
    const isPhrase = ['label', 'bare'].includes(endingOf(sentence.prose));
    return kind === 'heading' || exhibit.isLabel || isPhrase ? { sentence, exhibit } : [];
  });
}

export const danglingReference: FormCheck = {
  id: 'form/dangling-reference',
  needs: ['draft'],
  *check(context) {
    const present = exhibitsPresentIn(context.document);
    for (const sentence of context.sentences) {
      const { prose, links } = sentence;
      // With a citation, it is the cited work's table.
      if (links.length || marksOf(prose).length) continue;
      for (const exhibit of exhibitsOf(prose)) {
        const name = prose.slice(exhibit);
        if (!present.has(keyOf(exhibit)) && !exhibit.isInAnotherWork && !isInSources(context, name))
          yield flawIn(sentence, exhibit, say.dangling({ name }));
      }
    }
  },
};

const keyOf = ({ kind, number }: Pick<Exhibit, 'kind' | 'number'>) => `${kind} ${number}`;

/** Where tables or images have no captions, they count in their order. */
function exhibitsPresentIn(document: Document): Set<string> {
  const blocks = shownBlocksOf(document).flat();
  const images = blocks.flatMap(({ span }) => imagesIn(slice(document.text, span)));
  const captioned = [
    ...captionsOf(blocks).map(({ exhibit }) => exhibit),
    ...images.flatMap(({ alt }) => exhibitsOf(new Prose(alt))),
  ];
  const inOrder = (kind: Exhibit['kind'], items: readonly unknown[]) =>
    captioned.some((exhibit) => exhibit.kind === kind) ? [] : items.map((_, at) => ({ kind, number: String(at + 1) }));
  const tables = blocks.filter(({ kind }) => kind === 'table');
  return new Set([...captioned, ...inOrder('table', tables), ...inOrder('figure', images)].map(keyOf));
}
