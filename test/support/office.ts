import { Document, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import ExcelJS from 'exceljs';
import { PDFDocument, StandardFonts } from 'pdf-lib';

/** Each page is a list of lines: a string, `{ heading }`, or an array of cells. An empty string leaves a gap. Latin only. */
export async function pdfWith(...pages) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const lines of pages) {
    const page = pdf.addPage([595, 842]);
    lines.forEach((line, row) => {
      const size = line.heading ? 15 : 10;
      [line.heading ?? line].flat().forEach((text, column) => {
        const x = column === 0 ? 60 : 160 + column * 90 - font.widthOfTextAtSize(text, size);
        page.drawText(text, { x, y: 740 - row * 15, size, font });
      });
    });
  }
  return Buffer.from(await pdf.save());
}

/** Blocks are a string, `{ heading }`, `{ bullet }`, or an array of rows, whose cells are strings or `{ text, columnSpan, rowSpan }`. */
export function docxWith(...blocks) {
  const cellOf = (cell) => new TableCell({ ...(cell.text ? cell : {}), children: [new Paragraph(cell.text ?? cell)] });
  const children = blocks.map((block) => {
    if (Array.isArray(block))
      return new Table({ rows: block.map((row) => new TableRow({ children: row.map(cellOf) })) });
    if (block.heading) return new Paragraph({ text: block.heading, heading: HeadingLevel.HEADING_1 });
    return new Paragraph(block.bullet ? { text: block.bullet, bullet: { level: 0 } } : block);
  });
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}

/** Each sheet is its rows, or `{ rows, merges }`. A cell is a value, or `{ value, format }`. */
export async function xlsxWith(sheets) {
  const workbook = new ExcelJS.Workbook();
  for (const [name, content] of Object.entries(sheets)) {
    const sheet = workbook.addWorksheet(name);
    (content.rows ?? content).forEach((cells, row) =>
      cells.forEach((cell, column) =>
        Object.assign(
          sheet.getCell(row + 1, column + 1),
          cell?.format ? { value: cell.value, numFmt: cell.format } : { value: cell },
        ),
      ),
    );
    for (const range of content.merges ?? []) sheet.mergeCells(range);
  }
  return Buffer.from(await workbook.xlsx.writeBuffer());
}
