import { MappedText } from '../../text/mapped-text';
import { contains, shift, slice, type Span } from '../../text/span';
import type { Role } from '../document';
import { fieldAt, type Field, type Header } from './header';
import type { PromptFormat } from './names';

/** One message of a prompt as Markdown, without the syntax of its file around it. */
export interface PromptMessage {
  readonly role: Role;
  readonly content: MappedText;
}

/** A stretch to leave out, and what stands in its place. */
export interface Cut extends Span {
  readonly text?: string;
}

const ROLE_MARKS: Partial<Record<PromptFormat, RegExp>> = {
  prompty: /^[ \t]*(?:# ?)?(system|developer|user|assistant|function|tool|\{\{.{1,60}\}\})(?:\[.{0,200}\])?:[ \t]*$/gim,
  dotprompt: /\{\{~? ?role ["'](\w+)["'] ?~?\}\}/g,
};
const ROLES: Partial<Record<string, Role>> = {
  system: 'system',
  developer: 'system',
  user: 'user',
  assistant: 'assistant',
  model: 'assistant',
};
/** Markdown takes what follows such a line for HTML, while in a prompt it is the text that matters. */
const TAG_LINE = /^[ \t]*<\/?[A-Za-z][\w-]*(?: [^<>\n]{0,200})?>[ \t]*$/gm;
const BLOCK_SCALAR = /^[|>].*\r?\n(?=(?:[ \t]*\r?\n)*( *))/;
const ESCAPE = /\\[n"\\]/g;

/** `controls` are the template's tags that print nothing. */
export function messagesOf(text: string, format: PromptFormat, header: Header, controls: readonly Span[]) {
  if (format === 'github-models') return listedMessages(text, header);
  const body = text.slice(header.end);
  const marks = ROLE_MARKS[format] ? [...body.matchAll(ROLE_MARKS[format])] : [];
  const cuts: Cut[] = [
    ...controls.map(({ start, end }) => ({ start, end, text: '\n' })),
    ...Array.from(body.matchAll(TAG_LINE), (hit) => ({ ...shift(spanOf(hit), header.end), text: ' ' })),
  ];
  return [undefined, ...marks].flatMap((mark, index): PromptMessage[] => {
    const span = shift({ start: mark ? spanOf(mark).end : 0, end: marks[index]?.index ?? body.length }, header.end);
    if (marks.length && !slice(text, span).trim()) return [];
    return [{ role: mark ? roleOf(mark[1]) : 'system', content: without(text, span, cuts) }];
  });
}

export function without(text: string, span: Span, cuts: readonly Cut[]): MappedText {
  const mapped = new MappedText();
  let kept = span.start;
  for (const cut of cuts.filter((one) => contains(span, one)).sort((a, b) => a.start - b.start)) {
    if (cut.start >= kept) {
      mapped.append(text.slice(kept, cut.start), { start: kept, end: cut.start });
      mapped.append(cut.text ?? '', cut);
    }
    kept = Math.max(kept, cut.end);
  }
  mapped.append(text.slice(kept, span.end), { start: kept, end: span.end });
  return mapped;
}

function listedMessages(text: string, { fields }: Header): PromptMessage[] {
  return (fieldAt(fields, 'messages')?.children ?? []).flatMap(({ children }) => {
    const content = fieldAt(children, 'content');
    if (typeof content?.value !== 'string') return [];
    return [{ role: roleOf(fieldAt(children, 'role')?.value), content: scalarOf(text, content) }];
  });
}

/** A YAML string without its quotation marks or indent. */
function scalarOf(text: string, { span }: Field): MappedText {
  const raw = slice(text, span);
  const block = BLOCK_SCALAR.exec(raw);
  const indent = new RegExp(`(?<=\\n) {1,${block ? block[1]?.length || 1 : ''}}`, 'g');
  const escapes = raw.startsWith('"') ? [...raw.matchAll(ESCAPE)] : [];
  const cuts = [
    ...Array.from(raw.matchAll(indent), (hit) => shift(spanOf(hit), span.start)),
    ...escapes.map((hit) => ({ ...shift(spanOf(hit), span.start), text: JSON.parse(`"${hit[0]}"`) as string })),
  ];
  const quote = ['"', "'"].includes(raw.charAt(0)) ? 1 : 0;
  return without(text, { start: span.start + (block?.[0].length ?? quote), end: span.end - quote }, cuts);
}

const roleOf = (name: unknown): Role => ROLES[String(name).toLowerCase()] ?? 'tool';

const spanOf = (hit: RegExpExecArray): Span => ({ start: hit.index, end: hit.index + hit[0].length });
