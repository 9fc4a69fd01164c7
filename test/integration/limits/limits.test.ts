import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pdfDrawnBy, rezipped } from '../../support/bombs';
import { checkAsJson } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { docxWith, xlsxWith } from '../../support/office';
import { draftOf } from '../../support/sales';

const MB = 2 ** 20;
const DEEP = 20_000;
const [SHEET, BODY] = ['xl/worksheets/sheet1.xml', 'word/document.xml'];
const [OF_DRAFT, OF_SOURCES, OF_NESTING] = [/limit of 5 MB/, /100 MB/, /200 levels/];
const prose = (megabytes) => Buffer.alloc(megabytes * MB, 'It rained all day.\n');
const nested = `${'['.repeat(DEEP)}${']'.repeat(DEEP)}`;

/** For each file: what its refusal says, its content, and the size in megabytes that it is padded to with a hole. */
async function cases() {
  const [docx, xlsx] = [await docxWith('Hello.'), await xlsxWith({ Depots: [['Depot'], ['Leeds']] })];
  const inBody = (xml) => rezipped(docx, BODY, (old) => old.replace('<w:body>', `<w:body>${xml}`));
  const withLongString = rezipped(xlsx, 'xl/sharedStrings.xml', (xml) => xml.replace('Depot', 'word '.repeat(6000)));
  const repeats = '<row><c t="s"><v>0</v></c></row>'.repeat(30_000);
  const padded = (xml) => xml + ' '.repeat(101 * MB);
  return {
    checked: {
      'long.md': [OF_DRAFT, prose(6)],
      'huge.md': [OF_DRAFT, prose(2), 150],
      'AGENTS.md': [OF_DRAFT, prose(6)],
      'log.jsonl': [/limit of 200 MB/, '{}\n', 201],
      'quotes.md': [OF_NESTING, `\uFEFF${'>'.repeat(DEEP)}a`],
      'lists.md': [OF_NESTING, `${'-\t'.repeat(DEEP)}a`],
      'front.md': [OF_NESTING, `---\nsources: ${nested}\n---\n`],
      'a.prompty': [OF_NESTING, `---\nname: ${nested}\n---\n`],
      'log.json': [/200 levels/, `{"messages": [{"role": "user", "content": ${nested}}]}`],
      'tables.docx': [OF_NESTING, inBody('<w:tbl><w:tr><w:tc>'.repeat(3000))],
      'many.docx': [/million XML elements/, inBody('<w:p/>'.repeat(1_000_001))],
      'bomb.docx': [OF_SOURCES, rezipped(docx, BODY, padded)],
      'lying.docx': [/damaged/, rezipped(docx, BODY, padded, 1000)],
    },
    sources: {
      'long.txt': [OF_SOURCES, 'a', 101],
      'deep.json': [OF_NESTING, nested],
      'deep.yaml': [OF_NESTING, nested],
      'spans.html': [OF_SOURCES, `<table>${'<tr><td colspan=1000 rowspan=1000>a'.repeat(1000)}`],
      'bomb.xlsx': [OF_SOURCES, rezipped(xlsx, SHEET, padded)],
      'shared.xlsx': [
        OF_SOURCES,
        rezipped(withLongString, SHEET, (xml) => xml.replace('</sheetData>', `${repeats}$&`)),
      ],
      'bomb.pdf': [OF_SOURCES, pdfDrawnBy(Buffer.alloc(101 * MB, ' '))],
    },
  };
}

describe('input past a limit', () => {
  it('is refused by that limit, in a small heap, and the other files are still reported', async function () {
    this.timeout(120_000);
    const { checked, sources } = await cases();
    const given = Object.entries({ ...checked, ...sources });
    const root = folderWith({
      ...Object.fromEntries(given.map(([name, [, content]]) => [name, content])),
      ...Object.fromEntries(Object.keys(sources).map((name) => [`${name}.md`, draftOf('Hello.', name)])),
      'deep/plumbline.json': nested,
      'deep/a.md': 'Hello.',
    });
    for (const [name, [, , megabytes]] of given) if (megabytes) truncateSync(join(root, name), megabytes * MB);
    const expected = [
      ...given.map(([name, [cause]]) => [name in sources ? `${name}.md` : name, cause]),
      ['deep/a.md', OF_NESTING],
    ];

    const env = { NODE_OPTIONS: '--max-old-space-size=96' };
    const { status, files } = checkAsJson(root, ['--jobs=1', ...expected.map(([name]) => name)], { env });
    assert.deepEqual([status, files.length], [2, expected.length]);
    files.forEach(({ path, error, findings, decision }, index) => {
      assert.match(error ?? findings.map(({ message }) => message).join(), expected[index][1], path);
      assert.notEqual(decision, 'PASS', path);
    });
  });
});
