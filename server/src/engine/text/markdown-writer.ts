import { render, type Locale, type Message } from './message';

export type Words = Message | string | number;

const WHITE_SPACE = /[\s\p{Cc}]+/gu;
const INLINE_MARKUP = /[\\`*[\]<|~$]|&(?=#?\w+;)|(?<![a-z\d])_|_(?![a-z\d])|(?<=\w)>|(?<=\])\(/;
const BLOCK_START = /^[#>+=-](?!\d)|(?<=^\d{1,9})[.)](?= )/;
const AUTOLINK = /:(?=\/\/)|(?<=www)\.|(?<=\w)@/;
/** Only what could act as markup, so that the text also reads well unrendered, and in Neovim, which shows backslashes. */
const MARKUP = new RegExp([INLINE_MARKUP, BLOCK_START, AUTOLINK].map(({ source }) => source).join('|'), 'gi');
const BACKTICKS = /`+/g;

/** Writes Markdown in one language. All that it is given stays text. */
export class MarkdownWriter {
  private readonly blocks: string[] = [];

  constructor(private readonly locale: Locale) {}

  heading(level: number, words: Words): this {
    return this.add(`${'#'.repeat(level)} ${this.text(words)}`);
  }

  strong(words: Words): this {
    return this.add(`**${this.text(words)}**`);
  }

  paragraph(words: Words): this {
    return this.add(this.text(words));
  }

  /** An item may have lines under it. */
  list(items: readonly (Words | readonly Words[])[]): this {
    const lines = items.flatMap((item) =>
      [item].flat().map((line, index) => `${index ? '  ' : ''}- ${this.text(line)}`),
    );
    return this.add(lines.join('\n'));
  }

  table(header: readonly Words[], rows: readonly (readonly Words[])[]): this {
    const line = (cells: readonly Words[]) => `| ${cells.map((cell) => this.text(cell)).join(' | ')} |`;
    return this.add([line(header), `|${' --- |'.repeat(header.length)}`, ...rows.map(line)].join('\n'));
  }

  code(lines: readonly Words[]): this {
    const content = lines.map((line) => this.plain(line)).join('\n');
    const longest = (content.match(BACKTICKS) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return this.add(`${fence}text\n${content}\n${fence}`);
  }

  toString(): string {
    return `${this.blocks.join('\n\n')}\n`;
  }

  private add(block: string): this {
    if (block) this.blocks.push(block);
    return this;
  }

  private plain(words: Words): string {
    const text = typeof words === 'object' ? render(words, this.locale) : String(words);
    return text.replace(WHITE_SPACE, ' ').trim();
  }

  private text(words: Words): string {
    return asMarkdownText(this.plain(words));
  }
}

/** Users' text on one line, with nothing in it that Markdown would act on. */
export const asMarkdownText = (text: string): string => text.replace(WHITE_SPACE, ' ').trim().replace(MARKUP, '\\$&');
