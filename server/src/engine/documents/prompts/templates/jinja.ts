import parser, { type Node } from 'nunjucks/src/parser.js';
import { lineSpan } from '../../../text/lines';
import type { Span } from '../../../text/span';
import type { Tag, TemplateEngine, Variables } from './template';

export const jinja: TemplateEngine = { tagsIn, variablesIn };

const INSIDE = String.raw`(?:(?!\{[{%])[^]){0,2000}?`;
const RAW = String.raw`\{%-?\s*raw\s*-?%\}(?:(?!\{%-?\s*raw\b)[^]){0,20000}?\{%-?\s*endraw\s*-?%\}`;
const COMMENT = String.raw`\{#(?:(?!\{#)[^]){0,20000}?#\}`;
const STATEMENT = String.raw`\{%[-+]?\s*(?!\s)(?<name>\w*)(?!\w)(?<rest>${INSIDE})%\}`;
const TAG = new RegExp(String.raw`${RAW}|(?<comment>${COMMENT})|${STATEMENT}|\{\{${INSIDE}\}\}|(?<open>\{[{%])`, 'g');
const BLOCKS = ['if', 'for', 'macro', 'call', 'filter', 'block', 'with', 'autoescape', 'raw', 'trans'];
const BUILT_IN = ['True', 'False', 'None', 'loop', 'self', 'caller', 'varargs', 'kwargs'];
const INCLUDING = ['Include', 'Extends', 'Import', 'FromImport'];

function tagsIn(text: string): Tag[] {
  return Array.from(text.matchAll(TAG), ({ 0: whole, index, groups = {} }): Tag => {
    const { name, rest = '', comment, open } = groups as Partial<Record<string, string>>;
    const span = { start: index, end: index + whole.length };
    if (name === undefined) return { ...span, name: '', role: open ? 'unclosed' : comment ? 'silent' : 'prints' };
    if (name.startsWith('end')) return { ...span, name: name.slice('end'.length), role: 'close' };
    if (name === 'else' || name === 'elif') return { ...span, name, role: 'middle' };
    const opens = BLOCKS.includes(name) || (name === 'set' && !rest.includes('='));
    return { ...span, name, role: opens ? 'open' : 'silent' };
  });
}

function variablesIn(text: string): Variables {
  const file = { text };
  const free: (Span & { name: string })[] = [];
  const assigned = new Set(BUILT_IN);
  const optional = new Set<string>();
  let isOpen = false;

  function visit(node: unknown, bound: readonly string[]): void {
    if (Array.isArray(node)) for (const child of node) visit(child, bound);
    if (!isNode(node)) return;
    const { typename } = node;
    isOpen ||= INCLUDING.includes(typename);
    if (typename === 'Symbol') {
      const name = String(node.value);
      const start = lineSpan(file, node.lineno + 1).start + node.colno;
      if (!bound.includes(name)) free.push({ name, start, end: start + name.length });
    } else if (typename === 'For') {
      visit([node.arr, node.else_], bound);
      visit(node.body, [...bound, ...symbolsIn(node.name)]);
    } else if (typename === 'Macro' || typename === 'Caller') visit(node.body, [...bound, ...symbolsIn(node.args)]);
    else if (['Set', 'Import', 'FromImport'].includes(typename)) {
      for (const name of symbolsIn([node.targets, node.target, node.names])) assigned.add(name);
      visit([node.value, node.body], bound);
    } else {
      if (guards(node)) for (const name of symbolsIn(node.left ?? node.args).slice(0, 1)) optional.add(name);
      visit(operandsOf(node), bound);
    }
  }

  visit(parser.parse(text), []);
  const needed = free.filter(({ name }) => !assigned.has(name) && !optional.has(name));
  return { needed, used: new Set(free.map(({ name }) => name)), isOpen };
}

/** The names of filters, tests, functions, blocks and keyword arguments are no variables. */
function operandsOf(node: Node): unknown[] {
  if (node.typename === 'Is') return [node.left];
  const isLabel = (field: string) => ['name', 'key'].includes(field) && symbolOf(node[field]) !== undefined;
  return node.fields.filter((field) => !isLabel(field)).map((field) => node[field]);
}

/** `x is defined` and `x | default(…)` allow for a missing input. */
const guards = (node: Node): boolean =>
  (node.typename === 'Is' && symbolsIn(node.right).some((test) => test.endsWith('defined'))) ||
  (node.typename === 'Filter' && ['default', 'd'].includes(symbolOf(node.name) ?? ''));

function symbolsIn(node: unknown): string[] {
  if (Array.isArray(node)) return node.flatMap(symbolsIn);
  if (!isNode(node)) return [];
  const name = symbolOf(node);
  return name === undefined ? node.fields.flatMap((field) => symbolsIn(node[field])) : [name];
}

const symbolOf = (node: unknown) => (isNode(node) && node.typename === 'Symbol' ? String(node.value) : undefined);

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && 'typename' in value;
