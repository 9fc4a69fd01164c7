import assert from 'node:assert/strict';
import { render } from '../../server/src/engine/text/message';
import { readSource } from '../../server/src/host/sources';

/** What a source reader made of a file, as plain data. */
export async function read(name, content) {
  const { value: source, problems, notes = [] } = await readSource(`/sources/${name}`, Buffer.from(content));
  const textOf = ({ start, end }) => source.text.slice(start, end);
  return {
    source,
    problems: problems.map((message) => render(message, 'en')),
    notes: notes.map((message) => render(message, 'en')),
    paragraphs: source?.paragraphs.map((paragraph) => paragraph.plain?.text ?? textOf(paragraph)),
    captions: source?.tables.map(({ caption }) => caption),
    /** Each with its column names as the first row. */
    tables: source?.tables.map(({ columns, rows }) => [columns, ...rows]),
    /** The file's own text at a cell. */
    at: (table, row, column) => textOf(source.tables[table].locate(row, column).span),
  };
}

export async function expectTables(name, content, ...tables) {
  const reading = await read(name, content);
  assert.deepEqual(reading.problems, []);
  assert.deepEqual(
    reading.tables.map((rows) => rows.map((cells) => cells.join('|'))),
    tables,
  );
  return reading;
}

export async function expectRefusal(name, content, cause) {
  const { source, problems } = await read(name, content);
  assert.equal(source, undefined);
  assert.match(problems.join('\n'), cause);
}
