import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { Turn } from '../../documents/document';
import { isShownAsWrong } from '../../documents/examples';
import { isGuide } from '../../documents/prompts/names';
import { isPrompt, type PromptDocument } from '../../documents/prompts/reader';
import { samplesOf } from '../../documents/prompts/samples';
import { defineMessages, type Message } from '../../text/message';
import { isSketch, jsonStretchesIn } from '../../text/norms/sketches';
import { contains, lastAtOrBefore, overlaps, shift, slice, type Span } from '../../text/span';
import type { PromptRule } from './subject';

export const invalidJson: PromptRule = {
  id: 'sas/invalid-json',
  *check({ document }) {
    if (!isPrompt(document) || !document.text.toLowerCase().includes('json')) return;
    for (const turn of document.turns) {
      for (const stretch of jsonStretchesIn(turn.text)) {
        const text = slice(turn.text, stretch);
        if (isSketch(text) || !isMeantAsJson(stretch, turn, document)) continue;
        const fault = jsonFaultIn(text);
        const place = (span: Span) => turn.locate(shift(span, stretch.start));
        const fix = fault?.comma && { span: place(fault.comma), text: '', safe: true };
        const message = fault ? say.invalid({ cause: fault.cause }) : say.valid();
        if (fault)
          yield {
            measure: 'context',
            verdict: 'contradicted',
            severity: 'error',
            span: place(fault.span),
            message,
            fix,
          };
        else yield { measure: 'context', verdict: 'supported', span: turn.locate(stretch), message };
      }
    }
  },
};

const say = defineMessages('invalid-json', {
  valid: { en: 'This example is valid JSON.', zh: '这个示例是有效的 JSON。' },
  invalid: { en: 'This example is not valid JSON: {cause}.', zh: '这个示例不是有效的 JSON：{cause}。' },
  trailing: { en: 'a comma follows the last item', zh: '最后一项之后多了逗号' },
  comma: { en: 'a comma is missing', zh: '缺少逗号' },
  unclosed: { en: 'a bracket is not closed', zh: '括号没有闭合' },
  symbol: {
    en: '{written} is not JSON, whose keys and strings take double quotes',
    zh: '{written} 不符合 JSON 语法，键和字符串须用双引号',
  },
  other: { en: 'it breaks off here', zh: '从此处起无法解析' },
});

/** The parser recurses, so a text with more brackets than this is left alone. */
const MOST_BRACKETS = 2000;
/** How far before a sample the word "JSON" may stand. */
const NEAR = 600;

/** The first fault. The span takes in the item before it, since a comma alone is hard to see. */
export function jsonFaultIn(text: string): { span: Span; cause: Message; comma?: Span } | undefined {
  const errors: ParseError[] = [];
  if (text.split('[').length + text.split('{').length > MOST_BRACKETS) return undefined;
  parse(text, errors, { disallowComments: true });
  const [error] = errors;
  if (!error) return undefined;
  const code = printParseErrorCode(error.error);
  const before = text.slice(0, error.offset).trimEnd();
  const end = Math.min(text.length, error.offset + error.length);
  const written = text.slice(error.offset, end);
  if (code === 'InvalidSymbol') return { span: { start: error.offset, end }, cause: say.symbol({ written }) };
  const line = before.slice(before.lastIndexOf('\n') + 1).trimStart();
  const span = { start: before.length - line.length, end: Math.max(end, before.length) };
  if (before.endsWith(',') && ['}', ']'].includes(written))
    return { span, cause: say.trailing(), comma: { start: before.length - 1, end: before.length } };
  const isCut = error.offset >= text.trimEnd().length || code.startsWith('Close');
  return { span, cause: isCut ? say.unclosed() : code === 'CommaExpected' ? say.comma() : say.other() };
}

/** A guide also shows settings files, which may be laxer, and any prompt may show code or a faulty input. */
function isMeantAsJson(stretch: Span, turn: Turn, document: PromptDocument): boolean {
  const samples = samplesOf(document).filter((sample) => sample.turn === turn && overlaps(sample.whole, stretch));
  if (samples.some(({ kind }) => kind === 'wrong') || samples.at(-1)?.kind === 'input') return false;
  const span = turn.locate(stretch);
  const at = lastAtOrBefore(turn.blocks, span.start, (block) => block.span.start);
  const [lead, block] = [turn.blocks[at - 1]?.sentences.at(-1), turn.blocks[at]];
  const language = block?.kind === 'code' && contains(block.span, span) ? block.label?.toLowerCase() : undefined;
  if ((language && language !== 'json') || (!samples.length && lead && isShownAsWrong(lead))) return false;
  if (isGuide(document.format)) return !!language && !lead?.prose.folded.includes('config');
  const isAnnounced = turn.text
    .slice(Math.max(0, stretch.start - NEAR), stretch.start)
    .toLowerCase()
    .includes('json');
  return isAnnounced || samples.some(({ kind }) => kind === 'answer');
}
