import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expectTables, read } from '../../support/sources';

const CLEAN = ['site|cost|share', 'Oban|1200|2.5', 'Wick|-300|4.25'];

describe('CSV sources', () => {
  for (const [how, text] of Object.entries({
    plainly: 'site,cost,share\nOban,1200,2.5\nWick,-300,4.25',
    'with a byte-order mark and mixed line ends': '\uFEFFsite,cost,share\r\nOban,1200,"2.5"\r\nWick,-300,4.25\n',
    'with carriage returns': 'site,cost,share\rOban,1200,2.5\rWick,-300,4.25\r',
    'with tabs': 'site\tcost\tshare\nOban\t1200\t2,5\nWick\t-300\t4,25\n',
    'with semicolons and decimal commas': 'site;cost;share\nOban;1.200;2,5\nWick;-300;4,25\n',
    'with a sep= line': 'sep=^\nsite^cost^share\nOban^1 200^2.5\nWick^300-^4.25\n',
    'with empty rows and columns': '\n,site,,cost,share,\n,,,,,\n,Oban,,1200,2.5,\n\n,Wick,,-300,4.25,\n\n',
    'with brackets and full-width digits': 'site, cost, share\nOban, １２００, ２．５\nWick, (300), 4.25\n',
    'under a title': 'Harbour costs, by site\nExported:,3 May\nsite,cost,share\nOban,1200,2.5\nWick,-300,4.25\n',
    'with a repeated header': 'site,cost,share\nOban,1200,2.5\nsite,cost,share\nWick,-300,4.25\n',
    'with exponents and text formulas': 'site,cost,share\n="Oban",1.2E+03,2.5\nWick,-300,4.25\n',
  }))
    it(`reads a table saved ${how}`, () => expectTables('a.csv', text, CLEAN));

  it('takes titles and notes as the caption', async () => {
    const text = '港口费用,,\n单位：万元,,\n港口,2025年,2026年\n宁波,12,14\n注：未经审计,,\n';
    const { captions } = await expectTables('a.csv', text, ['港口|2025年|2026年', '宁波|12|14']);
    assert.deepEqual(captions, ['港口费用\n单位：万元\n注：未经审计']);
  });

  it('joins stacked headers, and a row of units', async () => {
    await expectTables('a.csv', 'site,2025,,2026,\n,in,out,in,out\nOban,1,2,3,4\n', [
      'site|2025 in|2025 out|2026 in|2026 out',
      'Oban|1|2|3|4',
    ]);
    await expectTables('a.csv', 'site,cargo\n,tonnes\nOban,7\n', ['site|cargo tonnes', 'Oban|7']);
  });

  it('takes no label for a note', () =>
    expectTables('a.csv', 'item,sum\nPrices,\nfuel,3\n', ['item|sum|', 'fuel|3|Prices']));

  it('takes no row of data for a header', async () => {
    await expectTables('a.csv', 'site,cost\nOban,2000\n\nWick,1999\nMull,15\n', [
      'site|cost',
      'Oban|2000',
      'Wick|1999',
      'Mull|15',
    ]);
    await expectTables('a.csv', 'berths,12\ncranes,3\n', ['|', 'berths|12', 'cranes|3']);
    await expectTables('a.csv', 'name,role,town\nAda,pilot,\nBo,clerk,Oban\n', [
      'name|role|town',
      'Ada|pilot|',
      'Bo|clerk|Oban',
    ]);
    await expectTables('a.csv', 'name,role,\nAda,pilot,away\nBo,clerk,\n', [
      'name|role|',
      'Ada|pilot|away',
      'Bo|clerk|',
    ]);
    await expectTables('a.csv', ',2025,2026\nOban,2000,2010\nWick,5,6\n', ['|2025|2026', 'Oban|2000|2010', 'Wick|5|6']);
  });

  it('keeps section rows as labels, but not a row that only lacks its values', async () => {
    const { at } = await expectTables('a.csv', 'item,sum\nIncome,\nfees,5\nSpending,\nfuel,3\n', [
      'item|sum|',
      'fees|5|Income',
      'fuel|3|Spending',
    ]);
    assert.equal(at(0, 1, 2), 'Spending,');
    await expectTables('a.csv', 'site,sum\nOban,5\nMull,\nWick,3\n', ['site|sum', 'Oban|5', 'Mull|', 'Wick|3']);
  });

  it('separates tables that follow each other', async () => {
    const text = 'site,cost\nOban,5\n\nCrew\nship,hands\nTern,9\n';
    const { captions } = await expectTables('a.csv', text, ['site|cost', 'Oban|5'], ['ship|hands', 'Tern|9']);
    assert.deepEqual(captions, ['', 'Crew']);
  });

  it('settles the order of day and month by column', async () => {
    await expectTables('a.csv', 'a,b\n02/03/2026,02/03/2026\n14/03/2026,03/14/26\n', [
      'a|b',
      '2026-03-02|2026-02-03',
      '2026-03-14|2026-03-14',
    ]);
    const { notes } = await expectTables('a.csv', 'day,n\n02/03/2026,1\n', ['day|n', '02/03/2026|1']);
    assert.match(notes[0], /"02\/03\/2026" on line 2 may have the day or the month first/);
  });

  it('leaves out a number that could be 1,000 times off, and says why', async () => {
    const { tables, problems } = await read('a.csv', 'site;cost;n\nOban;1.200;4\n');
    assert.deepEqual(tables[0][1], ['Oban', '', '4']);
    assert.match(problems[0], /"1.200" on line 2 may have a decimal mark or a thousands separator/);
  });

  it('lets no list or address change how numbers are read', () =>
    expectTables('a.csv', 'host,cost,version\n192.168.100.200,"1,200",1.2.10\n172.116.100.201,7,2.0.1\n', [
      'host|cost|version',
      '192.168.100.200|1,200|1.2.10',
      '172.116.100.201|7|2.0.1',
    ]));

  it('names the line of a quotation mark that is never closed', async () => {
    const { tables, problems } = await read('a.csv', 'site,cost\nOban,5\n"Mull,6\nWick,7\n');
    assert.equal(tables[0].length, 2);
    assert.match(problems[0], /line 3/);
  });

  it('locates every cell', () => {
    const word = fc.stringMatching(/^[a-z港😀][a-z,;"\n ]{0,5}[a-z]$/u);
    const rows = fc.array(fc.tuple(word, fc.integer({ min: 0, max: 999 }).map(String)), { minLength: 1 });
    return fc.assert(
      fc.asyncProperty(
        rows,
        fc.constantFrom(',', ';', '\t'),
        fc.constantFrom('\n', '\r\n'),
        async (body, mark, end) => {
          const escape = (cell) => cell.replaceAll('"', '""');
          const lines = [['name', 'count'], ...body].map((cells) =>
            cells.map((cell) => `"${escape(cell)}"`).join(mark),
          );
          const { tables, at } = await read('a.csv', `\uFEFF${lines.join(end)}`);
          assert.deepEqual(tables[0].slice(1), body);
          body.forEach((cells, row) => cells.forEach((cell, column) => assert.equal(at(0, row, column), escape(cell))));
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});
