import { isScalar, isSeq, parseDocument, type Document as Yaml } from 'yaml';
import { Task } from '../../../../shared/src/config';
import { defineMessages, type Message } from '../text/message';
import { shift, type Span } from '../text/span';
import type { Declarations, Declared, Problem } from './document';

const say = defineMessages('input/front-matter', {
  broken: { en: 'The front matter is not valid YAML: {cause}', zh: '文首的 YAML 无效：{cause}' },
  sources: {
    en: '"sources" takes a path, glob or URL, or a list of them.',
    zh: '“sources”应为路径、通配符或网址，或它们的列表。',
  },
  prompt: { en: '"prompt" takes text or the path of a file.', zh: '“prompt”应为文字或文件路径。' },
  task: { en: '"task" is one of: {tasks}.', zh: '“task”应为以下之一：{tasks}。' },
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

export function readFrontMatter(text: string, previous?: FrontMatter): FrontMatter {
  const [fenced = '', opening = '', body = ''] =
    FENCED.exec(text.startsWith('---\r') && text[4] !== '\n' ? text.replaceAll('\r', '\n') : text) ?? [];
  // A document may also open with a horizontal rule.
  const raw = STARTS_WITH_KEY.test(body) ? fenced : '';
  if (raw === previous?.raw) return previous;
  // Other tools' front matter is none of our business, valid or not.
  if (!raw || !(OUR_KEYS.test(body) || body.includes('task:')))
    return { raw, declarations: { sources: [] }, problems: [] };

  const problems: Problem[] = [];
  const complain = (span: Span, message: Message) => {
    problems.push({ rule: 'input/front-matter', severity: 'error', span: shift(span, opening.length), message });
  };
  const yaml = parseDocument(body.replace(/^(\w+)：/gm, '$1:'), { prettyErrors: false, schema: 'failsafe' });
  const [error] = yaml.errors;
  if (error) {
    const start = Math.max(0, Math.min(error.pos[0], body.trimEnd().length - 1));
    complain(
      { start, end: Math.max(start + 1, Math.min(error.pos[1], body.length)) },
      say.broken({ cause: error.message }),
    );
  } else if (isScalar(yaml.contents))
    complain(spanOf(yaml.contents), say.broken({ cause: 'a space must follow the colon' }));

  const strings = (key: string, problem: Message): Declared[] =>
    nodesAt(yaml, key, body).flatMap((node) => {
      if (isScalar(node))
        return node.value ? [{ value: node.source ?? '', span: shift(spanOf(node), opening.length) }] : [];
      if (!error) complain(spanOf(node), problem);
      return [];
    });
  const unknownTask = say.task({ tasks: Task.options.join(', ') });
  const [declaredTask] = strings('task', unknownTask);
  const task = Task.safeParse(declaredTask?.value.toLowerCase()).data;
  if (declaredTask && !task && OUR_KEYS.test(body)) complain(shift(declaredTask.span, -opening.length), unknownTask);
  const declarations = { sources: strings('sources', say.sources()), prompt: strings('prompt', say.prompt())[0], task };
  return { raw, declarations, problems };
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
