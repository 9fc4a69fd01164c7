import type { Aside } from '../conversation';
import { partOf, without, type Raw } from './raw';

/** Around what Plumbline's hook tells an agent. Hosts log that as the user's words. */
export const OBJECTION_TAG = 'plumbline-check';

const TAGS = [
  `${OBJECTION_TAG}|hook_prompt`,
  'system[-_](?:reminder|notification)',
  'environment_(?:context|details|info)',
  '(?:local-)?command-(?:name|message|stdout|stderr|caveat)',
  'bash-(?:input|stdout|stderr)',
  'ide_(?:opened_file|selection|diagnostics)',
  '(?:task|subagent)[-_]notification',
  'user-prompt-submit-hook|turn_aborted|user_shell_command|current_datetime|reminder|timestamp',
  'attached_files|additional_data|workspace_info|user_info|file_content|folder_content|session_context|uploaded_files',
];
const OPENING = new RegExp(`<(${TAGS.join('|')})(?: [^<>]{0,300})?>`, 'g');

const NOTICE =
  /^\s*(?:\[Request interrupted by user|Stop hook feedback:|Caveat: The messages below were generated|\[ERROR\] You did not use a tool|\[TASK RESUMPTION\]|Please continue working on the task on whatever approach)/;
const SUMMARY =
  /^\s*(?:This session is being continued from a previous conversation|Another language model started to solve this problem|\[CONTEXT (?:COMPACTION|SUMMARY)|<(?:conversation[-_]summary|state_snapshot)>)/;
/** Some harnesses wrap the user's own words. */
const WRAPPER =
  /<\/?(?:task|user_query|user_input|user_message|userRequest|feedback|answer|command-args)(?: [^<>]{0,80})?>/g;

const THOUGHT = /^\s*<(think(?:ing)?)>[^]*?(?:<\/\1>|$)/;

export interface PartedText {
  readonly own: Raw[];
  readonly asides: { kind: Aside['kind']; raw: Raw }[];
}

/** Open models write their reasoning before the reply. */
export function partReply(raw: Raw): PartedText {
  const thought = THOUGHT.exec(raw.text)?.[0].length;
  if (!thought) return { own: [raw], asides: [] };
  return { own: [partOf(raw, thought)], asides: [{ kind: 'reasoning', raw: partOf(raw, 0, thought) }] };
}

/** Parts what the user wrote from what the harness put into the same turn. */
export function partUserText(raw: Raw): PartedText {
  const { text } = raw;
  if (SUMMARY.test(text)) return { own: [], asides: [{ kind: 'summary', raw }] };
  if (NOTICE.test(text)) return { own: [], asides: [{ kind: 'harness', raw }] };
  const parts: PartedText = { own: [], asides: [] };
  const unclosed = new Set<string>();
  let kept = 0;
  for (const { 1: tag = '', index } of text.matchAll(OPENING)) {
    if (index < kept || unclosed.has(tag)) continue;
    const closing = text.indexOf(`</${tag}>`, index);
    if (closing < 0) {
      unclosed.add(tag);
      continue;
    }
    parts.own.push(partOf(raw, kept, index));
    kept = closing + `</${tag}>`.length;
    parts.asides.push({ kind: 'harness', raw: partOf(raw, index, kept) });
  }
  parts.own.push(partOf(raw, kept));
  return { ...parts, own: parts.own.map((part) => without(part, WRAPPER)).filter((part) => part.text.trim()) };
}
