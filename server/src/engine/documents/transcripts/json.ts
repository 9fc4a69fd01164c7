import { parseTree, printParseErrorCode, type JSONPath, type Node, type ParseError } from 'jsonc-parser';
import { MappedText } from '../../text/mapped-text';
import type { Span } from '../../text/span';

export const MAX_NESTING = 200;

const OPENS_JSON = /^\s*[[{]/;
const ESCAPE = /\\(?:u[\da-f]{4}|.)/gi;

/** A parsed JSON file. The slow parse that knows offsets runs only when a string's place is asked for. */
export class JsonFile {
  private tree?: Node;

  private constructor(
    readonly value: unknown,
    private readonly text: string,
    private readonly start: number,
  ) {}

  /** `undefined` unless the text from `start` on is one object or array. */
  static parse(fileText: string, start: number): JsonFile | undefined {
    const text = fileText.slice(start);
    if (!OPENS_JSON.test(text)) return undefined;
    try {
      return new JsonFile(JSON.parse(text), text, start);
    } catch {
      return undefined;
    }
  }

  /** The strings at `paths` as one text, a blank line between them, mapped back through their escapes. */
  textAt(paths: readonly JSONPath[]): MappedText {
    const mapped = new MappedText();
    let last = 0;
    for (const path of paths) {
      const node = path.reduce(childOf, (this.tree ??= parseTree(this.text)));
      if (!node) continue;
      const start = this.start + node.offset + 1;
      if (mapped.text) mapped.append('\n\n', { start: last, end: last });
      appendDecoded(mapped, this.text.slice(node.offset + 1, node.offset + node.length - 1), start);
      last = start + node.length - 2;
    }
    return mapped;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Counts brackets outside strings, so it is safe on text that would overflow a recursive parser. */
export function nestsTooDeep(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length && depth <= MAX_NESTING; at++) {
    const char = text[at];
    if (char === '"') at = closingQuote(text, at);
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > MAX_NESTING;
}

/** The first thing that keeps `text` from being JSON. */
export function syntaxErrorIn(text: string): (Span & { cause: string }) | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return undefined;
  const start = Math.max(0, Math.min(first.offset, text.trimEnd().length - 1));
  return { start, end: start + Math.max(1, first.length), cause: printParseErrorCode(first.error) };
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text[at - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

/** Of a repeated key the last counts, as in `JSON.parse`. */
function childOf(node: Node | undefined, key: string | number): Node | undefined {
  if (typeof key === 'number') return node?.children?.[key];
  return node?.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}

function appendDecoded(mapped: MappedText, literal: string, base: number): void {
  let kept = 0;
  for (const { 0: escape, index } of literal.matchAll(ESCAPE)) {
    mapped.append(literal.slice(kept, index), { start: base + kept, end: base + index });
    kept = index + escape.length;
    mapped.append(JSON.parse(`"${escape}"`) as string, { start: base + index, end: base + kept });
  }
  mapped.append(literal.slice(kept), { start: base + kept, end: base + literal.length });
}
