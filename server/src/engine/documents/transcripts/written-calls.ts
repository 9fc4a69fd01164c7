import type { Speech } from '../conversation';
import { Json } from './json';
import { groupOf, partOf, splitAt, standIn, trimmed, without, type Raw } from './raw';
import type { OpenCall, Thread } from './thread';

const CLINE_TOOLS =
  'execute_command|read_file|write_to_file|replace_in_file|apply_diff|insert_content|search_files|list_files|list_code_definition_names|browser_action|use_mcp_tool|access_mcp_resource|web_fetch|new_task|ask_followup_question|plan_mode_respond|attempt_completion';
/** A call that is never closed runs to the end, as it does when the model is stopped at its closing tag. */
const CALL = new RegExp(
  [
    String.raw`(?:<tool_call>\s*)?<function=([\w.-]+)>([^]*?)(?:</function>(?:\s*</tool_call>)?|$)`,
    String.raw`<tool_call>(?=\s*\{)([^]*?)(?:</tool_call>|$)`,
    String.raw`<(${CLINE_TOOLS})>(?=\s*<)([^]*?)(?:</\4>|$)`,
  ].join('|'),
  'gd',
);
const PARAMETER = /<parameter=([\w-]+)>([^]*?)(?:<\/parameter>|$)|<(\w+)>([^]*?)(?:<\/\3>|$)/dg;
const INTERRUPTION = /\[Response interrupted by [^\]\n]{0,300}\]/g;

const RESULT_HEADER =
  /^\s*(?:\[(\w+)(?: [^\n]{0,2000}?)?\] Result:|EXECUTION RESULT of \[[\w.-]+\]:|<tool_response>|(?:Call id: \S+\s+)?Observation:\n)/;
const OPENS_WITH_STATUS = /^\s*(?:<returncode>-?\d+<|exitcode: -?\d+ \()/;
const FENCED = /^```(\w*)[ \t]*\r?\n([^]*?)(?:^```|(?![^]))/dgm;
const SHELL = /^(?:(?:ba|z)?sh|shell|console|\w*bash_command)?$/;
const CLINE_REMINDER = /^(?:# (?:TODO LIST|task_progress)|<environment_details>)/im;
const CLINE_TASK = /^\s*(?:<task>|\[TASK RESUMPTION\])/;
const USERS_WORDS = /<(task|feedback|answer|user_message)>([^]*?)(?:<\/\1>|$)/dg;
const FEEDBACK = /^\s*The user provided the following feedback:\s*<feedback>([^]*?)<\/feedback>/d;
const FAILURE = /^\s*(?:The user denied this operation|The tool execution failed|<error>)/;
const LOST_OUTPUT = 'output could not be captured';

/** Reads a turn of a model that has no channel for tools, so that calls and results are written in its text. */
export function readWritten(role: Speech['role'], raw: Raw, thread: Thread): void {
  if (role === 'assistant') readReply(raw, thread);
  else if (role === 'system' || !readResult(raw, thread)) thread.say(role, raw);
}

/** The call that a harness makes of the last code block of a reply. */
export function callFromCode(thread: Thread): OpenCall | undefined {
  const reply = thread.conversation.turns.at(-1);
  const code = reply?.role === 'assistant' ? [...reply.text.matchAll(FENCED)].at(-1) : undefined;
  if (!reply || !code) return undefined;
  const body = trimmed(groupOf(reply, code, 2));
  const language = groupOf(reply, code, 1);
  if (SHELL.test(language.text)) return thread.run(body);
  return thread.call(standIn(`run_${language.text}`, language), Json.of({ code: Json.text(body) }, body));
}

function readReply(raw: Raw, thread: Thread): void {
  for (const { mark, body } of raw.text.includes('<') ? splitAt(raw, CALL) : [{ body: raw }]) {
    if (mark?.[3]) {
      const call = Json.text(groupOf(raw, mark, 3)).parsed;
      // The harness cannot run a call that is not valid JSON.
      if (call.has('name')) thread.call(call.get('name').raw, call.any('arguments', 'parameters'));
    } else if (mark) {
      const [name, inside] = mark[1] ? [1, 2] : [4, 5];
      thread.call(groupOf(raw, mark, name), parametersIn(groupOf(raw, mark, inside)));
    }
    if (!mark || !body.text.match(INTERRUPTION)) thread.say('assistant', without(body, INTERRUPTION));
  }
}

function parametersIn(raw: Raw): Json {
  const json = Json.parse(raw);
  if (json) return json;
  const parameters = [...raw.text.matchAll(PARAMETER)].map(
    (match) => [match[1] ?? match[3] ?? '', Json.text(trimmed(groupOf(raw, match, match[1] ? 2 : 4)))] as const,
  );
  return Json.of(Object.fromEntries(parameters), raw);
}

function readResult(raw: Raw, thread: Thread): boolean {
  const { text } = raw;
  const feedback = FEEDBACK.exec(text);
  if (feedback) {
    const isResult = readResult(partOf(raw, feedback[0].length), thread);
    thread.say('user', groupOf(raw, feedback, 1), ...(isResult ? [] : [partOf(raw, feedback[0].length)]));
    return true;
  }
  const header = RESULT_HEADER.exec(text);
  const name = header?.[1];
  const waiting = header && thread.callFor(undefined, name);
  if (name !== undefined || (CLINE_TASK.test(text) && text.includes('<environment_details>'))) {
    readClineTurn(partOf(raw, header?.[0].length ?? 0), thread, name);
  } else if (waiting) thread.answer(waiting, trimmed(partOf(raw, header[0].length)));
  else if (header && thread.conversation.turns.at(-1)?.role === 'tool') thread.aside('harness', raw);
  else if (OPENS_WITH_STATUS.test(text) || awaitsCommand(thread)) thread.answer(callFromCode(thread), raw);
  else return false;
  return true;
}

function awaitsCommand({ conversation }: Thread): boolean {
  const last = conversation.turns.at(-1);
  return last?.role === 'assistant' && last.text.includes('```mswea_bash_command');
}

/** Cline runs only the first call of a message. */
function lastMessageCall({ conversation, pending }: Thread, tool: string): OpenCall | undefined {
  const since = conversation.steps.findLastIndex(({ role }) => role !== 'call' && role !== 'assistant');
  return pending.find((call) => call.name === tool && conversation.steps.includes(call, since + 1));
}

/** Cline tags all that the user writes. The rest of the turn is a result, and then reminders. */
function readClineTurn(raw: Raw, thread: Thread, tool?: string): void {
  const reminder = CLINE_REMINDER.exec(raw.text)?.index ?? raw.text.length;
  const output = trimmed(partOf(raw, 0, reminder));
  if (tool !== undefined) {
    const outcome = { isError: FAILURE.test(output.text) || undefined, isCut: output.text.includes(LOST_OUTPUT) };
    thread.answer(lastMessageCall(thread, tool), output, outcome);
  }
  // A file that was read can hold the same tags.
  const mayHoldWords = !tool || FAILURE.test(output.text) || /question|respond|completion/.test(tool);
  const words = mayHoldWords ? [...output.text.matchAll(USERS_WORDS)] : [];
  thread.aside('harness', partOf(raw, tool === undefined && !words.length ? 0 : reminder));
  thread.say('user', ...words.map((match) => groupOf(output, match, 2)));
}
