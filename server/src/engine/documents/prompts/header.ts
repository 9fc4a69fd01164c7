import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import { textStartOf } from '../../text/lines';
import { defineMessages } from '../../text/message';
import { shift, slice, trim, type Span } from '../../text/span';
import type { Problem } from '../document';
import { nesting, yamlNestsTooDeep } from '../../text/nesting';
import { problemAt } from '../problem';
import type { PromptFormat } from './names';

/** A key with its value, or an item of a list, whose key is empty. Spans are in the file. */
export interface Field {
  readonly key: string;
  readonly keySpan: Span;
  readonly span: Span;
  readonly value: unknown;
  readonly children: readonly Field[];
}

/** A prompt file's front matter, or all of a file that is YAML throughout. */
export interface Header {
  /** Where the body starts. */
  readonly end: number;
  readonly fields: readonly Field[];
  /** Set when it is broken. `fields` then holds what could still be read. */
  readonly problem?: Problem;
}

const say = defineMessages('input/prompt-header', {
  broken: { en: 'This is not valid YAML: {cause}', zh: '此处的 YAML 无效：{cause}' },
  unclosed: { en: 'The front matter has no closing "---".', zh: '文首的 YAML 缺少结尾的“---”。' },
});

const OPENING = /^\uFEFF?(?:[ \t]*\r?\n)*---[ \t]*\r?\n/;
const OPENING_AFTER_COMMENTS = /^\uFEFF?(?:(?:#.*|[ \t]*)\r?\n)*---[ \t]*\r?\n/;
const CLOSING = /^---[ \t]*(?:\r?\n|$)/m;
const STARTS_WITH_KEY = /^(?:[ \t]*(?:#.*)?\r?\n)*[ \t]*(?:[\w"'$.-]+ ?[:：]|---)/;
const PARAGRAPH_END = /\n[ \t]*\r?\n/;
/** Cursor reads these to the end of the line, whatever YAML would make of them. */
const FREE_VALUE = /^(globs|description):[ \t]*([^\s"'[|>].*)/dgm;

export function readHeader(text: string, format: PromptFormat): Header {
  if (format === 'github-models') return { end: text.length, ...readYaml(text, 0) };
  const start = (format === 'dotprompt' ? OPENING_AFTER_COMMENTS : OPENING).exec(text)?.[0].length;
  const rest = text.slice(start);
  if (!start || !STARTS_WITH_KEY.test(rest)) return { end: textStartOf(text), fields: [] };

  const closing = CLOSING.exec(rest);
  const yaml = rest.slice(0, closing?.index ?? PARAGRAPH_END.exec(rest)?.index);
  const read = format === 'cursor-rule' ? readCursorFields(yaml, start) : readYaml(yaml, start);
  if (closing) return { end: start + closing.index + closing[0].length, ...read };
  const dashes = text.lastIndexOf('---', start - 1);
  const problem = problemAt(
    { span: { start: dashes, end: dashes + '---'.length } },
    'input/front-matter',
    say.unclosed(),
  );
  return { end: start + yaml.length, fields: read.fields, problem };
}

export function fieldAt(fields: readonly Field[], ...keys: string[]): Field | undefined {
  const [key, ...deeper] = keys;
  const field = fields.find((candidate) => candidate.key === key);
  return field && deeper.length ? fieldAt(field.children, ...deeper) : field;
}

function readYaml(yaml: string, base: number): Omit<Header, 'end'> {
  if (yamlNestsTooDeep(yaml)) {
    const span = { start: base, end: base + 1 };
    return { fields: [], problem: problemAt({ span }, 'input/front-matter', nesting.tooDeep()) };
  }
  const { contents, errors } = parseDocument(yaml, { prettyErrors: false });
  const fields = childrenOf(contents, base);
  const [error] = errors;
  if (!error) return { fields };
  const at = Math.max(0, Math.min(error.pos[0], yaml.trimEnd().length - 1));
  const lineEnd = yaml.indexOf('\n', at);
  const line = trim(yaml, { start: yaml.lastIndexOf('\n', at) + 1, end: lineEnd < 0 ? yaml.length : lineEnd });
  return {
    fields,
    problem: problemAt({ span: shift(line, base) }, 'input/front-matter', say.broken({ cause: error.message })),
  };
}

function readCursorFields(yaml: string, base: number): Omit<Header, 'end'> {
  const masked = yaml.replace(FREE_VALUE, (line, _, value: string) =>
    line.slice(0, -value.length).padEnd(line.length, 'x'),
  );
  const { fields, problem } = readYaml(masked, base);
  const written = (field: Field) => slice(yaml, shift(field.span, -base));
  const isMasked = (field: Field) => written(field) !== slice(masked, shift(field.span, -base));
  return { problem, fields: fields.map((field) => (isMasked(field) ? { ...field, value: written(field) } : field)) };
}

function childrenOf(node: unknown, base: number): Field[] {
  const spanOf = (part: unknown): Span | undefined =>
    isNode(part) && part.range ? shift({ start: part.range[0], end: part.range[1] }, base) : undefined;
  const fieldOf = (key: unknown, value: unknown): Field[] => {
    const keySpan = spanOf(key) ?? spanOf(value);
    if (!keySpan) return [];
    const children = childrenOf(value, base);
    const name = isScalar(key) ? String(key.value) : '';
    return [{ key: name, keySpan, span: spanOf(value) ?? keySpan, value: valueOf(value, children), children }];
  };
  if (isMap(node)) return node.items.flatMap(({ key, value }) => fieldOf(key, value));
  return isSeq(node) ? node.items.flatMap((item) => fieldOf(undefined, item)) : [];
}

/** An alias is left empty, so that a small file cannot stand for a huge value. */
function valueOf(node: unknown, children: readonly Field[]): unknown {
  if (isSeq(node)) return children.map(({ value }) => value);
  if (isMap(node)) return Object.fromEntries(children.map(({ key, value }) => [key, value]));
  return isScalar(node) ? node.value : null;
}
