import type { Fold } from '../../../../shared/src/conversation';
import type { Step, ToolCall, ToolResult } from '../../engine/documents/conversation';
import { fieldsOf, nameOf } from '../../engine/documents/transcripts/decoded';
import { partOf, spanOf, trimmed, type Raw } from '../../engine/documents/transcripts/raw';
import { defineMessages, type Message } from '../../engine/text/message';
import type { Span } from '../../engine/text/span';
import type { Page } from './page';

const say = defineMessages('conversation/step', {
  system: { en: 'System', zh: '系统' },
  user: { en: 'User', zh: '用户' },
  assistant: { en: 'Assistant', zh: '助手' },
  harness: { en: 'Added by the agent’s program', zh: '智能体程序附加的内容' },
  summary: { en: 'Summary of earlier work', zh: '先前工作的摘要' },
  demonstration: { en: 'Worked example', zh: '示例' },
  reasoning: { en: 'Reasoning', zh: '思考过程' },
  result: { en: 'Tool result', zh: '工具结果' },
  exit: { en: '✗ exit code {code}', zh: '✗ 退出码 {code}' },
  failed: { en: '✗ failed', zh: '✗ 失败' },
  running: { en: 'still running', zh: '仍在运行' },
  missing: { en: 'result not on record', zh: '结果未记录' },
  clipped: {
    en: '[{count} characters are left out here. The raw record has them.]',
    zh: '[此处略去 {count} 个字符，可在原始记录中查看。]',
  },
});

const HEADLINE_LENGTH = 80;
const TELLING_ARGUMENT = /^(?:command|cmd|(?:file_?|absolute_)?path|pattern|query|url)$/i;
const BACKTICKS = /^ {0,3}`{3,}/gm;

export interface StepOptions {
  readonly tell: (message: Message) => string;
  /** Longer texts of tools lose their middle. */
  readonly mostShown: number;
  /** Whether a finding lies in this part of the log, and whether one points to it. */
  readonly hasFinding: (span: Span) => boolean;
  readonly isCited: (span: Span) => boolean;
}

/** Writes the steps of conversations onto a page. */
export class StepWriter {
  readonly folds: Fold[] = [];
  private speaker?: string;
  private isAfterWords = true;

  constructor(
    private readonly page: Page,
    private readonly options: StepOptions,
  ) {}

  /** The next step names its speaker again. */
  interrupt(): void {
    this.speaker = undefined;
    this.isAfterWords = true;
  }

  write(step: Step): void {
    if (step.role === 'call') this.writeCall(step);
    else if (step.role === 'aside') this.writeFolded(say[step.kind](), step);
    else if (step.role === 'system') this.writeFolded(say.system(), step);
    // A call's first result is written with the call.
    else if (step.role === 'tool') {
      if (step.call.result !== step) this.writeFolded(say.result(), step);
    } else {
      this.name(step.role);
      this.page.write('\n', trimmed(step), '\n', closingFenceOf(step.text));
      this.isAfterWords = true;
    }
  }

  private name(speaker: 'user' | 'assistant'): void {
    if (speaker === this.speaker) return;
    this.speaker = speaker;
    this.page.write(`\n### ${this.options.tell(say[speaker]())}\n`);
    this.isAfterWords = true;
  }

  private writeCall(call: ToolCall): void {
    const { page, options } = this;
    const { result } = call;
    this.name('assistant');
    const line = this.openFold();
    const fields = fieldsOf(call.args);
    const main = fields.find(({ path }) => TELLING_ARGUMENT.test(path)) ?? fields[0];
    const isShort = !!main && main.raw.text.length <= HEADLINE_LENGTH && !main.raw.text.includes('\n');
    const failure = result && failureOf(result);
    const note = failure ?? (result ? result.isRunning && say.running() : say.missing());
    page.write(call.name && !call.name.includes('\n') ? nameOf(call) : options.tell(say.result()));
    if (main) page.write('  ', isShort ? main.raw : headlineOf(main.raw.text));
    page.write(note ? `  (${options.tell(note)})\n` : '\n');

    const listed = fields.filter((field) => !isShort || field !== main);
    this.writeFenced(listed.flatMap(({ path, raw }) => [path && `${headlineOf(path)}: `, raw, '\n']));
    if (result?.text.trim()) this.writeFenced([trimmed(result), '\n']);
    const isOpen = listed.some(({ raw }) => options.hasFinding(spanOf(raw)));
    this.folds.push({ line, lastLine: page.line - 1, isOpen, hasFailed: !!failure });
  }

  private writeFolded(title: Message, raw: Raw): void {
    const line = this.openFold();
    this.page.write(`${this.options.tell(title)}\n`);
    this.writeFenced([trimmed(raw), '\n']);
    this.folds.push({ line, lastLine: this.page.line - 1, isOpen: false, hasFailed: false });
  }

  private openFold(): number {
    this.page.write(this.isAfterWords ? '\n▸ ' : '▸ ');
    this.isAfterWords = false;
    return this.page.line;
  }

  /** The fence is longer than any inside, so that a tool's text is never taken for Markdown. */
  private writeFenced(texts: readonly (string | Raw)[]): void {
    if (!texts.length) return;
    const shown = texts.flatMap((text) => (typeof text === 'string' ? text : this.clip(text)));
    const inner = shown.flatMap((text) => (typeof text === 'string' ? [] : (text.text.match(BACKTICKS) ?? [])));
    const fence = `${'`'.repeat(inner.reduce((most, { length }) => Math.max(most, length + 1), 3))}\n`;
    this.page.write(fence, ...shown, fence);
  }

  private clip(raw: Raw): (string | Raw)[] {
    const { mostShown, isCited, tell } = this.options;
    const count = raw.text.length - mostShown;
    if (count <= HEADLINE_LENGTH || isCited(spanOf(raw))) return [raw];
    const half = mostShown >> 1;
    return [partOf(raw, 0, half), `\n${tell(say.clipped({ count }))}\n`, partOf(raw, raw.text.length - half)];
  }
}

function failureOf({ exitCode, isError }: ToolResult): Message | undefined {
  if (exitCode) return say.exit({ code: exitCode });
  return isError ? say.failed() : undefined;
}

function headlineOf(text: string): string {
  const line = text.trimStart().slice(0, HEADLINE_LENGTH).split('\n', 1)[0] ?? '';
  return line.length < text.trim().length ? `${line}…` : line;
}

/** A reply that was cut off inside a code block must not colour the rest of the page. */
function closingFenceOf(text: string): string {
  const fences = text.match(BACKTICKS) ?? [];
  return fences.length % 2 ? `${fences.at(-1) ?? ''}\n` : '';
}
