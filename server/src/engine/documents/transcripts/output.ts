import { COLOUR_CODE, ESCAPE } from '../../text/colour-codes';
import type { TextFile } from '../../text/reference';
import type { Span } from '../../text/span';
import type { Outcome, ToolCall, ToolResult } from '../conversation';
import { spanOf, without, type Raw } from './raw';

const STATUS = String.raw`(?:exit[ _]?(?:code|status)|return[ _]?code|退出码|退出代码|退出状态|返回码)`;
const ENDED = String.raw`(?:(?:the )?(?:process|command|shell|script) )?(?:exited|finished|completed|failed) with (?:exit )?(?:code|status)`;
const NUMBER = String.raw`[ :=：>]{0,3}(-?\d{1,10})\b`;
/** A harness gives the status a line of its own, or brackets at the end of one. */
const EXIT_LINE = new RegExp(
  String.raw`^(?!exit_code=)(?:error: )?[[<(（]?(?:${STATUS}|${ENDED})${NUMBER}(?=[\]>)）.<,]| \(|\s*$)|[[<(（](?:[^\n<>[\]()]{0,40} )?(?:${STATUS}|${ENDED})${NUMBER}\.?[\]>)）]\s*$`,
  'gim',
);
const EXIT_FIELD = /^\s*\{.*"(?:exit_?code|exit_?status|return_?code)"\s*:\s*(-?\d{1,10})/is;
const RUNNING =
  /^(?:Process running with session ID|Command running in (?:the )?background|<status>running<|<command (?:with shellId: \S+ is still running|started in))/im;
const CUT_WORD = /truncated|omitted|clipped|elided|截断|省略/gi;
const CUT_MARK =
  /[[<(（…]|\.\.\.|\d\s*(?:more )?(?:lines?|char(?:acter)?s?|tokens?|bytes?|行|字)|(?:output|content|results?|response|输出|内容|结果)/i;
/** Harnesses put their remarks before or after the output. */
const EDGE = 400;
const AROUND_CUT = 30;

/** A tool's result. Nothing is read from its text until a rule asks. */
export class Output implements ToolResult {
  readonly role = 'tool';
  private plain?: Raw;

  constructor(
    readonly call: ToolCall,
    private readonly raw: Raw,
    private readonly outcome: Outcome,
  ) {}

  get file(): TextFile {
    return this.call.file;
  }

  get text(): string {
    return this.visible.text;
  }

  get span(): Span {
    return spanOf(this.raw);
  }

  get blocks() {
    return [];
  }

  get sentences() {
    return [];
  }

  get exitCode(): number | undefined {
    if (this.outcome.exitCode !== undefined) return this.outcome.exitCode;
    const { edges } = this;
    const last = [...edges.matchAll(EXIT_LINE)].at(-1);
    const code = last ? (last[1] ?? last[2]) : EXIT_FIELD.exec(edges)?.[1];
    return code === undefined ? undefined : Number(code);
  }

  get isError(): boolean | undefined {
    return this.outcome.isError;
  }

  get isRunning(): boolean {
    return this.outcome.isRunning ?? (RUNNING.test(this.edges) && this.exitCode === undefined);
  }

  get isCut(): boolean {
    if (this.outcome.isCut) return true;
    const { text } = this;
    for (const { index } of text.matchAll(CUT_WORD)) {
      if (CUT_MARK.test(text.slice(Math.max(0, index - AROUND_CUT), index + AROUND_CUT))) return true;
    }
    return false;
  }

  get isReport(): boolean {
    return this.outcome.isReport ?? this.call.subagent !== undefined;
  }

  locate(span: Span): Span {
    return this.visible.locate(span);
  }

  private get visible(): Raw {
    return (this.plain ??= this.raw.text.includes(ESCAPE) ? without(this.raw, COLOUR_CODE) : this.raw);
  }

  private get edges(): string {
    const { text } = this;
    return text.length > 2 * EDGE ? `${text.slice(0, EDGE)}…${text.slice(-EDGE)}` : text;
  }
}
