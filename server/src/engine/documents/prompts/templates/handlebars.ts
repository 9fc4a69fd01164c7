import { parseWithoutProcessing } from '@handlebars/parser';
import { lineSpan } from '../../../text/lines';
import type { Span } from '../../../text/span';
import type { Tag, TemplateEngine, Variables } from './template';

export const handlebars: TemplateEngine = { tagsIn, variablesIn };

/** The parts of the parser's nodes that matter here. */
interface Node {
  readonly type: string;
  readonly loc: { readonly start: { readonly line: number; readonly column: number } };
  readonly original?: string;
  readonly parts?: readonly string[];
  readonly depth?: number;
  readonly data?: boolean;
  readonly path?: Node;
  readonly params?: readonly Node[];
  readonly hash?: { readonly pairs: readonly { readonly value: Node }[] };
  readonly program?: Node;
  readonly inverse?: Node;
  readonly body?: readonly Node[];
}

const IN_COMMENT = String.raw`(?:(?!\{\{!)[^]){0,20000}?`;
const COMMENT = String.raw`\{\{~?!--${IN_COMMENT}--~?\}\}|\{\{~?!${IN_COMMENT}\}\}`;
const ALL_SPACE = String.raw`\s*(?!\s)`;
const MUSTACHE = String.raw`\{\{~?${ALL_SPACE}(?<sigil>[#/^]?)[>*]?${ALL_SPACE}(?<name>[\w.-]*)(?![\w.-])(?:(?!\{\{)[^]){0,2000}?\}\}`;
const TAG = new RegExp(String.raw`(?<!\\)(?:(?<comment>${COMMENT})|${MUSTACHE}|(?<open>\{\{))`, 'g');
const HELPERS = ['history', 'role', 'media', 'section', 'json', 'else'];
/** Inside any other block, a bare name is a member of the block's value. */
const KEEPS_CONTEXT = ['if', 'unless', 'ifEquals', 'unlessEquals'];

function tagsIn(text: string): Tag[] {
  return Array.from(text.matchAll(TAG), ({ 0: whole, index, groups = {} }): Tag => {
    const { sigil, name = '', comment, open } = groups as Partial<Record<string, string>>;
    const tag = { start: index, end: index + whole.length, name };
    if (comment ?? open) return { ...tag, role: comment ? 'silent' : 'unclosed' };
    if (name === 'else' || (sigil === '^' && !name)) return { ...tag, role: 'middle' };
    return { ...tag, role: sigil === '/' ? 'close' : sigil ? 'open' : 'prints' };
  });
}

function variablesIn(text: string): Variables {
  const file = { text };
  const needed: (Span & { name: string })[] = [];
  const used = new Set<string>();
  let isOpen = false;

  function visitPath({ parts = [], depth = 0, data, original = '', loc }: Node, nesting: number): void {
    const isOfRoot = data ? parts[0] === 'root' : depth >= nesting;
    const name = parts[data ? 1 : 0];
    if (name === undefined) isOpen ||= isOfRoot;
    else used.add(name);
    if (name === undefined || !isOfRoot) return;
    const start = lineSpan(file, loc.start.line).start + loc.start.column + Math.max(0, original.indexOf(name));
    needed.push({ name, start, end: start + name.length });
  }

  function visit(node: Node | undefined, nesting: number): void {
    if (!node) return;
    if (node.type === 'PathExpression') visitPath(node, nesting);
    isOpen ||= node.type.startsWith('Partial');
    const { path, params = [], hash, body = [] } = node;
    const operands = [...params, ...(hash?.pairs.map(({ value }) => value) ?? [])];
    const name = path?.original ?? '';
    if (!operands.length && !HELPERS.includes(name)) visit(path, nesting);
    for (const child of [...operands, ...body, node.inverse]) visit(child, nesting);
    visit(node.program, nesting + (KEEPS_CONTEXT.includes(name) ? 0 : 1));
  }

  visit(parseWithoutProcessing(text), 0);
  return { needed, used, isOpen };
}
