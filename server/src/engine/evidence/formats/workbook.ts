import { Parser } from 'htmlparser2';
import { builtInFormat, formatterOf } from './number-formats';
import { Refusal } from '../../text/refusal';
import { MAX_DEPTH, MAX_SOURCE_SIZE, say } from './reading';

export interface Sheet {
  readonly name: string;
  /** Filled cells by row and column, both counted from 0. */
  readonly cells: Map<number, Map<number, string>>;
  readonly merges: (readonly [from: Address, to: Address])[];
  /** The first formula that has no saved result. */
  uncalculated?: string;
}

export interface Address {
  readonly row: number;
  readonly column: number;
}

type Attributes = Readonly<Record<string, string | undefined>>;

const ADDRESS = /^\$?([A-Z]{1,3})\$?(\d+)$/;
const ESCAPED_CHARACTER = /_x([\dA-F]{4})_/g;

/** Reads the sheets of an unpacked XLSX. `part` gives the XML at a path in the archive. */
export function sheetsOf(part: (path: string) => string): Sheet[] {
  const targets = new Map<string | undefined, string>();
  walk(part('xl/_rels/workbook.xml.rels'), (name, { Id, Target = '' }) => {
    if (name === 'Relationship') targets.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  });
  const listed: { name: string; path: string }[] = [];
  let epoch: 1900 | 1904 = 1900;
  walk(part('xl/workbook.xml'), (name, attributes) => {
    if (name === 'workbookPr' && ['1', 'true'].includes(attributes.date1904 ?? '')) epoch = 1904;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    if (name === 'sheet') listed.push({ name: attributes.name ?? '', path: targets.get(id) ?? '' });
  });
  if (listed.length === 0) throw new Refusal(say.damaged({ cause: 'XLSX' }));
  const strings = sharedStrings(part('xl/sharedStrings.xml'));
  const formatters = formatCodes(part('xl/styles.xml')).map((code) => formatterOf(code, epoch));
  const general = formatterOf('', epoch);

  let size = 0;
  // A few bytes of a sheet can stand for a long shared string, over and over.
  const sharedAt = (index: number) => {
    const text = strings[index] ?? '';
    if ((size += text.length) > MAX_SOURCE_SIZE) throw new Refusal(say.unpacksTooLarge());
    return text;
  };
  return listed.map(({ name, path }) =>
    readSheet(name, part(path), (value, { t: type = 'n', s: style }) => {
      if (type === 's') return sharedAt(Number(value));
      if (type === 'b') return value === '1' ? 'true' : 'false';
      if (type === 'd') return tidy(value).replace(/T00:00:00[.0Z]*$/, '');
      if (type === 'e') return '';
      return tidy(type === 'n' ? (formatters[Number(style ?? 0)] ?? general)(Number(value)) : value);
    }),
  );
}

export function addressName({ row, column }: Address): string {
  let letters = '';
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26))
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  return `${letters}${row + 1}`;
}

function addressOf(name: string | undefined): Address | undefined {
  const [, letters, digits] = ADDRESS.exec(name ?? '') ?? [];
  if (!letters) return undefined;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits) - 1, column: column - 1 };
}

function readSheet(name: string, xml: string, textOf: (value: string, cell: Attributes) => string): Sheet {
  const sheet: Sheet = { name, cells: new Map(), merges: [] };
  let at: Address = { row: -1, column: -1 };
  let cell: Attributes = {};
  let value = '';
  let hasFormula = false;
  walk(
    xml,
    (element, attributes) => {
      if (element === 'row') at = { row: attributes.r ? Number(attributes.r) - 1 : at.row + 1, column: -1 };
      else if (element === 'f') hasFormula = true;
      else if (element === 'c') {
        at = addressOf(attributes.r) ?? { row: at.row, column: at.column + 1 };
        [cell, value, hasFormula] = [attributes, '', false];
      } else if (element === 'mergeCell') {
        const [from, to] = (attributes.ref ?? '').split(':').map(addressOf);
        if (from && to) sheet.merges.push([from, to]);
      }
    },
    (element, text) => {
      if (element === 'v' || element === 't') value += text;
      if (element !== 'c') return;
      if (hasFormula && !value && cell.t !== 'str') sheet.uncalculated ??= addressName(at);
      const shown = value && textOf(value, cell);
      if (shown) sheet.cells.set(at.row, (sheet.cells.get(at.row) ?? new Map<number, string>()).set(at.column, shown));
    },
  );
  return sheet;
}

const tidy = (text: string) =>
  text
    .replace(ESCAPED_CHARACTER, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\s+/g, ' ')
    .trim();

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let string = '';
  walk(
    xml,
    (name) => (string = name === 'si' ? '' : string),
    (name, text) => {
      if (name === 't') string += text;
      else if (name === 'si') strings.push(tidy(string));
    },
  );
  return strings;
}

/** The number format of each cell style. */
function formatCodes(xml: string): string[] {
  const custom = new Map<string | undefined, string | undefined>();
  const codes: string[] = [];
  walk(xml, (name, { numFmtId, formatCode }, parent) => {
    if (parent === 'numFmts') custom.set(numFmtId, formatCode);
    else if (parent === 'cellXfs' && name === 'xf') codes.push(custom.get(numFmtId) ?? builtInFormat(Number(numFmtId)));
  });
  return codes;
}

/** Names come without their namespace prefix. Phonetic readings are skipped. */
export function walk(
  xml: string,
  open: (name: string, attributes: Attributes, parent: string | undefined) => unknown,
  close?: (name: string, text: string) => void,
): void {
  const names: string[] = [];
  let text = '';
  new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(':') + 1);
        open(name, attributes, names.at(-1));
        if (names.push(name) > MAX_DEPTH) throw new Refusal(say.tooDeep());
        text = '';
      },
      ontext: (piece) => (text += piece),
      onclosetag() {
        const name = names.pop() ?? '';
        if (names.at(-1) !== 'rPh') close?.(name, text);
      },
    },
    { xmlMode: true },
  ).end(xml);
}
