import * as en from '../en/instructions/marks';
import { escape } from '../phrases';
import { fold } from '../prose';
import { slice, trim, type Span } from '../span';
import { spansOf } from './marks';

const BLANK_LINES = /\n[ \t\r]*\n/g;
const LINE_END = /\n/g;
const NO_CONTENT = /^(?:[-*_=\s"]*|```\w*)$/;
const TITLE_LINE = /^(?:#{1,6} .*|\*\*[^*\n]+\*\*:?|<<.*>>|《.*》|【.*】|(?:title|标题) ?[:：].*)$/i;
const BOLD_LEAD = /^(?:\d{1,2}[.)] )?\*\*[^*\n]{1,80}\*\*/gm;
const LABELLED = new RegExp(
  `^[^\\p{L}\\n]{0,8}(?:${en.SECTION_LABEL} ?(?:\\d|[ivx]+\\b|one|two|three|four|five|six)|第.{1,3}[部章节]|[一二三四五六七八九十]、)`,
  'gimu',
);
const NUMBERED =
  /^[#* \t]{0,8}(?:\d{1,3}(?:[.):](?!\d)|、)|[（([]\d{1,2}[)）\]]|[一二三四五六七八九十]、|(?:step|tip|option|idea) \d)/gim;
const TYPED_BULLET = /^[ \t]*[•·●▪]/gm;
const DRESSING = /^[\s"'“”‘’*_#>`「」[\]<-]+|(?<![\s"'“”‘’*_`「」\]>])[\s"'“”‘’*_`「」\]>]+$/g;
const SILENT = /[\s*_"'“”‘’]|\uFE0F/g;
const STOPS = /(?<![.!?。！？~～,，])[.!?。！？~～,，]+$/;
const FULL_WIDTH: Record<string, string> = {
  '，': ',',
  '！': '!',
  '？': '?',
  '：': ':',
  '；': ';',
  '（': '(',
  '）': ')',
  '～': '~',
};
const FULL_WIDTH_MARK = /[，！？：；（）～]/g;
const QUOTED_WHOLE = /^["“][^]*["”]$/;
const CODE_SIGN = /[`={}$|]|\w\(|^ {4}\S|\bselect\b/im;
const BARE_LINE = /^[^-*|].{0,70}[^.!?。！？,，]$/;
const TABLE_RULE = /-[ :]?\|[ :]?-/;
const LATIN_EDGE = /[A-Za-z\d]/;
const BETWEEN_HAN = /(?<=[\u3400-\u9fff]{4})[，,]?(?=[\u3400-\u9fff]{4})/g;
const SPACES = /\s+/g;
const APOSTROPHE = /['’]/g;

/** What stands between blank lines, rules and fences left out. */
export const chunksOf = (markdown: string): Span[] => partsBetween(markdown, spansOf(markdown, BLANK_LINES));

export const linesOf = (markdown: string): Span[] => partsBetween(markdown, spansOf(markdown, LINE_END));

/** What stands between the dividers. `***` does not match inside `******` or around bold italics. */
export function dividedParts(markdown: string, divider: string): Span[] {
  const mark = escape(divider.charAt(0));
  const run = divider.includes(' ')
    ? `${escape(divider)}|^${mark}{3}$`
    : `(?<!${mark})${mark}{${divider.length}}(?!${mark})`;
  return partsBetween(markdown, spansOf(markdown, new RegExp(run, 'gmu')));
}

export const isTitleLine = (line: string): boolean => TITLE_LINE.test(line);
export const isLeadIn = (line: string): boolean => line.endsWith(':') || line.endsWith('：');
/** A short line with no stop may be a heading in plain text. */
export const mayBeHeading = (line: string): boolean => BARE_LINE.test(line);
export const holdsTable = (code: string): boolean => TABLE_RULE.test(code);
export const looksLikeCode = (markdown: string): boolean => CODE_SIGN.test(markdown);
export const isQuotedWhole = (markdown: string): boolean => QUOTED_WHOLE.test(markdown.trim());

/** Lines that open a section, or an item, by something other than Markdown's own marks. */
export const boldLeadsIn = (markdown: string): Span[] => spansOf(markdown, BOLD_LEAD);
export const sectionLabelsIn = (markdown: string): Span[] => spansOf(markdown, LABELLED);
export const numberedLinesIn = (markdown: string): Span[] => spansOf(markdown, NUMBERED);
export const typedBulletsIn = (markdown: string): Span[] => spansOf(markdown, TYPED_BULLET);

/** Without the quotation marks and emphasis around it. */
export const undressed = (text: string): string => text.replace(DRESSING, '');

/** Whether the text opens or closes with the phrase, whatever the emphasis, spacing or final stop. */
export function hasAtEdge(text: string, phrase: string, edge: 'start' | 'end'): boolean {
  const reach = phrase.length * 2 + 40;
  const plain = (words: string) =>
    fold(words)
      .replace(SILENT, '')
      .replace(FULL_WIDTH_MARK, (mark) => FULL_WIDTH[mark] ?? mark);
  const wanted = plain(phrase).replace(STOPS, '') || plain(phrase);
  const near = edge === 'start' ? text.slice(0, reach) : text.slice(-reach);
  return [plain(near), plain(undressed(near))].some((words) =>
    edge === 'start' ? words.startsWith(wanted) : words.endsWith(wanted) || words.replace(STOPS, '').endsWith(wanted),
  );
}

/** Whether `text` begins with `opening`, apart from letter case and spacing. */
export function beginsWith(text: string, opening: string): boolean {
  const plain = (words: string) => fold(words).replace(SPACES, '');
  return plain(text.slice(0, opening.length * 2)).startsWith(plain(opening));
}

export interface PhraseFinder {
  /** As a word of its own. */
  readonly exact: RegExp;
  /** Also with an ending: "leveraged" for "leverage". */
  readonly inflected: RegExp;
  /** Also at the start of a longer word; a letter, anywhere. */
  readonly anywhere: RegExp;
}

export function finderFor(phrases: readonly string[]): PhraseFinder {
  const build = (shape: (body: string, phrase: string) => string) =>
    new RegExp(
      phrases
        .map((phrase) =>
          shape(
            escape(phrase).replace(SPACES, '[\\s*_]+').replace(BETWEEN_HAN, '[，, ]?').replace(APOSTROPHE, "['’]"),
            phrase,
          ),
        )
        .join('|'),
      'gi',
    );
  const opens = (phrase: string) => (LATIN_EDGE.test(phrase.charAt(0)) ? '(?<![a-z\\d])' : '');
  const closes = (phrase: string) => (LATIN_EDGE.test(phrase.slice(-1)) ? '(?![a-z\\d])' : '');
  const withEnding = (body: string) =>
    body.endsWith('e') ? `${body.slice(0, -1)}(?:e[sd]?|ing)` : `${body}${en.INFLECTION}?`;
  return {
    exact: build(
      (body, phrase) => opens(phrase) + (phrase.length > 1 ? body.replace(FINAL_STOP, '') : body) + closes(phrase),
    ),
    inflected: build(
      (body, phrase) =>
        opens(phrase) + (closes(phrase) && phrase.length > 3 ? withEnding(body) : body) + closes(phrase),
    ),
    anywhere: build((body, phrase) => (phrase.length > 1 ? opens(phrase) + body.replace(FINAL_STOP, '') : body)),
  };
}

const FINAL_STOP = /(?<=..)(?:\\[.?]|[!。！？])$/;

function partsBetween(text: string, gaps: readonly Span[]): Span[] {
  return [...gaps, { start: text.length, end: text.length }]
    .map((gap, index) => trim(text, { start: gaps[index - 1]?.end ?? 0, end: gap.start }))
    .filter((part) => !NO_CONTENT.test(slice(text, part)));
}
