import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Row } from '../../../../shared/src/corpus';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { decode, Files } from '../files';
import { bytesAllowed, overLimit } from '../limits';
import { reasonOf } from '../refusal';
import { parseRow } from './row';

const say = defineMessages('corpus', {
  empty: { en: '{name} is empty: it has no rows.', zh: '{name} 是空的：其中没有任何行。' },
  notJson: {
    en: 'it is not valid JSON, and a corpus has one whole JSON object on each line',
    zh: '它不是有效的 JSON，而语料的每一行都应是一个完整的 JSON 对象',
  },
  repeated: { en: 'its id "{id}" is also that of line {line}', zh: '其 id“{id}”与第 {line} 行重复' },
  malformed: { en: '{name}, line {line}, is malformed: {cause}.', zh: '{name} 第 {line} 行格式有误：{cause}。' },
  several: {
    en: '{first} In all, {count} of its {total} lines are malformed.',
    zh: '{first}其 {total} 行中共有 {count} 行格式有误。',
  },
});

/** Throws a Refusal that names the line and the cause. No row is passed over, since that would bias every figure. */
export async function readCorpus(path: string): Promise<Row[]> {
  const name = basename(path);
  const set = name.split('.')[0] || name;
  const lines = (await textOf(path)).split('\n').flatMap((text, at) => (text.trim() ? { text, line: at + 1 } : []));
  if (!lines.length) throw new Refusal(say.empty({ name }));

  const rows: Row[] = [];
  const faults: Message[] = [];
  const lineOfId = new Map<string, number>();
  for (const { text, line } of lines) {
    try {
      const row = parseRow(JSON.parse(text.trim()), { id: `${set}:${line}`, set });
      const earlier = lineOfId.get(row.id);
      if (earlier) throw new Refusal(say.repeated({ id: row.id, line: earlier }));
      lineOfId.set(row.id, line);
      rows.push(row);
    } catch (error) {
      faults.push(say.malformed({ name, line, cause: error instanceof Refusal ? error.reason : say.notJson() }));
    }
  }
  const [first] = faults;
  if (!first) return rows;
  throw new Refusal(faults.length > 1 ? say.several({ first, count: faults.length, total: lines.length }) : first);
}

/** The rows in a fixed order that owes nothing to their content, so that any number of the first is a fair sample. */
export function shuffled<R extends Row>(rows: readonly R[]): R[] {
  return rows
    .map((row) => ({ row, place: createHash('sha1').update(row.id).digest() }))
    .sort((a, b) => Buffer.compare(a.place, b.place))
    .map(({ row }) => row);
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
