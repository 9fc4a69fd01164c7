import assert from 'node:assert/strict';
import { zipSync } from 'fflate';
import { mendLookAlikes } from '../../../server/src/engine/text/sources/layout';
import { docxWith, pdfWith, xlsxWith } from '../../support/office';
import { expectRefusal, expectTables, read } from '../../support/sources';

describe('PDF sources', () => {
  it('joins lines across pages, and names the pages without text', async () => {
    const { source, paragraphs, notes } = await read(
      'a.pdf',
      await pdfWith(
        [
          { heading: 'Dredging' },
          '',
          'The board agreed in the spring to deepen the northern chan-',
          'nel, and the work was finished well before the winter in',
        ],
        ['Oban and Wick.', '', '• Costs fell.'],
        [],
        [],
      ),
    );
    assert.deepEqual(paragraphs, [
      'Dredging',
      'The board agreed in the spring to deepen the northern channel, and the work was finished well before the winter in Oban and Wick.',
      'Costs fell.',
    ]);
    assert.deepEqual(source.paragraphs[1].headings, ['Dredging']);
    assert.deepEqual(source.pageStarts, [0, source.text.indexOf('Oban'), source.text.length, source.text.length]);
    assert.deepEqual(notes, ['Pages without text were not read: 3–4.']);
  });

  it('infers a table that runs over a page', async () => {
    const header = ['Site', 'Calls', 'Fees'];
    const pdf = await pdfWith(['Fees in thousands:', header, ['Oban', '12', '(1,200)']], [header, ['Wick', '', '45']]);
    const { source, captions } = await expectTables('a.pdf', pdf, ['Site|Calls|Fees', 'Oban|12|-1,200', 'Wick||45']);
    assert.deepEqual([captions[0], source.tables[0].inferred], ['Fees in thousands:', true]);
    assert.ok(source.tables[0].locate(0).span.end < source.pageStarts[1]);
    assert.ok(source.tables[0].locate(1).span.start >= source.pageStarts[1]);
  });

  it('refuses a scan', async () => expectRefusal('a.pdf', await pdfWith([], []), /scan/));

  it('mends look-alike radicals', () => assert.equal(mendLookAlikes('收\u2F0A增\u2ED3，客\u2F3E'), '收入增长，客户'));
});

describe('DOCX sources', () => {
  it('extracts Markdown', async () => {
    const docx = await docxWith(
      { heading: '港口' },
      '费用如下。',
      [
        ['港口', '费用'],
        ['宁波', '120'],
      ],
      { bullet: '已审计' },
    );
    const { source } = await expectTables('a.docx', docx, ['港口|费用', '宁波|120']);
    assert.equal(source.text, '# 港口\n\n费用如下。\n\n| 港口 | 费用 |\n| --- | --- |\n| 宁波 | 120 |\n\n- 已审计\n');
  });

  it('reads merged titles and headers, and a table without a header', async () => {
    const merged = [
      [{ text: 'Cargo', columnSpan: 3 }],
      [
        { text: 'Site', rowSpan: 2 },
        { text: '2026', columnSpan: 2 },
      ],
      ['In', 'Out'],
      ['Oban', '5', '6'],
    ];
    const docx = await docxWith(merged, 'Plant.', [
      ['Berths', '12'],
      ['Cranes', '3'],
    ]);
    const { captions } = await expectTables(
      'a.docx',
      docx,
      ['Site|2026 In|2026 Out', 'Oban|5|6'],
      ['|', 'Berths|12', 'Cranes|3'],
    );
    assert.deepEqual(captions, ['Cargo', 'Plant.']);
  });

  it('keeps words that look like markup as words', async () => {
    const lines = ['# 1 is <b>not</b> *bold* &amp; so_on', '<!-- a comment -->', String.raw`Saved in C:\logs`];
    assert.deepEqual((await read('a.docx', await docxWith(...lines))).paragraphs, lines);
  });
});

describe('XLSX sources', () => {
  it('writes values with what their formats say of them', async () => {
    const cases = [
      [0.07, '0%', '7%'],
      [-1200.5, '"£"#,##0;("£"#,##0)', '-£1200.5'],
      [9, '#,##0.00\\ [$€-407]', '€9'],
      [12, '0"万元"', '12万元'],
      [4_200_000, '0.0,,"M"', '4200000'],
      [0.1 + 0.2, 'General', '0.3'],
      [1.234, '[Red]0.000', '1.234'],
      [46_084, 'dd/mm/yyyy', '2026-03-03'],
      [46_084.5, 'yyyy"年"m"月"d"日" h:mm', '2026-03-03 12:00'],
      [46_084, 'mmm-yy', '2026-03'],
      [1.25, '[h]:mm', '30:00'],
      [{ formula: '2+3', result: 5 }, '0', '5'],
      [{ richText: [{ text: 'Ob' }, { text: 'an' }] }, '@', 'Oban'],
    ];
    const xlsx = await xlsxWith({
      A: [['case', 'value'], ...cases.map(([value, format]) => ['x', { value, format }])],
    });
    await expectTables('a.xlsx', xlsx, ['case|value', ...cases.map(([, , text]) => `x|${text}`)]);
  });

  it('finds tables below and beside each other, and cites sheet and cell', async () => {
    const xlsx = await xlsxWith({
      Empty: [],
      Cargo: {
        rows: [
          ['In thousands'],
          ['Site', 2026, null, null, 'Ship', 'Crew'],
          [null, 'In', 'Out', null, 'Tern', 9],
          ['Oban', 5, 6],
          [],
          ['Fees'],
          ['Month', 'Sum'],
          ['May', 70],
        ],
        merges: ['A1:C1', 'A2:A3', 'B2:C2'],
      },
      船员: [[], [null, '船名', '人数'], [null, '海燕', 9]],
    });
    const { source, captions, at } = await expectTables(
      'a.xlsx',
      xlsx,
      ['Site|2026 In|2026 Out', 'Oban|5|6'],
      ['Month|Sum', 'May|70'],
      ['Ship|Crew', 'Tern|9'],
      ['船名|人数', '海燕|9'],
    );
    assert.deepEqual(captions, ['Cargo\nIn thousands', 'Cargo\nFees', 'Cargo\nIn thousands', '船员']);
    const { sheet, cell } = source.tables[3].locate(0, 1);
    assert.deepEqual([sheet, cell, at(3, 0, 1), source.tables[2].locate(0).cell], ['船员', 'C3', '9', 'E3:F3']);
  });

  it('says when a formula has no saved result', async () => {
    const { notes } = await read(
      'a.xlsx',
      await xlsxWith({
        A: [
          ['n', 'twice'],
          [2, { formula: 'A2*2' }],
        ],
      }),
    );
    assert.match(notes[0], /A!B2/);
  });

  it('refuses an archive that would unpack past the limit', async () => {
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(300_000) }, { level: 0 }));
    const UNPACKED_SIZE = 24;
    zip.writeUInt32LE(200_000_000, zip.indexOf('PK\x01\x02') + UNPACKED_SIZE);
    for (const name of ['a.xlsx', 'a.docx']) await expectRefusal(name, zip, /100 MB/);
  });
});
