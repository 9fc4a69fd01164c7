import type { SettingsInput } from '../../../../shared/src/config';
import { withoutDirectives } from '../../engine/documents/directives';
import type { Document } from '../../engine/documents/document';
import { readFrontMatter } from '../../engine/documents/front-matter';
import { DocumentReader } from '../../engine/documents/reader';
import { parseOrSkip } from '../../engine/documents/transcripts/json';
import { withReply } from '../../engine/documents/transcripts/with-reply';
import { Checker, type Result, type Snapshot } from '../../engine/scoring/checker';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { completed } from '../../workflows/completion';
import type { LocalSource } from '../inputs';
import { wholeTurn } from '../instructions';
import { readDocument } from '../read-document';
import { Workspace } from '../workspace';

const say = defineMessages('text-check', {
  messages: {
    en: 'The context holds no chat messages. Each needs a "role" and a "content".',
    zh: '上下文中没有对话消息。每条消息都需要“role”和“content”。',
  },
});

/** All that a text is held against. */
export interface Grounds {
  /** Its `plumbline.json` applies. */
  readonly folder: string;
  readonly sources: readonly LocalSource[];
  /** The request that the text answers, or the chat messages before it. */
  readonly context?: string | readonly object[];
  readonly settings?: SettingsInput;
}

/** What reports call the text. */
export const OUTPUT = 'output.md';
const CONTEXT = 'context';

/** A source that is no file. Its name tells its format. */
export function inlineSource(text: string, index: number, name?: string): LocalSource {
  const isJson = () => typeof parseOrSkip(text) === 'object';
  return { text, path: name ?? `evidence-${index + 1}.${isJson() ? 'json' : 'md'}` };
}

/** Checks texts that are no files, for programs and agents. Sources stay parsed from one call to the next. */
export class TextChecker {
  private readonly workspace = new Workspace();

  /**
   * Gathers the grounds once, and returns the check of a text against them. The text can neither name sources nor turn
   * rules off: only the front matter of `declaring` counts. Throws a Refusal if some of the grounds cannot be read.
   */
  async against(grounds: Grounds, declaring = ''): Promise<(text: string) => Promise<Result>> {
    const { snapshot } = (await this.check(grounds, OUTPUT, readFrontMatter(declaring).raw, 'draft')) as Result;
    const problem = [...snapshot.document.problems, ...snapshot.problems].find(({ severity }) => severity === 'error');
    if (problem) throw new Refusal(problem.message);
    const checker = new Checker();
    return (text) => {
      const whole = inContext(snapshot, withoutDirectives(text), grounds.context);
      return completed(() => checker.check(whole));
    };
  }

  /** A file, as `plumbline check` would. `undefined` if it is none of our kinds. */
  checkFile(grounds: Grounds, path: string): Promise<Result | undefined> {
    return this.check(grounds, path);
  }

  /** The workspace reads these as the check starts, so calls may overlap. Nothing tells us of changed settings. */
  private check({ folder, sources, settings }: Grounds, path: string, text?: string, kind?: 'draft') {
    this.workspace.configure({ folders: [folder], settings: { ...settings, kind } });
    this.workspace.setLocalSources(path, sources);
    const result = this.workspace.check(path, text);
    this.workspace.setLocalSources(path, []);
    return result;
  }
}

function inContext(snapshot: Snapshot, text: string, context: Grounds['context']): Snapshot {
  const { declarations } = snapshot.document;
  const draft = { ...documentOf(OUTPUT, text, 'draft'), declarations, problems: [] };
  if (!context?.length) return { ...snapshot, document: draft };
  if (typeof context === 'string') {
    const request = wholeTurn('user', { path: CONTEXT, text: context });
    return { ...snapshot, document: draft, instructions: [...snapshot.instructions, request] };
  }
  const chat = documentOf(CONTEXT, JSON.stringify(context, undefined, 1), 'transcript');
  const [conversation] = chat.conversations;
  if (!conversation) throw new Refusal(say.messages());
  // Before the first reply, all turns are instructions, and the text is a draft like any other.
  if (conversation.steps.every(({ role }) => role === 'system' || role === 'user'))
    return { ...snapshot, document: draft, instructions: [...snapshot.instructions, ...conversation.turns] };
  const checkedSteps = conversation.steps.length;
  return { ...snapshot, document: { ...withReply(chat, conversation, text), checkedSteps } };
}

function documentOf(path: string, text: string, kind: 'draft' | 'transcript'): Document {
  const read = readDocument({ file: { path, text }, gaps: [] }, new DocumentReader(), kind);
  if (!read) throw new Refusal(say.messages());
  return read.document;
}
