import { posix, win32 } from 'node:path';
import * as z from 'zod';
import { DraftRow, judgedText, ScenarioRow, TranscriptRow, type Row } from '../../../../shared/src/corpus';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';

const say = defineMessages('corpus/row', {
  notObject: { en: 'it is not a JSON object', zh: '它不是 JSON 对象' },
  noKind: {
    en: 'it has none of "text", "messages" and "files", so there is nothing to check',
    zh: '其中没有“text”“messages”或“files”，因此没有可检查的内容',
  },
  missing: { en: '"{field}" is missing', zh: '缺少“{field}”' },
  wrong: { en: '"{field}" is not valid ({cause})', zh: '“{field}”无效（{cause}）' },
  notReply: {
    en: 'its last message, which is the one judged, is not a text from the assistant',
    zh: '其最后一条消息（即被评判的消息）不是助手的文字',
  },
  span: {
    en: 'the span [{start}, {end}] does not lie in its text of {length} characters',
    zh: '区间 [{start}, {end}] 不在其 {length} 个字符的文本之内',
  },
  outside: { en: 'the path "{path}" leads out of its workspace', zh: '路径“{path}”指向其工作区之外' },
  noTarget: { en: 'its target "{path}" is not among its files', zh: '其目标“{path}”不在其文件之中' },
  noQuote: { en: 'the quote "{quote}" is not in its target', zh: '引文“{quote}”不在其目标文件中' },
});

const SCHEMAS = { files: ScenarioRow, messages: TranscriptRow, text: DraftRow };
const LOCALES = { en: z.locales.en, zh: z.locales.zhCN };

/** Throws a Refusal whose reason is a clause about the row. `names` serve where the row has none of its own. */
export function parseRow(value: unknown, names: { id: string; set: string }): Row {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw new Refusal(say.notObject());
  const given = Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
  const [, schema] = Object.entries(SCHEMAS).find(([field]) => field in given) ?? [];
  if (!schema) throw new Refusal(say.noKind());
  const parsed = schema.safeParse({ ...names, ...given }, { reportInput: true });
  if (!parsed.success) throw new Refusal(fieldFault(schema, { ...names, ...given }, parsed.error.issues[0]));
  const fault = 'files' in parsed.data ? scenarioFault(parsed.data) : labelFault(parsed.data);
  if (fault) throw new Refusal(fault);
  return parsed.data;
}

function fieldFault(schema: z.ZodType, value: unknown, issue?: z.core.$ZodIssue): Message {
  const field = z.core.toDotPath(issue?.path ?? []);
  if (issue?.input === undefined) return say.missing({ field });
  const causeIn = (locale: keyof typeof LOCALES) =>
    schema.safeParse(value, { error: LOCALES[locale]().localeError }).error?.issues[0]?.message ?? '';
  return say.wrong({
    field,
    cause: { id: 'corpus/row.cause', args: {}, wording: { en: causeIn('en'), zh: causeIn('zh') } },
  });
}

function labelFault(row: DraftRow | TranscriptRow): Message | undefined {
  const last = 'messages' in row ? row.messages.at(-1) : undefined;
  if (last && (last.role.toLowerCase() !== 'assistant' || typeof last.content !== 'string')) return say.notReply();
  const { length } = judgedText(row);
  const stray = row.spans?.find(([start, end]) => start > end || end > length);
  return stray && say.span({ start: stray[0], end: stray[1], length });
}

const SEPARATOR = /[\\/]/;
const leadsOut = (path: string) =>
  posix.isAbsolute(path) || win32.parse(path).root !== '' || path.split(SEPARATOR).includes('..');

function scenarioFault({ files, target, faults }: ScenarioRow): Message | undefined {
  const outside = Object.keys(files).find(leadsOut);
  if (outside !== undefined) return say.outside({ path: outside });
  if (!Object.hasOwn(files, target)) return say.noTarget({ path: target });
  const lost = faults
    .flatMap(({ quote, also }) => [quote, also ?? ''])
    .find((quote) => !files[target]?.includes(quote));
  return lost === undefined ? undefined : say.noQuote({ quote: lost });
}
