import { isRecord } from '../transcripts/json';
import { shift, slice, trim, type Span } from '../../text/span';
import type { Declared } from '../document';
import { fieldAt, type Field } from './header';
import type { PromptDocument } from './reader';

/** The inputs that a template's front matter names. */
export interface Inputs {
  readonly declared: readonly Declared[];
  /** Names that only sample data gives. */
  readonly sampled: readonly string[];
  /** A JSON file that holds the sample data. */
  readonly sampleFile?: string;
}

const FILE_REFERENCE = /^\$\{file:(.+)\}$|^(.+\.json)$/i;
/** Dotprompt's shorthand writes `name?(array, a note)`. */
const SHORTHAND_KEY = /^([^?(]*)(\?)?(?:\((\w*))?/;
const GLOB = /(?:\{[^{}]*\}|[^,"'[\]])+/g;
const SIMPLE_TYPES = ['string', 'number', 'integer', 'boolean'];

/** `undefined` when the file leaves its inputs to the caller. */
export function inputsOf({ format, header: { fields } }: PromptDocument): Inputs | undefined {
  const keysAt = (...path: string[]) => fieldAt(fields, ...path)?.children.map(({ key }) => key) ?? [];
  if (format === 'github-models') {
    const rows = fieldAt(fields, 'testData')?.children ?? [];
    const sampled = rows.flatMap(({ children }) => children.map(({ key }) => key));
    return sampled.length ? { declared: [], sampled } : undefined;
  }
  const schema =
    format === 'dotprompt'
      ? fieldAt(fields, 'input', 'schema')
      : (fieldAt(fields, 'inputs') ?? fieldAt(fields, 'inputSchema'));
  const declared = membersOf(schema).flatMap(nameOf);
  const sampled = format === 'dotprompt' ? keysAt('input', 'default') : keysAt('sample');
  const sample = fieldAt(fields, 'sample')?.value;
  const [, referred, named] = (typeof sample === 'string' && FILE_REFERENCE.exec(sample)) || [];
  const isKnown = declared.length > 0 || (format === 'prompty' && sampled.length > 0);
  const hasWildcard = membersOf(schema).some(({ key }) => key === '(*)');
  return isKnown && !hasWildcard ? { declared, sampled, sampleFile: referred ?? named } : undefined;
}

/** The JSON Schema that the front matter sets for replies. */
export function outputSchemaOf({ header: { fields } }: PromptDocument): { schema: object; span: Span } | undefined {
  const field = fieldAt(fields, 'output', 'schema');
  if (!field || !isRecord(field.value)) return undefined;
  return { schema: 'properties' in field.value ? field.value : expand(field.value), span: field.span };
}

/** The patterns of `applyTo` or `globs`, from a list or from one string with commas. */
export function globsOf({ text, format, header }: PromptDocument): Declared[] {
  const key = format === 'instructions' ? 'applyTo' : format === 'cursor-rule' ? 'globs' : undefined;
  const field = key && fieldAt(header.fields, key);
  if (!field) return [];
  const strings = [field, ...field.children].filter(({ value }) => typeof value === 'string');
  return strings.flatMap(({ span }) =>
    Array.from(slice(text, span).matchAll(GLOB), ({ 0: glob, index }) => {
      const own = trim(text, shift({ start: index, end: index + glob.length }, span.start));
      return { value: slice(text, own), span: own };
    }).filter(({ value }) => value),
  );
}

function membersOf(schema?: Field): readonly Field[] {
  const members = schema?.children ?? [];
  const isJsonSchema = fieldAt(members, 'type')?.value === 'object';
  return fieldAt(members, 'properties')?.children ?? (isJsonSchema ? [] : members);
}

function nameOf({ key, keySpan, children }: Field): Declared[] {
  const listed = key ? undefined : fieldAt(children, 'name');
  if (listed) return [{ value: String(listed.value), span: listed.span }];
  const value = SHORTHAND_KEY.exec(key)?.[1]?.trim();
  return value ? [{ value, span: keySpan }] : [];
}

function expand(shorthand: unknown): object {
  if (!isRecord(shorthand)) {
    const type = String(shorthand).split(',')[0]?.trim() ?? '';
    return SIMPLE_TYPES.includes(type) ? { type } : {};
  }
  const properties: Record<string, object> = {};
  const required: string[] = [];
  for (const [key, value] of Object.entries(shorthand)) {
    const [, name, isOptional, kind] = SHORTHAND_KEY.exec(key) ?? [];
    if (!name) continue;
    const own =
      kind === 'enum' ? { enum: value } : kind === 'array' ? { type: kind, items: expand(value) } : expand(value);
    properties[name] = isOptional ? { anyOf: [own, { type: 'null' }] } : own;
    if (!isOptional) required.push(name);
  }
  return { type: 'object', properties, required };
}
