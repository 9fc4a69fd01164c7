import { parser, Strikethrough } from '@lezer/markdown';
import { shift, slice, type Span } from '../../text/span';

/** A piece of inline Markdown, and what of it must survive a rewording: its address or code, or else just its kind. */
export interface Markup extends Span {
  readonly kind: 'emphasis' | 'code' | 'link' | 'embedded' | 'comment';
  readonly gist: string;
}

const KINDS: Readonly<Record<string, Markup['kind']>> = {
  Emphasis: 'emphasis',
  StrongEmphasis: 'emphasis',
  Strikethrough: 'emphasis',
  InlineCode: 'code',
  Link: 'link',
  Image: 'embedded',
  HTMLTag: 'embedded',
  HTMLBlock: 'embedded',
  Comment: 'comment',
  CommentBlock: 'comment',
};
const EMPHASIS_MARKS: Readonly<Record<string, string>> = {
  Emphasis: '*…*',
  StrongEmphasis: '**…**',
  Strikethrough: '~~…~~',
};

/** The inline markup in a stretch of whole blocks. Spans are in `text`. */
export function markupIn(text: string, blocks: Span): Markup[] {
  const raw = slice(text, blocks);
  const found: Markup[] = [];
  parser
    .configure([Strikethrough, { remove: ['IndentedCode', 'LinkReference'] }])
    .parse(raw)
    .iterate({
      enter({ name, from, to, node }) {
        const kind = KINDS[name];
        const gist = kind === 'link' ? (node.getChild('URL') ?? node.getChild('LinkLabel')) : node;
        if (!kind || !gist) return;
        const span = shift({ start: from, end: to }, blocks.start);
        found.push({ ...span, kind, gist: EMPHASIS_MARKS[name] ?? raw.slice(gist.from, gist.to) });
      },
    });
  return found;
}
