import type { Block, Sentence, Turn } from '../../documents/document';
import { entryMarksOf, isReferenceHeading } from '../../text/citations';
import { perObject } from '../../text/prose';
import { overlaps, type Span } from '../../text/span';

/** What a reference list says about one work. */
export interface Entry {
  readonly text: string;
  readonly targets: readonly string[];
}

/** A turn's references by label: `1`, `^note`, or the label of a link definition. */
export const referenceListOf = perObject((turn: Turn): ReadonlyMap<string, Entry> => {
  const entries = new Map<string, Entry>();
  for (const block of turn.blocks) {
    const [first] = block.sentences;
    if (block.kind === 'definition')
      entries.set(block.label?.toLowerCase() ?? '', { text: block.value ?? '', targets: [] });
    else if (first && isReferenceEntry(first)) for (const [label, entry] of entriesIn(block)) entries.set(label, entry);
  }
  return entries;
});

/** Whether a sentence is part of a reference list, or its title. */
export function isReferenceEntry({ block, turn }: Sentence): boolean {
  const [first] = block.sentences;
  if (!first || block.kind === 'table') return false;
  if (entryMarksOf(first.prose)[0]?.start === 0 || isReferenceHeading(first.prose)) return true;
  const listStart = block.list?.[0]?.sentences[0]?.index;
  if (listStart === undefined) return false;
  const titles = [turn.sentences[listStart - 1], block.heading?.sentences[0]];
  return titles.some((title) => title && isReferenceHeading(title.prose));
}

/** An item without a mark goes by its place in the list, which is the number that Markdown shows. */
function entriesIn(block: Block): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  let label = block.list && String(firstNumberOf(block.list) + block.list.indexOf(block));
  for (const { prose, links } of block.sentences) {
    const extend = (part: Span) => {
      if (!label || part.end === part.start) return;
      const { text = '', targets = [] } = entries.get(label) ?? {};
      const linked = links.filter((link) => overlaps(link, part)).map(({ target }) => target);
      entries.set(label, { text: `${text} ${prose.slice(part)}`.trim(), targets: [...targets, ...linked] });
    };
    let start = 0;
    for (const mark of entryMarksOf(prose)) {
      extend({ start, end: mark.start });
      [label] = mark.labels;
      start = mark.start;
    }
    extend({ start, end: prose.text.length });
  }
  return entries;
}

const firstNumberOf = (list: readonly Block[]) => parseInt(list[0]?.label ?? '') || 1;
