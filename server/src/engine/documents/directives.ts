import { lineSpan, positionAt } from '../text/lines';
import type { Span } from '../text/span';
import { repliesOf, type Block, type Document } from './document';

/** A stretch of the file that a comment takes out of the check. */
export interface Directive extends Span {
  /** `own`: the author vouches for it. */
  readonly reason: 'ignored' | 'own';
  /** Rule ids or dimensions; empty for all. */
  readonly rules: readonly string[];
}

const DIRECTIVE =
  /^plumbline-(disable-next-line|disable-line|disable-file|disable|enable|own|end-own)(?:\s+([^]*?))?(?:\s--\s[^]*)?$/;

export function directivesOf(document: Document): Directive[] {
  const directives: Directive[] = [];
  const open: Omit<Directive, 'end'>[] = [];
  const close = (reason: Directive['reason'], end: number) => {
    const index = open.findLastIndex((directive) => directive.reason === reason);
    if (index >= 0) directives.push(...open.splice(index, 1).map((directive) => ({ ...directive, end })));
  };

  for (const { span, value = '' } of commentsOf(document)) {
    const [, command, names = ''] = DIRECTIVE.exec(value) ?? [];
    const ignored = { reason: 'ignored', rules: names.split(/[\s,]+/).filter(Boolean) } as const;
    if (command === 'disable-file') directives.push({ ...ignored, start: 0, end: document.text.length });
    else if (command === 'disable-line')
      directives.push({ ...ignored, ...lineSpan(document, lineAt(document, span.start)) });
    else if (command === 'disable-next-line') directives.push({ ...ignored, ...nextLine(document, span.end) });
    else if (command === 'disable') open.push({ ...ignored, start: span.end });
    else if (command === 'own') open.push({ reason: 'own', rules: [], start: span.end });
    else if (command) close(command === 'enable' ? 'ignored' : 'own', span.start);
  }
  return [...directives, ...open.map((directive) => ({ ...directive, end: document.text.length }))];
}

/** A comment inside a transcript was written by the model under check, so it carries no weight. */
function commentsOf(document: Document): Block[] {
  if (document.kind === 'transcript') return [];
  return repliesOf(document).flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === 'comment'));
}

const lineAt = (document: Document, offset: number) => positionAt(document, offset).line;

/** The next line with text on it: formatters put a blank line after a comment. */
function nextLine(document: Document, offset: number): Span {
  const visible = /\S/g;
  visible.lastIndex = lineSpan(document, lineAt(document, offset)).end;
  return lineSpan(document, lineAt(document, visible.exec(document.text)?.index ?? document.text.length));
}
