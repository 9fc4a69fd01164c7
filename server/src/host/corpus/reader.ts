import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import type { Row } from '../../../../shared/src/corpus';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { readLines } from './lines';
import { parseRow } from './row';

const say = defineMessages('corpus', {
  repeated: { en: 'its id "{id}" is also that of line {line}', zh: '其 id“{id}”与第 {line} 行重复' },
});

/** Throws a Refusal that names the line and the cause. */
export function readCorpus(path: string): Promise<Row[]> {
  const set = basename(path).split('.').find(Boolean) ?? path;
  const lineOfId = new Map<string, number>();
  return readLines(path, (value, line) => {
    const row = parseRow(value, { id: `${set}:${line}`, set });
    const key = `${row.set}\n${row.id}`;
    const earlier = lineOfId.get(key);
    if (earlier) throw new Refusal(say.repeated({ id: row.id, line: earlier }));
    lineOfId.set(key, line);
    return row;
  });
}

/** The rows in a fixed order that owes nothing to their content, so that any number of the first is a fair sample. */
export function shuffled<R extends Row>(rows: readonly R[]): R[] {
  return rows
    .map((row) => ({ row, place: createHash('sha1').update(row.id).digest() }))
    .sort((a, b) => Buffer.compare(a.place, b.place))
    .map(({ row }) => row);
}
