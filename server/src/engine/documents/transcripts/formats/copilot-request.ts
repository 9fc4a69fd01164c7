import type { Outcome } from '../../conversation';
import { Json } from '../json';
import type { Log } from '../log';
import { joined, partOf, standIn, without, type Raw } from '../raw';
import type { Thread } from '../thread';

const INVOCATION = 'toolInvocationSerialized';
const DISPLAY_ONLY = /^(?:progress|prepareTool|undoStop|codeblockUri|mcpServers|confirmation|elicitation|warning|command|question)/;
const EMPTY_FENCE = /^`{3,}\w*\s*^`{3,}\s*?$/gm;
/** Enough of a reply's opening to find it again among the model's rounds. */
const OPENING_LENGTH = 24;

/** One exchange of a Copilot chat. The words come from what was shown, and the calls from the model's own rounds. */
export function readRequest(request: Json, thread: Thread, log: Log): void {
  const metadata = request.get('result', 'metadata');
  for (const part of [...metadata.get('renderedGlobalContext').items, ...metadata.get('renderedUserMessage').items])
    thread.aside('harness', part.get('text').raw);
  thread.say('user', request.get('message', 'text').or(request.get('message')).raw);

  const parts = request.get('response').items;
  const calls = new Calls(metadata, parts.filter(isInvocation), thread);
  let texts: Raw[] = [];
  const flush = (isLast = false) => {
    const shown = joined(texts, '');
    const reply = shown && without(shown, EMPTY_FENCE);
    texts = [];
    if (!reply?.text.trim()) return;
    calls.readBefore(reply.text, isLast);
    thread.say('assistant', reply);
  };
  for (const part of parts) {
    const kind = part.get('kind').string;
    if (!kind) texts.push(part.get('value').raw);
    else if (kind === 'markdownContent') texts.push(part.get('content', 'value').raw);
    else if (kind === 'inlineReference') texts.push(nameOf(part));
    else if (kind === 'thinking') thread.aside('reasoning', part.get('value').raw);
    else if (kind === 'textEditGroup') calls.readEdit(part);
    else if (kind === INVOCATION) {
      flush();
      calls.readShown(part);
    } else if (!DISPLAY_ONLY.test(kind)) log.skip(kind);
  }
  flush(true);
  calls.readUpTo(Infinity);
  thread.aside('harness', request.get('result', 'errorDetails', 'message').raw);
}

const isInvocation = (part: Json) => part.get('kind').string === INVOCATION;

class Calls {
  private readonly calls: Json[] = [];
  /** How each round's reply opens, and how many calls came before it. */
  private readonly rounds: { opening: string; before: number }[] = [];
  private done = 0;

  constructor(
    private readonly metadata: Json,
    private readonly shown: readonly Json[],
    private readonly thread: Thread,
  ) {
    for (const round of metadata.get('toolCallRounds').items) {
      const opening = round.get('response').raw.text.trim().slice(0, OPENING_LENGTH);
      if (opening) this.rounds.push({ opening, before: this.calls.length });
      this.calls.push(...round.get('toolCalls').items);
    }
  }

  /** Not every call is shown, so a reply finds its place by its words. */
  readBefore(reply: string, isLast: boolean): void {
    const round = this.rounds.find(({ opening, before }) => before >= this.done && reply.trim().startsWith(opening));
    this.readUpTo(isLast ? Infinity : (round?.before ?? 0));
  }

  readShown(part: Json): void {
    if (this.calls.length) {
      this.readUpTo(this.shown.indexOf(part) + 1);
      return;
    }
    const data = part.get('toolSpecificData');
    const details = part.get('resultDetails');
    const command = data.get('commandLine', 'original').or(data.get('command'));
    const input = data.get('rawInput').or(details.get('input')).or(part.get('invocationMessage', 'value'));
    const call = this.thread.call(part.get('toolId').raw, command.exists ? Json.of({ command }, command.raw) : input);
    const output = joined(leavesOf(details.get('output').or(data.get('terminalCommandOutput'))), '');
    if (output) this.thread.answer(call, output, outcomeOf(part));
  }

  readEdit(part: Json): void {
    if (this.calls.length) return;
    const path = part.get('uri').any('fsPath', 'path');
    const call = this.thread.call(standIn('edit_file', path.raw), Json.of({ path }, path.raw));
    if (part.get('done').boolean) this.thread.answer(call, path.raw, { isError: false });
  }

  readUpTo(count: number): void {
    const { thread, calls, shown } = this;
    for (const written of calls.slice(this.done, count)) {
      const part = shown.length === calls.length ? shown[this.done] : undefined;
      this.done++;
      const call = thread.call(written.get('name').raw, written.get('arguments'));
      const result = this.metadata.get('toolCallResults', written.get('id').string ?? '');
      const output = joined(leavesOf(result.or(part?.get('resultDetails', 'output') ?? result)), '');
      if (output) thread.answer(call, output, part && outcomeOf(part));
    }
  }
}

const outcomeOf = (part: Json): Outcome => ({
  isError: part.get('resultDetails', 'isError').boolean,
  exitCode: part.get('toolSpecificData', 'terminalCommandState', 'exitCode').number,
});

/** A result is a string, or a tree of prompt elements with text at its leaves. */
function leavesOf(node: Json): Raw[] {
  if (node.string !== undefined) return [node.raw];
  if (node.isList) return node.items.flatMap(leavesOf);
  const inner = node.any('content', 'value', 'node', 'children', 'text');
  return inner.exists ? leavesOf(inner) : [];
}

function nameOf(part: Json): Raw {
  const target = part.get('inlineReference');
  const path = part.get('name').or(target.any('name', 'path')).or(target.get('uri', 'path')).raw;
  return partOf(path, part.has('name') ? 0 : path.text.lastIndexOf('/') + 1);
}
