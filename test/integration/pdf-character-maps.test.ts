import assert from 'node:assert/strict';
import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import { checkAsJson } from '../support/cli';
import { folderWith } from '../support/folder';

/** As report generators write Chinese: by the name of a standard font, which is not embedded. */
async function pdfWithoutFont(line) {
  const pdf = await PDFDocument.create();
  const { node } = pdf.addPage();
  const font = {
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: 'STSong-Light',
    Encoding: 'UniGB-UCS2-H',
    DescendantFonts: [
      {
        Type: 'Font',
        Subtype: 'CIDFontType0',
        BaseFont: 'STSong-Light',
        CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('GB1'), Supplement: 2 },
        FontDescriptor: { Type: 'FontDescriptor', FontName: 'STSong-Light', Flags: 6 },
      },
    ],
  };
  node.setFontDictionary(PDFName.of('F1'), pdf.context.register(pdf.context.obj(font)));
  const codes = Buffer.from(line, 'utf16le').swap16().toString('hex');
  node.addContentStream(pdf.context.register(pdf.context.stream(`BT /F1 10 Tf 60 700 Td <${codes}> Tj ET`)));
  return Buffer.from(await pdf.save());
}

it('the built command reads a Chinese PDF that does not embed its font', async () => {
  const root = folderWith({
    'draft.md': '---\nsources: [port.pdf]\n---\n港口全年吞吐量为150万吨。\n',
    'port.pdf': await pdfWithoutFont('港口全年吞吐量为120万吨。'),
  });
  const [{ findings }] = checkAsJson(root, ['draft.md']).files;
  assert.match(findings[0].evidence[0].quote, /120万吨/);
});
