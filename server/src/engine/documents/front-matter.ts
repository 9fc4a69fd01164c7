import { isScalar, isSeq, parseDocument, type Document as Yaml } from 'yaml';
import { Profile, Task } from '../../../../shared/src/config';
import { defineMessages, type Message } from '../text/message';
import { shift, type Span } from '../text/span';
import type { Declarations, Declared, Problem } from './document';
import { nesting, yamlNestsTooDeep } from '../text/nesting';
import { problemAt } from './problem';

const RULE = 'input/front-matter';

const say = defineMessages(RULE, {
  broken: { en: 'The front matter is not valid YAML: {cause}', zh: '文首的 YAML 无效：{cause}' },
  sources: {
    en: '"sources" takes a path, glob or URL, or a list of them.',
    zh: '“sources”应为路径、通配符或网址，或它们的列表。',
  },
  unclosed: {
    en: 'The front matter has no end, so it was not read. Close it with a line of ---.',
    zh: '文首的 YAML 没有结束，因此未被读取。请在其后加一行 ---。',
  },
  singular: {
    en: '"source" is not read. Write "sources" to check against this file.',
    zh: '“source”不会被读取。要对照此文件检查，请写作“sources”。',
  },
  prompt: { en: '"prompt" takes text or the path of a file.', zh: '“prompt”应为文字或文件路径。' },
  choice: { en: '"{key}" is one of: {choices}.', zh: '“{key}”应为以下之一：{choices}。' },
});

export interface FrontMatter {
  /** The text it was read from, up to the start of the body. */
  readonly raw: string;
  readonly declarations: Declarations;
  readonly problems: readonly Problem[];
}

const FENCED = /^(\uFEFF?(?:[ \t]*\r?\n)*---[ \t]*\r?\n)((?:.*\r?\n)*?)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/;
const STARTS_WITH_KEY = /^(?:\s*#.*\r?\n)*\s*(?:[\w"'$-]+ ?[:：]|$)/;
const OUR_KEYS = /^(?:sources?|prompt) ?[:：]/im;
/** Other tools use these names too, so a value that is not ours is wrong only beside one of our own keys. */
const SHARED_KEYS = /^(?:task|profile) ?[:：]/im;
const OPENS_WITH_OUR_KEY =
  /^\uFEFF?\s{0,8}---[ \t]*\r?\n(?:[\w-]{1,40} ?:.{0,400}\r?\n){0,20}?(?:sources|prompt) ?[:：]/i;
const SINGULAR_KEY = /^source(?= ?[:：] ?(?!.*:\/\/).{1,200}\.(?:csv|tsv|xlsx|pdf|docx|txt|json)["'\]]? *$)/im;
const WIDE_COLON = /(?<=^\w{1,40})：/gm;
const QUOTED_PATH = /"[^"\n]{1,400}(?:\.[a-z]{2,8}|\*)"/gi;
/** A backslash that is written as an escape on purpose, or that follows the end of a sentence. */
const MEANT_ESCAPE = /\\\\|\\u[\da-f]{4}|[^."\\/]\.\\|[!?:;。！？：；]\\n/i;
/** One of several files that were typed on a line: a comma parts them only after an extension. */
const LISTED_FILE = /[^\s,，、;；].*?(?:\.[a-z]{2,8}(?= ?(?:[，、；]|[,;] ))|$)/gi;

export function readFrontMatter(text: string, previous?: FrontMatter): FrontMatter {
  const [fenced = '', opening = '', body = ''] =
    FENCED.exec(text.startsWith('---\r') && text[4] !== '\n' ? text.replaceAll('\r', '\n') : text) ?? [];
  // A document may also open with a horizontal rule.
  const raw = STARTS_WITH_KEY.test(body) ? fenced : '';
  const unclosed = fenced ? undefined : OPENS_WITH_OUR_KEY.exec(text)?.[0];
  if (unclosed) {
    const start = unclosed.indexOf('---');
    return {
      raw,
      declarations: { sources: [] },
      problems: [problemAt({ span: { start, end: start + 3 } }, RULE, say.unclosed())],
    };
  }
  if (raw === previous?.raw && (raw || !previous.problems.length)) return previous;
  // Other tools' front matter is none of our business, valid or not.
  if (!raw || !(OUR_KEYS.test(body) || SHARED_KEYS.test(body)))
    return { raw, declarations: { sources: [] }, problems: [] };

  const problems: Problem[] = [];
  const { source, inBody } = withPlainColons(body.replace(QUOTED_PATH, withoutLoneBackslashes));
  const inFile = (span: Span) => shift({ start: inBody(span.start), end: inBody(span.end) }, opening.length);
  const complain = (span: Span, message: Message) => problems.push(problemAt({ span: inFile(span) }, RULE, message));
  const isTooDeep = yamlNestsTooDeep(source);
  if (isTooDeep) complain({ start: 0, end: 1 }, nesting.tooDeep());
  const yaml = parseDocument(isTooDeep ? '' : source, { prettyErrors: false, schema: 'failsafe' });
  const [error] = yaml.errors;
  if (error) {
    const start = Math.max(0, Math.min(error.pos[0], source.trimEnd().length - 1));
    complain(
      { start, end: Math.max(start + 1, Math.min(error.pos[1], source.length)) },
      say.broken({ cause: error.message }),
    );
  } else if (isScalar(yaml.contents))
    complain(spanOf(yaml.contents), say.broken({ cause: 'a space must follow the colon' }));

  const strings = (key: string, problem: Message): Declared[] =>
    nodesAt(yaml, key, body).flatMap((node) => {
      if (isScalar(node)) return node.value ? [{ value: node.source ?? '', span: inFile(spanOf(node)) }] : [];
      if (!error) complain(spanOf(node), problem);
      return [];
    });
  const choice = <T extends string>(key: string, choices: readonly T[]): T | undefined => {
    const unknown = say.choice({ key, choices: choices.join(', ') });
    const [declared] = strings(key, unknown);
    const chosen = choices.find((name) => name === declared?.value.toLowerCase());
    if (declared && !chosen && OUR_KEYS.test(body)) problems.push(problemAt(declared, RULE, unknown));
    return chosen;
  };
  const [task, profile] = [choice('task', Task.options), choice('profile', Profile.options)];
  const sources = strings('sources', say.sources()).flatMap(filesIn);
  const singular = sources.length ? null : SINGULAR_KEY.exec(body);
  if (singular) {
    const span = shift({ start: 0, end: singular[0].length }, opening.length + singular.index);
    problems.push(problemAt({ span }, RULE, say.singular(), 'info'));
  }
  const [prompt] = strings('prompt', say.prompt());
  return {
    raw,
    declarations: { sources, prompt, task, profile },
    problems: OUR_KEYS.test(body) || task || profile ? problems : [],
  };
}

/** A Chinese keyboard types a wide colon with no space after it. `inBody` takes an offset back. */
function withPlainColons(body: string): { source: string; inBody: (offset: number) => number } {
  const added = [...body.matchAll(WIDE_COLON)].map(({ index }, earlier) => index + earlier + 1);
  return {
    source: body.replace(WIDE_COLON, ': '),
    inBody: (offset) => offset - added.filter((at) => at < offset).length,
  };
}

/** In double quotes YAML reads the backslashes of a Windows path as escapes. No offset moves. */
const withoutLoneBackslashes = (quoted: string) => (MEANT_ESCAPE.test(quoted) ? quoted : quoted.replaceAll('\\', '/'));

/** Quotation marks keep a name whole. */
function filesIn(declared: Declared): Declared[] {
  const { value, span } = declared;
  if (value.length !== span.end - span.start) return [declared];
  return [...value.matchAll(LISTED_FILE)].map(({ 0: file, index }) => ({
    value: file,
    span: shift({ start: index, end: index + file.length }, span.start),
  }));
}

/** The value of a key in any letter case, or each item of it. */
function nodesAt(yaml: Yaml, key: string, body: string): unknown[] {
  const written = new RegExp(`^${key}(?= ?[:：])`, 'im').exec(body)?.[0] ?? key;
  const node = yaml.get(written, true);
  return isSeq(node) ? node.items : node ? [node] : [];
}

function spanOf(node: unknown): Span {
  const [start = 0, end = 0] = (node as { range?: number[] }).range ?? [];
  return { start, end };
}
