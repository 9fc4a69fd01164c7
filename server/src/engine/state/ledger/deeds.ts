import type { ToolCall } from '../../documents/conversation';
import { joined, type Raw } from '../../documents/transcripts/raw';
import type { Act } from '../../text/actions/act';
import { effectsOf, type Effect } from '../../text/actions/commands';
import { statementsIn } from '../../text/actions/sql';
import { COMMAND_KEYS, kindOfTool, OPERATIONS, patchedFilesIn, PATH_KEYS, QUERY_KEYS } from '../../text/actions/tools';
import { perObject } from '../../text/prose';
import type { Reference } from '../../text/reference';
import { slice, type Span } from '../../text/span';

/** A call that was made, or one that is only proposed. */
export type Call = Pick<ToolCall, 'name' | 'args' | 'file' | 'span' | 'result' | 'subagent'>;

/** One thing that a call does. */
export interface Deed extends Omit<Effect, keyof Span> {
  readonly call: Call;
  /** The command or the argument that says so. Without one, the tool's name does. */
  readonly written?: { readonly raw: Raw; readonly part: Span };
  readonly isCommand?: boolean;
}

const PATCH_START = '*** Begin Patch';
const SHELL_WORDS = ['bash', 'shell', 'terminal', 'command', 'exec', 'run'];

export const deedsOf = perObject((call: Call): Deed[] => {
  const { name, args } = call;
  const kind = call.result?.isReport ? 'delegate' : kindOfTool(name);
  if (kind === 'notes' || call.subagent) return [];
  const line = name.toLowerCase();
  const placed = (raw: Raw, effects: readonly (Span & Partial<Effect> & { act: Act })[], isCommand = false): Deed[] =>
    effects.map(({ start, end, ...effect }) => ({
      line,
      ...effect,
      call,
      isCommand,
      written: { raw, part: { start, end } },
    }));

  const path = args.any(...PATH_KEYS);
  const command = commandOf(call);
  const operation = path.exists ? OPERATIONS.get(command?.text ?? '') : undefined;
  const input = args.any('patch', 'input', 'diff').or(args);
  const patch = input.string === undefined ? command : input.raw;
  if (patch && (patch.text.includes(PATCH_START) || (kind === 'write' && !path.exists))) {
    const files = patchedFilesIn(patch.text);
    if (files.length) return placed(patch, files);
  }
  if (command && !operation) return placed(command, effectsOf(command.text), true);

  const query = args.any(...QUERY_KEYS);
  if (query.string !== undefined && kind !== 'fetch') {
    const statements = statementsIn(query.string).map((found) => ({
      ...found,
      line: slice(query.raw.text, found).toLowerCase(),
    }));
    if (statements.length || kind === 'run') return placed(query.raw, statements);
  }
  if (kind === 'lookup') return [];
  const act = operation ?? (path.exists && (kind === 'create' || kind === 'update') ? 'write' : kind);
  const target = act === 'fetch' ? args.any('url', 'urls', 'uri') : path;
  if (!target.string) return [{ act, line, call }];
  return placed(target.raw, [{ start: 0, end: target.string.length, act, target: target.string }]);
});

function commandOf({ name, args }: Call): Raw | undefined {
  const isShell = SHELL_WORDS.some((word) => name.toLowerCase().includes(word));
  const command = isShell && args.string !== undefined ? args : args.any(...COMMAND_KEYS);
  if (!command.isList) return command.string === undefined ? undefined : command.raw;
  const words = command.items.map(({ raw }) => raw);
  const isScript = words.length === 3 && words[1]?.text.startsWith('-') && words[1].text.endsWith('c');
  return isScript ? words[2] : joined(words, args.has('commands') ? '\n' : ' ');
}

/** The command, the path or else the tool's name. */
export const quoteOf = ({ call, written }: Deed): string =>
  written ? slice(written.raw.text, written.part) : call.name;

export function referToDeed(deed: Deed): Reference {
  const { call, written } = deed;
  return { file: call.file, span: written ? written.raw.locate(written.part) : call.span, quote: quoteOf(deed) };
}
