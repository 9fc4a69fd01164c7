import { defineMessages, type Message } from '../../text/message';
import type { TextFile } from '../../text/reference';
import { shift, type Span } from '../../text/span';
import type { Document, Turn } from '../document';
import { MarkdownReader, type TurnSource } from '../markdown/reader';
import type { TranscriptFormat } from './format';
import { JsonFile, MAX_NESTING, nestsTooDeep, syntaxErrorIn } from './json';
import { messages } from './messages';
import { roleHeadings } from './role-headings';

/** Tried in this order: the more particular a format's marks, the earlier it stands. */
const FORMATS: readonly TranscriptFormat[] = [messages, roleHeadings];

const say = defineMessages('input/transcript', {
  broken: { en: 'This conversation is not valid JSON: {cause}.', zh: '此对话不是有效的 JSON：{cause}。' },
  deep: {
    en: 'This conversation nests more than {limit} levels deep, and was not read.',
    zh: '此对话的嵌套超过 {limit} 层，未予读取。',
  },
  unknown: {
    en: 'No conversation found. Expected "messages" JSON, or Markdown with "## User" and "## Assistant" headings.',
    zh: '未找到对话。应为含“messages”的 JSON，或带“## 用户”“## 助手”标题的 Markdown。',
  },
});

const JSON_FILE = /\.json$/i;
const NAMES_A_SPEAKER = /"role"\s*:\s*"(?:user|assistant)"/i;
const HAS_CONTENT = /"content"\s*:/;

export type Transcript = Pick<Document, 'format' | 'turns' | 'problems'>;

/** Reads successive versions of one conversation. Turns that an edit did not touch keep their Prose. */
export class TranscriptReader {
  private readers: { readonly text: string; readonly reader: MarkdownReader }[] = [];

  /** `undefined` for a file that is no conversation, unless it was declared to be one. */
  read(file: TextFile, start: number, isDeclared: boolean): Transcript | undefined {
    const { text } = file;
    const json = JsonFile.parse(text, start);
    const opening = { start, end: Math.min(start + 1, text.length) };
    const looksLikeChat = (json ?? JSON_FILE.test(file.path)) && NAMES_A_SPEAKER.test(text) && HAS_CONTENT.test(text);
    if ((json ?? looksLikeChat) && nestsTooDeep(text))
      return looksLikeChat || isDeclared ? refusal(opening, say.deep({ limit: MAX_NESTING })) : undefined;

    for (const format of FORMATS) {
      const sources = format.read({ file, start, json });
      if (sources) return { format: format.id, turns: this.turnsOf(sources), problems: [] };
    }
    const error = looksLikeChat && !json ? syntaxErrorIn(text.slice(start)) : undefined;
    if (error) return refusal(shift(error, start), say.broken(error));
    return isDeclared ? refusal(opening, say.unknown()) : undefined;
  }

  private turnsOf(sources: readonly TurnSource[]): Turn[] {
    const byText = new Map(this.readers.map(({ text, reader }) => [text, reader]));
    const texts = new Set(sources.map(({ text }) => text));
    const edited = this.readers.filter(({ text }) => !texts.has(text)).reverse();
    this.readers = [];
    return sources.map((source) => {
      const reader = byText.get(source.text) ?? edited.pop()?.reader ?? new MarkdownReader();
      byText.set(source.text, reader);
      this.readers.push({ text: source.text, reader });
      return reader.read(source);
    });
  }
}

function refusal(span: Span, message: Message): Transcript {
  return { format: 'messages', turns: [], problems: [{ rule: 'input/transcript', severity: 'error', span, message }] };
}
