import { lineSpan, positionAt, textStartOf } from '../text/lines';
import { trim, type Span } from '../text/span';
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

/** Text to insert, as an edit. */
export interface Insertion {
  readonly span: Span;
  readonly text: string;
}

/** Comments count only where the user can write them. */
export const takesComments = ({ kind, format }: Document): boolean => kind !== 'transcript' && format === 'markdown';

/** The comment that switches a rule off for the whole file. It goes last, where it disturbs nothing. */
export function disableInFile(document: Document, rule: string): Insertion[] {
  const { text } = document;
  const gap = text.endsWith('\n') ? '\n' : '\n\n';
  return [insertion(document, text.length, `${gap}<!-- plumbline-disable-file ${rule} -->\n`)];
}

/** The comments that switch a rule off at a span. They go outside its paragraph, list or table, which they would split. */
export function disableAt(document: Document, span: Span, rule: string): Insertion[] {
  const lines = linesAround(document, span);
  return lineAt(document, lines.start) === lineAt(document, lines.end)
    ? [insertion(document, lines.start, `<!-- plumbline-disable-next-line ${rule} -->\n`)]
    : enclose(document, lines, `disable ${rule}`, 'enable');
}

/** The comments that mark the paragraphs at a span as the author's own statement. */
export const markAsOwn = (document: Document, span: Span): Insertion[] =>
  enclose(document, linesAround(document, span), 'own', 'end-own');

const enclose = (document: Document, { start, end }: Span, opening: string, closing: string) => [
  insertion(document, start, `<!-- plumbline-${opening} -->\n`),
  insertion(document, end, `\n<!-- plumbline-${closing} -->`),
];

const insertion = ({ text: whole }: Document, at: number, text: string): Insertion => ({
  span: { start: at, end: at },
  text: whole.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text,
});

/** The whole lines of the blocks and lists that a span touches, without the last line end. */
function linesAround(document: Document, span: Span): Span {
  const blocks = repliesOf(document).flatMap((turn) => turn.blocks);
  const isNested = (block?: Block) => block !== undefined && block.kind !== 'heading' && block.level > 0;
  let first = blocks.findIndex((block) => block.span.end > span.start);
  let last = blocks.findLastIndex((block) => block.span.start < span.end);
  while (isNested(blocks[first]) && isNested(blocks[first - 1])) first--;
  while (isNested(blocks[last]) && isNested(blocks[last + 1])) last++;
  const { start } = lineSpan(document, lineAt(document, (blocks[first]?.span ?? span).start));
  const lastLine = lineSpan(document, lineAt(document, (blocks[last]?.span ?? span).end - 1));
  const mark = start === 0 ? textStartOf(document.text) : 0;
  return { start: start + mark, end: trim(document.text, lastLine).end };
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

const SWITCHES_OFF = /(plumbline)-(?=disable|own)/g;

/** A model must not switch off the checks on its own text. Every offset stays as it is. */
export const withoutDirectives = (text: string): string => text.replace(SWITCHES_OFF, '$1_');
