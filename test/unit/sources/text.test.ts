import assert from 'node:assert/strict';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { encodeLike, readSource, readText } from '../../../server/src/host/sources';
import { expectRefusal, expectTables, read } from '../../support/sources';

describe('Markdown sources', () => {
  it('gives paragraphs their headings, without markup', async () => {
    const { source, paragraphs } = await read(
      'a.md',
      '---\ntitle: Log\n---\n# Fleet\n\nTern\n----\nShe carried **40** cars.\n- one\n- two\n',
    );
    assert.deepEqual(paragraphs, ['title: Log', 'Fleet', 'Tern', 'She carried 40 cars.', 'one', 'two']);
    assert.deepEqual([source.title, source.paragraphs[3].headings], ['Log', ['Fleet', 'Tern']]);
  });

  it('captions a table with the text around it', async () => {
    const text =
      '# Fees\r\n\r\nIt rained. Fees in 2026:\r\n\r\nsite | fee\r\n--|--:\r\na \\| b | **(1,200)**\r\n\r\nAmounts in thousands.\r\n\r\nIt cleared.';
    const { captions, at } = await expectTables('a.md', text, ['site|fee', 'a | b|-1,200']);
    assert.deepEqual([captions[0], at(0, 0, 1)], ['Fees\nFees in 2026:\nAmounts in thousands.', '**(1,200)**']);
  });

  it('believes its header, whatever that holds', () =>
    expectTables('a.md', '| | 10 | 20 |\n|-|-|-|\n| rope | 3 | 5 |\n', ['|10|20', 'rope|3|5']));
});

describe('plain text sources', () => {
  it('joins wrapped lines and keeps short ones apart', async () => {
    const wrapped = 'The harbour board met twice in the spring and agreed to dredge\nOban first.';
    assert.deepEqual((await read('a.txt', `Minutes\n${wrapped}\n- tea\n`)).paragraphs, ['Minutes', wrapped, 'tea']);
  });

  it('reads aligned, tabbed and ruled tables', async () => {
    const table = ['Site|Calls|Fees', 'Oban quay|12|300', 'Wick||45'];
    const { at } = await expectTables(
      'a.txt',
      'Site        Calls   Fees\n------------------------\nOban quay      12    300\nWick                  45\n',
      table,
    );
    assert.equal(at(0, 1, 2), '45');
    await expectTables('a.txt', 'Site\tCalls\tFees\nOban quay\t12\t300\nWick\t\t45\n', table);
    await expectTables(
      'a.txt',
      '+---+\n| Site | Calls | Fees |\n+---+\n| Oban quay | 12 | 300 |\n| Wick | | 45 |\n',
      table,
    );
    await expectTables('a.txt', '港口\u3000\u3000吞吐量\n宁波\u3000\u3000１２０\n', ['港口|吞吐量', '宁波|120']);
  });

  it('reads a block of keys and values as a row', async () => {
    const { at, captions } = await expectTables('a.txt', 'Oban, 2026\nCalls: 12\n船员：40人\n', [
      'Calls|船员',
      '12|40人',
    ]);
    assert.deepEqual([at(0, 0, 1), captions[0]], ['40人', 'Oban, 2026']);
  });

  it('finds no table in dialogue, typed prose, lists or code', async () => {
    await expectTables(
      'a.txt',
      'Ann: 3 boats left\nBob: when?\nAnn: today\n\nIt sank.  12 swam.\nAll lived.  3 caught cold.\n\n1.  40 ropes\n2.  12 sails\n',
    );
    const { paragraphs } = await expectTables('a.py', 'RATE  = 4\nLIMIT = 9\n');
    assert.deepEqual(paragraphs, ['RATE  = 4', 'LIMIT = 9']);
  });
});

describe('HTML sources', () => {
  it('reads what a visitor sees, located in the file', async () => {
    const text =
      '<title>Log</title><script>n = 1</script><h1>Fleet</h1><p>R&amp;D   cost\n<b>4</b>0<sup>1</sup> pounds<p hidden>No<ul><li>one<li>two</ul>';
    const { source, paragraphs } = await read('a.html', text);
    assert.deepEqual(paragraphs, ['Log', 'Fleet', 'R&D cost 40 1 pounds', 'one', 'two']);
    assert.equal(source.paragraphs[2].plain.locate({ start: 14, end: 20 }).start, text.indexOf('pounds'));
  });

  it('spreads merged cells, also inside a layout table', async () => {
    const table =
      '<table><caption>In tonnes</caption><tr><th rowspan=2>Site<th colspan=2>2026<tr><th>In<th>Out<tr><td>Oban<td>5<td><i>6</i></table>';
    const { at, captions } = await expectTables('a.html', `<table><tr><td>Menu<tr><td>${table}</td></tr></table>`, [
      'Site|2026 In|2026 Out',
      'Oban|5|6',
    ]);
    assert.deepEqual([at(0, 0, 2), captions[0]], ['6', 'In tonnes']);
  });

  it('refuses deep nesting', () => expectRefusal('a.html', `${'<div>'.repeat(201)}x`, /200 levels/));
});

describe('encodings', () => {
  const CHINESE = '港口,收入\r\n宁波,120\r\n';
  for (const [encoding, text] of [
    ['utf8', `${'The fees of the harbour rose in the spring. '.repeat(6000)}—`],
    ['utf8', `\uFEFF${CHINESE}`],
    ['utf16le', `\uFEFF${CHINESE}`],
    ['utf16be', `\uFEFF${CHINESE}`],
    ['gbk', CHINESE],
    ['win1252', 'item,cost\nrent,£1200\ncafé,12 €\n'],
  ])
    it(`reads and writes back ${encoding}: ${JSON.stringify(text.slice(0, 8))}`, async () => {
      const bytes = iconv.encode(text, encoding);
      assert.equal((await readText('/a.md', bytes)).value.text, text);
      assert.deepEqual(await encodeLike(bytes, `${text}5`), iconv.encode(`${text}5`, encoding));
    });

  it('takes plain ASCII for UTF-8', async () => {
    const log = `${'{"text":"plain"}\n'.repeat(5000)}{"text":"12 €"}\n`;
    assert.equal((await readText('/a.jsonl', Buffer.from(log))).value.text, log);
    assert.deepEqual(await encodeLike(Buffer.from('It cost $12.'), 'It cost €12.'), Buffer.from('It cost €12.'));
  });

  it('refuses to write a character that the encoding lacks', async () => {
    assert.equal(
      await encodeLike(iconv.encode('The café rent is £1200.', 'win1252'), 'The café rent is 12万.'),
      undefined,
    );
  });
});

describe('a log with colour codes', () => {
  it('is read without them', async () => {
    const { value } = await readSource('/run.log', Buffer.from('\u001B[32m41 passed\u001B[0m\n'));
    assert.deepEqual(
      value.paragraphs.map(({ start, end }) => value.text.slice(start, end)),
      ['41 passed'],
    );
  });
});

describe('unusable sources', () => {
  it('names the cause', async () => {
    await expectRefusal('a.csv', ' \n', /no text/);
    await expectRefusal('a.md', '', /no text/);
    await expectRefusal('a.html', '<img src="scan.png">', /no text/);
    await expectRefusal('a.png', Buffer.from('89504e470d0a1a0a0000000d4948445200000001', 'hex'), /not text/);
    await expectRefusal('a.xls', 'x', /old Office format/);
    for (const name of ['a.pdf', 'a.docx', 'a.xlsx']) await expectRefusal(name, 'site,cost', /damaged/);
    const { problems } = await readSource('/a.txt', new Uint8Array(100 * 1024 * 1024 + 1));
    assert.equal(problems[0].id, 'input/source.tooLarge');
  });

  it('keeps every span inside the file, whatever it holds', () => {
    const pieces = [
      ...'ab1 ,;"|#-:[]{}\t\n\r港',
      '\n|-|-|\n',
      '  ',
      ': ',
      '<td>',
      '<tr>',
      '<table>',
      '</table>',
      '&amp;',
      '```',
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
    return fc.assert(
      fc.asyncProperty(texts, fc.constantFrom('csv', 'md', 'txt', 'json', 'yaml', 'html'), async (text, extension) => {
        const { value, problems } = await readSource(`/a.${extension}`, text);
        assert.notEqual(problems[0]?.id, 'input/source.damaged');
        const cells = (value?.tables ?? []).flatMap((table) =>
          table.rows.flatMap((row, at) => {
            assert.equal(row.length, table.columns.length);
            return [undefined, ...row.keys()].map((column) => table.locate(at, column).span);
          }),
        );
        for (const { start, end } of [...cells, ...(value?.paragraphs ?? [])])
          assert.ok(start <= end && end <= text.length);
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});
