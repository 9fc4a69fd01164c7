import { basename } from 'node:path';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { decode, Files } from '../files';
import { bytesAllowed, overLimit } from '../limits';
import { reasonOf } from '../refusal';

const say = defineMessages('corpus', {
  empty: { en: '{name} is empty: it has no rows.', zh: '{name} 是空的：其中没有任何行。' },
  array: {
    en: "{name} is malformed: it is one JSON array, and not one JSON object on each line. jq -c '.[]' converts it.",
    zh: "{name} 格式有误：它是一个 JSON 数组，而不是每行一个 JSON 对象。可用 jq -c '.[]' 转换。",
  },
  notJson: {
    en: 'it is not valid JSON, and each line must be one whole JSON object',
    zh: '它不是有效的 JSON，而每一行都应是一个完整的 JSON 对象',
  },
  malformed: { en: '{name}, line {line}, is malformed: {cause}.', zh: '{name} 第 {line} 行格式有误：{cause}。' },
  several: {
    en: '{first} In all, {count} of its {total} lines are malformed.',
    zh: '{first}其 {total} 行中共有 {count} 行格式有误。',
  },
});

const OPENS_ARRAY = /^\s*\[\s*\{/;
const LINE_END = /\r\n?|\n/;

/**
 * Reads a JSON Lines file. `parse` throws a Refusal whose reason is a clause about the line, and this throws one that names
 * the file and the line. No line is passed over, since that would bias every figure.
 */
export async function readLines<T>(path: string, parse: (value: unknown, line: number) => T): Promise<T[]> {
  const name = basename(path);
  const whole = await textOf(path);
  if (OPENS_ARRAY.test(whole)) throw new Refusal(say.array({ name }));
  const lines = whole.split(LINE_END).flatMap((text, at) => (text.trim() ? { text, line: at + 1 } : []));
  if (!lines.length) throw new Refusal(say.empty({ name }));

  const items: T[] = [];
  const faults: Message[] = [];
  for (const { text, line } of lines) {
    try {
      items.push(parse(JSON.parse(text.trim()), line));
    } catch (error) {
      faults.push(say.malformed({ name, line, cause: error instanceof Refusal ? error.reason : say.notJson() }));
    }
  }
  const [first] = faults;
  if (!first) return items;
  throw new Refusal(faults.length > 1 ? say.several({ first, count: faults.length, total: lines.length }) : first);
}

async function textOf(path: string): Promise<string> {
  try {
    const content = await new Files().find(path);
    if (content.size > bytesAllowed('corpus')) throw new Refusal(overLimit('corpus', basename(path)));
    const data = await content.read();
    return typeof data === 'string' ? data : (await decode(path, data)).file.text;
  } catch (error) {
    throw new Refusal(reasonOf(error, basename(path)));
  }
}
