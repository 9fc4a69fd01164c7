import { defineMessages, type Message } from '../../text/message';
import type { Refusal } from '../../text/refusal';

/** A value unless nothing could be read, and whatever the user should hear about it. */
export interface Reading<T> {
  readonly value?: T;
  /** Errors: all of the file, or a part of it, cannot serve as evidence. */
  readonly problems: readonly Message[];
  /** Worth knowing, such as pages without text. */
  readonly notes?: readonly Message[];
}

export const MAX_SOURCE_SIZE = 100 * 1024 * 1024;
/** Even an empty cell takes three characters of a Markdown table. */
export const MAX_CELLS = MAX_SOURCE_SIZE / 3;
export const MAX_DEPTH = 200;

/** What a reader or a library throws becomes a problem. */
export async function attempt<T>(read: () => Reading<T> | Promise<Reading<T>>): Promise<Reading<T>> {
  try {
    return await read();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    return { problems: [isRefusal(error) ? error.reason : say.damaged({ cause })] };
  }
}

/** By shape, since a reader that is imported dynamically may come with its own copy of the class. */
const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && 'reason' in error && typeof error.reason === 'object';

export const say = defineMessages('input/source', {
  damaged: {
    en: 'The file is damaged, or is not of the format that its name says: {cause}',
    zh: '文件已损坏，或与扩展名所示的格式不符：{cause}',
  },
  empty: { en: 'The file has no text.', zh: '文件中没有文字。' },
  binary: {
    en: 'The file is not text, PDF, DOCX or XLSX. Save it in one of these formats.',
    zh: '该文件不是文本、PDF、DOCX 或 XLSX，请另存为其中一种格式。',
  },
  oldOffice: {
    en: 'The file is in an old Office format or has a password. Save it as DOCX or XLSX without one.',
    zh: '该文件是旧版 Office 格式或设有密码，请另存为不带密码的 DOCX 或 XLSX。',
  },
  password: {
    en: 'The PDF has a password. Save a copy without one.',
    zh: '该 PDF 设有密码，请另存一份不带密码的副本。',
  },
  scan: {
    en: 'The PDF has no text; it may be a scan. Run text recognition (OCR) on it first.',
    zh: '该 PDF 中没有文字，可能是扫描件，请先进行文字识别（OCR）。',
  },
  blankPages: { en: 'Pages without text were not read: {pages}.', zh: '以下页面没有文字，未能读取：{pages}。' },
  tooLarge: { en: 'The file is over the limit of 100 MB of source text.', zh: '文件超过了来源文本 100 MB 的上限。' },
  unpacksTooLarge: {
    en: 'Unpacked, the file is over the limit of 100 MB of source text.',
    zh: '文件解压后超过了来源文本 100 MB 的上限。',
  },
  tooManyElements: {
    en: 'Unpacked, the file is over the limit of a million XML elements for a DOCX. Split it, or save it as PDF or text.',
    zh: '文件解压后超过了 DOCX 一百万个 XML 元素的上限。请将其拆分，或另存为 PDF 或文本。',
  },
  tooDeep: { en: 'The file is over the limit of 200 levels of nesting.', zh: '文件超过了嵌套 200 层的上限。' },
  syntax: { en: 'Line {line} is not valid {format}: {cause}', zh: '第 {line} 行不是有效的 {format}：{cause}' },
  openQuote: {
    en: 'A quotation mark on line {line} is not closed, so the rows from there on were not read.',
    zh: '第 {line} 行的引号没有闭合，其后各行未能读取。',
  },
  ambiguousNumber: {
    en: '"{cell}" on line {line} may have a decimal mark or a thousands separator, so such numbers were not read. Save the file without thousands separators, or as XLSX.',
    zh: '第 {line} 行的“{cell}”中的符号可能是小数点，也可能是千位分隔符，此类数字未被读取。请去掉千位分隔符后保存，或另存为 XLSX。',
  },
  ambiguousDate: {
    en: '"{cell}" on line {line} may have the day or the month first. Write dates as YYYY-MM-DD to settle it.',
    zh: '第 {line} 行的“{cell}”可能是日在前，也可能是月在前。请把日期写成 YYYY-MM-DD。',
  },
  uncalculated: {
    en: 'Formulas without a saved result were not read, such as {cell}. Open the workbook and save it again.',
    zh: '没有保存结果的公式未被读取，例如 {cell}。请打开工作簿并重新保存。',
  },
});
