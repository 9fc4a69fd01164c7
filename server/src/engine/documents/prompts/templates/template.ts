import { defineMessages, type Message } from '../../../text/message';
import type { Span } from '../../../text/span';
import type { PromptFormat } from '../names';
import { MAX_NESTING, nesting } from '../../../text/nesting';

/** What a template says, from its syntax tree. Nothing in it is ever run. */
export interface Template {
  /** Tags that print nothing: blocks and comments. */
  readonly controls: readonly Span[];
  /** Stretches that are printed only on some condition. */
  readonly branches: readonly Span[];
  /** `undefined` when the template could not be parsed. */
  readonly variables?: Variables;
  readonly fault?: { readonly span: Span; readonly message: Message; readonly isCertain: boolean };
}

export interface Variables {
  /** Names that the caller has to supply. */
  readonly needed: readonly (Span & { readonly name: string })[];
  /** Every name that may stand for an input, optional ones too. */
  readonly used: ReadonlySet<string>;
  /** It includes other templates or passes all inputs on, so any input may be in use. */
  readonly isOpen: boolean;
}

export interface Tag extends Span {
  readonly role: 'open' | 'middle' | 'close' | 'silent' | 'prints' | 'unclosed';
  readonly name: string;
}

export interface TemplateEngine {
  tagsIn(text: string): Tag[];
  /** Throws on what it cannot parse. */
  variablesIn(text: string): Variables;
}

const say = defineMessages('template', {
  neverClosed: { en: 'This "{name}" block is never closed.', zh: '这个“{name}”块没有结束标记。' },
  neverOpened: { en: 'No "{name}" block is open here.', zh: '此处没有尚未结束的“{name}”块。' },
  stray: { en: '"{name}" stands outside any block.', zh: '“{name}”不在任何块内。' },
  unclosed: { en: 'This tag is never closed.', zh: '这个标记没有闭合。' },
  unread: {
    en: 'The template could not be parsed, so its variables were not checked: {cause}',
    zh: '无法解析模板，因此未检查其中的变量：{cause}',
  },
});

const CONDITIONALS = ['if', 'unless', 'ifEquals', 'unlessEquals'];

/** Each parser is loaded when the first file needs it. */
export async function engineFor(format: PromptFormat, text: string): Promise<TemplateEngine | undefined> {
  const isMustache = format === 'prompty' && MUSTACHE_DECLARED.test(text);
  if (format === 'dotprompt' || isMustache) return (await import('./handlebars')).handlebars;
  if (format === 'prompty') return (await import('./jinja')).jinja;
  return format === 'github-models' ? (await import('./placeholders')).placeholders : undefined;
}

const MUSTACHE_DECLARED = /^[ \t]*(?:template|format|kind|type):[ \t]*["']?(?:mustache|handlebars)\b/m;
const NOT_A_LINE_END = /[^\r\n]/g;

/** Reads the template that starts at `start` in the file. */
export function readTemplate(file: string, start: number, engine: TemplateEngine): Template {
  const text = file.slice(0, start).replace(NOT_A_LINE_END, ' ') + file.slice(start);
  const tags = engine.tagsIn(text);
  const controls = tags.filter(({ role }) => role !== 'prints' && role !== 'unclosed');
  // A parser notices an open block only at the end of the file; pairing the tags shows which one it is.
  const { branches, fault, isTooDeep } = pair(tags);
  if (isTooDeep) return { controls, branches, fault };
  try {
    return { controls, branches, variables: engine.variablesIn(text) };
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0] ?? '';
    const unread = { span: tags[0] ?? { start, end: start }, message: say.unread({ cause }), isCertain: false };
    return { controls, branches, fault: fault ?? unread };
  }
}

function pair(tags: readonly Tag[]): Pick<Template, 'branches' | 'fault'> & { isTooDeep?: boolean } {
  const branches: Span[] = [];
  const open: { tag: Tag; from: number }[] = [];
  const fail = (span: Span, message: Message) => ({ branches, fault: { span, message, isCertain: true } });
  for (const tag of tags) {
    const { role, name } = tag;
    if (role === 'unclosed') return fail(tag, say.unclosed());
    if (role === 'open' && open.push({ tag, from: tag.end }) > MAX_NESTING)
      return { ...fail(tag, nesting.tooDeep()), isTooDeep: true };
    if (role !== 'middle' && role !== 'close') continue;
    const inner = open.at(-1);
    if (!inner) return fail(tag, role === 'middle' ? say.stray({ name }) : say.neverOpened({ name }));
    if (role === 'close' && inner.tag.name !== name) {
      const closesOuter = open.some((outer) => outer.tag.name === name);
      return closesOuter ? fail(inner.tag, say.neverClosed(inner.tag)) : fail(tag, say.neverOpened({ name }));
    }
    if (CONDITIONALS.includes(inner.tag.name) || role === 'middle' || inner.from > inner.tag.end)
      branches.push({ start: inner.from, end: tag.start });
    if (role === 'close') open.pop();
    else inner.from = tag.end;
  }
  const left = open.at(-1)?.tag;
  return left ? fail(left, say.neverClosed(left)) : { branches };
}
