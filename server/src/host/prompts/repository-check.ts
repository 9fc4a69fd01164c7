import { setTimeout } from 'node:timers/promises';
import type { Problem } from '../../engine/documents/document';
import { promptFormatOf } from '../../engine/documents/prompts/names';
import { PromptReader } from '../../engine/documents/prompts/reader';
import { engineFor } from '../../engine/documents/prompts/templates/template';
import { documentationRules, promptRules, rulesAt } from '../../engine/rules/prompts';
import type { Result, Snapshot } from '../../engine/scoring/checker';
import { defineMessages, type Message } from '../../engine/text/message';
import { problemAt } from '../../engine/documents/problem';
import { portablePath } from '../paths';
import { MOST_ENTRIES } from './listed-folder';
import type { View, WorkspaceIndex } from './workspace-index';

export { WorkspaceIndex } from './workspace-index';

const say = defineMessages('input/workspace', {
  pending: {
    en: 'The workspace is still being read, so this file is not yet held against all of it.',
    zh: '仍在读取工作区，尚未完成对照检查。',
  },
  tooLarge: {
    en: 'The workspace has over {limit} files that git does not ignore, so this file was not held against it.',
    zh: '工作区中未被 git 忽略的文件超过 {limit} 个，因此未作对照检查。',
  },
});

/** How long, in milliseconds, a keystroke waits for the workspace before it goes on without. */
const PATIENCE = 150;

/** Runs the rules for a prompt file or a project's documentation, and fetches what they ask for. */
export class RepositoryCheck {
  /** Documentation is read as any draft is. */
  readonly reader?: PromptReader;
  /** The work that a check went on without. */
  private overdue?: Promise<unknown>;

  constructor(
    private readonly path: string,
    isPrompt: boolean,
    readonly index?: WorkspaceIndex,
  ) {
    if (isPrompt) this.reader = new PromptReader();
  }

  /** Loads the template parser that the text needs. */
  async prepare(text: string): Promise<void> {
    if (this.reader) this.reader.engine = await engineFor(promptFormatOf(this.path) ?? 'plain', text);
  }

  async run(snapshot: Snapshot, check: (snapshot: Snapshot) => Result, isTyping: boolean): Promise<Result> {
    const { index } = this;
    const checkWith = (view?: View, ...problems: Problem[]) => {
      const place = index && view && { repository: view, path: portablePath(index.root, this.path) };
      const furtherRules = rulesAt(this.reader ? promptRules : documentationRules, place);
      return check({ ...snapshot, furtherRules, problems: [...snapshot.problems, ...problems] });
    };
    if (!index) return checkWith();
    for (;;) {
      const view = await (isTyping ? this.viewInTime(index) : index.view());
      if (view === 'late') return checkWith(undefined, note(say.pending()));
      if (!view) return checkWith(undefined, note(say.tooLarge({ limit: MOST_ENTRIES })));
      const result = checkWith(view);
      if (!view.wanted.files.size && !view.wanted.names) return result;
      index.supply(view);
    }
  }

  private async viewInTime(index: WorkspaceIndex): Promise<View | undefined | 'late'> {
    if (this.overdue) return 'late';
    const coming = index.view();
    const view = await Promise.race([coming, setTimeout(PATIENCE, 'late' as const, { ref: false })]);
    if (view === 'late')
      this.overdue ??= coming.then(() => {
        this.overdue = undefined;
        index.onChange();
      });
    return view;
  }
}

const note = (message: Message): Problem => problemAt({}, 'input/workspace', message, 'info');
