import type { Outcome, Speech } from '../conversation';
import type { Json } from './json';
import type { Log } from './log';
import { joined, type Raw } from './raw';
import type { OpenCall, Thread } from './thread';
import { readWritten } from './written-calls';

const TEXT = new Set([undefined, 'text', 'input_text', 'output_text', 'summary_text', 'reasoning_text', 'refusal']);
const CALL = /^(?:(?:server_|mcp_)?tool_use|tool[-_]call|toolCall)$/;
const RESULT = /tool[-_](?:result|call_response)$/;
const REASONING = /^(?:thinking|reasoning)$/;
const WITHOUT_TEXT = /image|audio|video|file|document|redacted|tool_reference|step-start/;

/** Reads a message's content: a string, or blocks of text, reasoning, calls and results. */
export function readContent(
  content: Json,
  role: Speech['role'],
  thread: Thread,
  log: Log,
  outcomeOf: (block: Json, call?: OpenCall) => Outcome = () => ({}),
): void {
  let texts: Raw[] = [];
  const flush = () => {
    const text = joined(texts);
    if (text && texts.length > 1 && role === 'user' && !text.text.includes('<environment_details>')) thread.say(role, ...texts);
    else if (text) readWritten(role, text, thread);
    texts = [];
  };
  for (const part of content.isList ? content.items : [content]) {
    const [type, block] = typed(part);
    if (TEXT.has(type)) texts.push(...textsOf(block));
    else if (REASONING.test(type ?? '')) thread.aside('reasoning', block.any('thinking', 'text', 'content').raw);
    else if (CALL.test(type ?? '')) {
      flush();
      thread.call(block.any('name', 'toolName').raw, block.any('input', 'arguments', 'args'), idOf(block));
    } else if (RESULT.test(type ?? '')) {
      flush();
      const call = thread.callFor(idOf(block), block.get('name').string);
      const output = outputOf(block.any('content', 'output', 'result', 'response'));
      thread.answer(call, output, { isError: block.any('is_error', 'isError').boolean, ...outcomeOf(block, call) });
    } else if (type === 'file') thread.aside('harness', block.get('content').raw);
    else if (!WITHOUT_TEXT.test(type ?? '')) log.skip(type);
  }
  flush();
}

/** Gemini and Bedrock name a block's type by its key. */
function typed(part: Json): [type: string | undefined, block: Json] {
  const type = part.get('type').string;
  if (type ?? part.string !== undefined) return [type, part];
  const call = part.any('functionCall', 'function_call', 'toolUse');
  const result = part.any('functionResponse', 'function_response', 'toolResult');
  if (call.exists) return ['tool_use', call];
  return result.exists ? ['tool_result', result] : [part.get('thought').boolean ? 'thinking' : undefined, part];
}

/** The text in a string, a text block or a list of them. */
export function textsOf(content: Json): Raw[] {
  if (content.isList) return content.items.flatMap(textsOf);
  const text = content.string === undefined ? content.any('text', 'refusal', 'content') : content;
  return text.string !== undefined && TEXT.has(content.get('type').string) ? [text.raw] : [];
}

/** A tool's output: its text blocks, or else the value as it is written. A picture has no text. */
export function outputOf(content: Json): Raw {
  const blocks = content.has('type', 'text') ? [content] : content.items;
  const isBlock = (block: Json) => block.has('text') || WITHOUT_TEXT.test(block.get('type').string ?? '');
  const isBlocks =
    blocks.length > 0 && blocks.every((block) => isBlock(block) && !block.has('id') && !block.has('name'));
  return isBlocks ? (joined(textsOf(content), '\n') ?? content.get('text').raw) : content.raw;
}

const idOf = (block: Json) => block.any('tool_use_id', 'toolCallId', 'toolUseId', 'id').value;
