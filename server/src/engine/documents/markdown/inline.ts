import { parser, Strikethrough } from '@lezer/markdown';
import { MappedText } from '../../text/mapped-text';
import { matchesIn } from '../../text/matches';
import type { Span } from '../../text/span';
import type { Link } from '../document';

/** A block's words without their markup. Link spans are in the block's raw text. */
export interface Inline {
  readonly plain: MappedText;
  readonly links: readonly Link[];
  readonly comments: readonly Span[];
}

interface Element {
  readonly type: number;
  readonly from: number;
  readonly to: number;
  readonly children?: readonly Element[];
}

const inlineParser = parser.configure(Strikethrough);
const nameOf = (element: Element) => inlineParser.nodeSet.types[element.type]?.name ?? '';

const HAS_MARKUP = /[*_[<\\&~>]/;
const QUOTE_MARKS = /(?<=\n)[ \t]*(?:>[ \t]?)+/g;
const SPACE_BEFORE_WRAP = /(?<![ \t])[ \t]+(?=\n)/g;
/** These escapes are LaTeX more often than Markdown. */
const LATEX_ESCAPES = '()[]{}\\,;!';
const OPERAND = /[\w)]/;
const TIMES = /[\d)]\*[\d$(]/;
const CITATION_LABEL = /^\[\^?\d+\]$/;
const ENTITIES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&nbsp;': ' ' };
/** The parser's time grows with the square of a run of unmatched marks. */
const CHUNK = 4000;

export function readInline(raw: string): Inline {
  const cuts: (Span & { text?: string })[] = [];
  const links: Link[] = [];
  const comments: Span[] = [];
  const cut = (start: number, end: number, text?: string) => cuts.push({ start, end, text });

  function visit(element: Element): void {
    const { from, to, children = [] } = element;
    const name = nameOf(element);
    if (name === 'Link') {
      visitLink(element);
      return;
    }
    if (name === 'Comment') comments.push({ start: from, end: to });
    if (['Image', 'Comment', 'Strikethrough'].includes(name)) cut(from, to);
    else if (name === 'HTMLTag') cut(from, to, raw.startsWith('<br', from) ? ' ' : '');
    else if (name === 'Entity') cut(from, to, ENTITIES[raw.slice(from, to)] ?? ' ');
    else if (name === 'Escape' && !LATEX_ESCAPES.includes(raw.charAt(from + 1))) cut(from, from + 1);
    else if (name === 'Emphasis' || name === 'StrongEmphasis') {
      // In 2*3*4 the stars multiply.
      const isProduct =
        name === 'Emphasis' && (OPERAND.test(raw.charAt(from - 1)) || TIMES.test(raw.slice(to - 2, to + 1)));
      for (const child of children) {
        if (nameOf(child) !== 'EmphasisMark') visit(child);
        else if (!isProduct) cut(child.from, child.to);
      }
    }
  }

  function visitLink({ from, to, children = [] }: Element): void {
    const close = children.filter((child) => nameOf(child) === 'LinkMark')[1];
    const target = children.find((child) => ['URL', 'LinkLabel'].includes(nameOf(child)));
    const inner = children.filter((child) => close && child.to <= close.from);
    const isCitation = CITATION_LABEL.test(raw.slice(from, close?.to));
    // [1][2] is two citation marks, not a link.
    if (!close || !target || (isCitation && nameOf(target) === 'LinkLabel')) {
      inner.forEach(visit);
      return;
    }
    links.push({ start: from, end: close.to, target: raw.slice(target.from, target.to).replace(/^<|>$/g, '') });
    if (!isCitation) cut(from, from + 1);
    inner.forEach(visit);
    cut(isCitation ? close.to : close.from, to);
  }

  if (HAS_MARKUP.test(raw)) {
    for (let at = 0; at < raw.length; at += CHUNK)
      inlineParser.parseInline(raw.slice(at, at + CHUNK), at).forEach(visit);
    for (const hit of matchesIn(raw, QUOTE_MARKS)) cut(hit.index, hit.index + hit[0].length);
  }

  if (raw.includes(' \n')) {
    for (const hit of matchesIn(raw, SPACE_BEFORE_WRAP)) cut(hit.index, hit.index + hit[0].length);
  }

  const plain = new MappedText();
  let kept = 0;
  for (const { start, end, text = '' } of cuts.sort((a, b) => a.start - b.start)) {
    if (start < kept) continue;
    plain.append(raw.slice(kept, start), { start: kept, end: start });
    plain.append(text, { start, end });
    kept = end;
  }
  plain.append(raw.slice(kept), { start: kept, end: raw.length });
  return { plain, links, comments };
}
