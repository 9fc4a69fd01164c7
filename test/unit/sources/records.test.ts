import assert from 'node:assert/strict';
import { expectRefusal, expectTables, read } from '../../support/sources';

describe('JSON and YAML sources', () => {
  const SHIPS = ['name|size.tonnes|listed', 'Tern|1.50|true', 'Skua|9007199254740993|null'];
  const TERN = '{"name": "Tern", "size": {"tonnes": 1.50}, "listed": true}';
  const SKUA = '{"name": "Skua", "size": {"tonnes": 9007199254740993}, "listed": null}';
  const yaml = (name, tonnes, listed) => `name: ${name}\r\n  size:\r\n    tonnes: ${tonnes}\r\n  listed: ${listed}\r\n`;

  for (const [name, text] of [
    ['a.json', `\uFEFF[ // fleet\n${TERN}, ${SKUA},]`],
    ['a.jsonl', `${TERN}\r\n\r\n${SKUA}\r\n`],
    ['lines.json', `${TERN}\n${SKUA}\n`],
    ['a.yaml', `\uFEFF- ${yaml('Tern', '1.50', true)}- ${yaml('"Skua"', '9007199254740993', null)}`],
    ['documents.yml', `---\n${TERN}\n---\n${SKUA}\n`],
  ])
    it(`reads the records of ${name} with all their digits`, async () => {
      const { at } = await expectTables(name, text, SHIPS);
      assert.deepEqual([at(0, 0, 1), at(0, 1, 0)], ['1.50', 'Skua']);
    });

  it('makes the keys of like objects a column, and the remaining values a row', async () => {
    const text = '{"unit": "tonnes", "berths": [3, 4], "cargo": {"Q1": {"in": 5}, "Q2": {"in": 6}}}';
    const { captions } = await expectTables('a.json', text, ['|in', 'Q1|5', 'Q2|6'], ['unit|berths', 'tonnes|3, 4']);
    assert.equal(captions[0], 'unit: tonnes\ncargo');
  });

  it('finds like objects beside other values, and a series of numbers', async () => {
    const text = 'port: Oban\n2025: {in: 5}\n2026: {in: 6}\nshare_pct: {fish: 50, cars: 30, fuel: 20}';
    const { captions } = await expectTables(
      'a.yaml',
      text,
      ['|in', '2025|5', '2026|6'],
      ['|share_pct', 'fish|50', 'cars|30', 'fuel|20'],
      ['port', 'Oban'],
    );
    assert.deepEqual(captions, ['port: Oban', 'port: Oban\nshare_pct', '']);
  });

  it('takes what Python writes, and settles dates by column', () =>
    expectTables('a.json', '[{"day": "02/03/2026", "n": NaN}, {"day": "14/03/2026", "n": -Infinity}]', [
      'day|n',
      '2026-03-02|NaN',
      '2026-03-14|-Infinity',
    ]));

  it('names the record that a table lies in', async () => {
    const { captions } = await read('a.json', '[{"port": "Oban", "id": 7, "calls": [{"n": 1}]}]');
    assert.equal(captions[0], 'port: Oban\ncalls');
  });

  it('offers long strings as prose, located through their escapes', async () => {
    const text = String.raw`{"memo": "The \"Tern\" reached \u5b81\u6ce2 after 12 days at sea."}`;
    const { source, paragraphs } = await read('a.json', text);
    assert.deepEqual(paragraphs, ['The "Tern" reached 宁波 after 12 days at sea.']);
    const start = paragraphs[0].indexOf('12');
    assert.equal(source.paragraphs[0].plain.locate({ start, end: start + 2 }).start, text.indexOf('12'));
  });

  it('follows aliases and merges', () =>
    expectTables('a.yaml', 'a: &base {crew: 4, deck: 1}\nb:\n  <<: *base\n  crew: 6\n', [
      '|crew|deck',
      'a|4|1',
      'b|6|1',
    ]));

  it('names the line of a syntax error, and keeps the other JSON lines', async () => {
    await expectRefusal('a.json', '{\n"a": 1\n"b": 2}', /Line 3 is not valid JSON: comma expected/);
    await expectRefusal('a.yaml', 'a: 1\n b: [\n', /Line 2 is not valid YAML/);
    const { tables, problems, paragraphs } = await read(
      'a.jsonl',
      '{"n": 1}\n{"t": "A line that is long enough to count as running text."\n{"n": 3}\n',
    );
    assert.deepEqual([tables, paragraphs], [[[['n'], ['1'], ['3']]], []]);
    assert.match(problems[0], /Line 2/);
  });

  it('takes 200 levels and refuses more', async () => {
    for (const name of ['a.json', 'a.yaml']) {
      const nested = (depth) => `${'{"a": '.repeat(depth)}1${'}'.repeat(depth)}`;
      assert.deepEqual((await read(name, nested(200))).problems, []);
      for (const depth of [201, 20_000]) await expectRefusal(name, nested(depth), /200 levels/);
    }
  });

  it('refuses aliases that expand past the limit', () => {
    const levels = Array.from({ length: 30 }, (_, at) => `k${at + 1}: &k${at + 1} [*k${at}, *k${at}]`);
    return expectRefusal('a.yaml', `k0: &k0 [1]\n${levels.join('\n')}`, /100 MB/);
  });
});
