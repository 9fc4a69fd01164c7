import {
  applyEdits,
  findNodeAtLocation,
  getNodeValue,
  modify,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { basename } from 'node:path';
import type * as z from 'zod';
import { nestsTooDeep } from '../engine/documents/transcripts/json-syntax';
import { defineMessages, type Message } from '../engine/text/message';
import type { Reference, TextFile } from '../engine/text/reference';
import type { Files } from './files';
import { nestedTooDeep, type Limit } from './limits';
import { Refusal } from '../engine/text/refusal';
import { reasonOf } from './refusal';

const say = defineMessages('input/config', {
  syntax: { en: '{name} is not valid JSON: {cause}.', zh: '{name} 不是有效的 JSON：{cause}。' },
  backslash: {
    en: '{name} is not valid JSON: a lone backslash starts an escape. Write / or \\\\ between folders.',
    zh: '{name} 不是有效的 JSON：单个反斜杠表示转义。文件夹之间请写 / 或 \\\\。',
  },
  unknown: { en: '{name} has no setting "{key}".', zh: '{name} 中没有“{key}”这项设置。' },
  choice: { en: 'In {name}, "{key}" must be one of: {values}.', zh: '{name} 中的“{key}”应为以下之一：{values}。' },
  type: { en: 'In {name}, "{key}" must be of type {type}.', zh: '{name} 中的“{key}”应为 {type} 类型。' },
  invalid: { en: 'In {name}, "{key}" is not valid: {cause}.', zh: '{name} 中的“{key}”无效：{cause}。' },
});

const BYTE_ORDER_MARK = /^\uFEFF/;
const BAD_ESCAPES = ['invalid escape character', 'invalid unicode'];
const INDENT = /^[ \t]+(?=")/m;
const WORD_START = /(?<=[a-z])(?=[A-Z])/g;

export interface Fault {
  readonly message: Message;
  readonly place: Reference;
  /** The setting that was left out for it; empty when any may have been. */
  readonly key: JSONPath;
}

/** A settings file: JSON with comments. What is wrong in it is reported and left out, and the rest applies. */
export class SettingsFile<Schema extends z.ZodType> {
  readonly faults: Fault[] = [];
  /** Valid, and as written: defaults are not filled in. */
  readonly value: Partial<z.input<Schema>> = {};
  private readonly tree?: Node;
  private readonly name: string;

  static async load<Schema extends z.ZodType>(
    files: Files,
    path: string,
    schema: Schema,
    limit: Limit = 'draft',
  ): Promise<SettingsFile<Schema>> {
    try {
      const file = (await files.readOptional(path, limit)) ?? { path, text: '' };
      if (nestsTooDeep(file.text)) throw new Refusal(nestedTooDeep(basename(path)));
      return new SettingsFile(file, schema);
    } catch (error) {
      const unread = new SettingsFile({ path, text: '' }, schema);
      unread.faults.push({ message: reasonOf(error, unread.name), place: unread.placeOf([]), key: [] });
      return unread;
    }
  }

  private constructor(
    readonly file: TextFile,
    schema: Schema,
  ) {
    this.name = basename(file.path);
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    this.tree = parseTree(file.text.replace(BYTE_ORDER_MARK, ' '), errors, options);
    if (errors[0]) this.faults.push(this.syntaxFault(errors[0]));
    if (!this.tree) return;

    const holder = { value: getNodeValue(this.tree) as unknown };
    const faults = (schema.safeParse(holder.value).error?.issues ?? []).flatMap((issue) => this.faultsOf(issue));
    if (!errors.length) this.faults.push(...faults);
    this.value = validPart(holder, schema);
  }

  /** Where a value is written, or else the nearest that encloses it. */
  placeOf(key: JSONPath, part: 'name' | 'value' = 'value'): Reference {
    const value = this.tree && findNodeAtLocation(this.tree, key);
    if (!value && key.length) return this.placeOf(key.slice(0, -1));
    const { offset = 0, length = 0 } = (part === 'name' ? value?.parent?.children?.[0] : value) ?? {};
    return { file: this.file, span: { start: offset, end: offset + length } };
  }

  /** The text with each value set; an index of -1 appends. Comments and layout stay. A faulty file is not edited. */
  textWith(...changes: [JSONPath, unknown][]): string {
    if (this.faults[0]) throw new Refusal(this.faults[0].message);
    const { text } = this.file;
    const mark = BYTE_ORDER_MARK.exec(text)?.[0] ?? '';
    const indent = INDENT.exec(text)?.[0] ?? '  ';
    const eol = text.includes('\r\n') ? '\r\n' : '\n';
    const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol };
    let body = text.slice(mark.length) + (this.tree ? '' : `{}${eol}`);
    for (const [key, value] of changes) body = applyEdits(body, modify(body, key, value, { formattingOptions }));
    return mark + body;
  }

  private syntaxFault({ error, offset, length }: ParseError): Fault {
    const cause = printParseErrorCode(error).replace(WORD_START, ' ').toLowerCase();
    const start = Math.max(0, Math.min(offset, this.file.text.trimEnd().length - 1));
    const place = { file: this.file, span: { start, end: start + Math.max(1, length) } };
    const message = (BAD_ESCAPES.includes(cause) ? say.backslash : say.syntax)({ name: this.name, cause });
    return { message, place, key: [] };
  }

  private faultsOf(issue: z.core.$ZodIssue): Fault[] {
    return keysOf(issue).map((key) => {
      const about = { name: this.name, key: key.join('.') || '$' };
      const place = this.placeOf(key, issue.code === 'unrecognized_keys' ? 'name' : 'value');
      return { message: messageOf(issue, about), place, key };
    });
  }
}

function messageOf(issue: z.core.$ZodIssue, about: { name: string; key: string }): Message {
  if (issue.code === 'unrecognized_keys') return say.unknown(about);
  if (issue.code === 'invalid_value') return say.choice({ ...about, values: issue.values.join(', ') });
  if (issue.code === 'invalid_type') return say.type({ ...about, type: issue.expected.replace('record', 'object') });
  return say.invalid({ ...about, cause: issue.message });
}

function keysOf(issue: z.core.$ZodIssue): JSONPath[] {
  const path = issue.path as JSONPath;
  return issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...path, key]) : [path];
}

type Branch = Record<string | number, unknown>;

/** Removes what the schema rejects, last first so that indexes hold, until it accepts the rest. */
function validPart(holder: { value?: unknown }, schema: z.ZodType): object {
  while (holder.value !== undefined) {
    const issues = schema.safeParse(holder.value).error?.issues;
    if (!issues) return holder.value as object;
    const keys = new Map(issues.flatMap(keysOf).map((key) => [JSON.stringify(key), key]));
    for (const key of [...keys.values()].reverse()) remove(holder, ['value', ...key]);
  }
  return {};
}

/** Where the value is missing, removes what should have held it. */
function remove(branch: Branch, [step = '', ...rest]: JSONPath): void {
  const child = branch[step];
  if (rest[0] !== undefined && typeof child === 'object' && child && rest[0] in child) remove(child as Branch, rest);
  else if (Array.isArray(branch)) branch.splice(Number(step), 1);
  else Reflect.deleteProperty(branch, step);
}
