import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  commands,
  Disposable,
  env,
  extensions,
  languages,
  Selection,
  Uri,
  ViewColumn,
  window,
  type ExtensionContext,
  type TextEditor,
} from 'vscode';
import { viewOf } from './conversation/addresses';
import { showFailure } from './notices';
import type { Statuses } from './statuses';

const EXAMPLES = {
  draft: { en: ['q3-report', 'report.md'], zh: ['zh-quarterly', '季报.md'] },
  transcript: { en: ['agent-session', 'session.json'], zh: ['zh-agent-session', '会话.json'] },
} as const;

type Kind = keyof typeof EXAMPLES;

/** How long, in milliseconds, a button waits for the example's first check. */
const PATIENCE = 30_000;
const SECOND_TRY = 500;

/** Get Started, and the buttons of its steps. */
export class Walkthrough implements Disposable {
  private readonly copies = new Map<Kind, Promise<Uri>>();
  private readonly subscriptions: Disposable;
  private draft?: Uri;

  constructor(
    private readonly context: ExtensionContext,
    private readonly statuses: Statuses,
  ) {
    const handlers = {
      getStarted: () => this.open(),
      'example.draft': () => this.openDraft(),
      'example.fix': () => this.showFix(),
      'example.transcript': async () => show(viewOf(await this.copyOf('transcript'))),
      'example.dual': () => this.openDraft().then(() => commands.executeCommand('plumbline.dualVerify')),
    };
    this.subscriptions = Disposable.from(
      statuses.onDidChange(() => {
        if (statuses.of(this.draft)?.errors === 0)
          void commands.executeCommand('setContext', 'plumbline.exampleFixed', true);
      }),
      ...Object.entries(handlers).map(([name, handler]) =>
        commands.registerCommand(`plumbline.${name}`, () => Promise.resolve(handler()).catch(showFailure)),
      ),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** The editor reads the extensions' walkthroughs only once one is asked for, and meanwhile shows a page of its own. */
  private async open(): Promise<void> {
    const ask = () => commands.executeCommand('workbench.action.openWalkthrough', `${this.context.extension.id}#start`);
    await ask();
    await setTimeout(SECOND_TRY);
    await ask();
  }

  private async openDraft(): Promise<TextEditor> {
    const draft = (this.draft = await this.copyOf('draft'));
    const editor = await show(draft);
    await until(() => this.statuses.current?.toString() === draft.toString());
    return editor;
  }

  private async showFix(): Promise<void> {
    const editor = await this.openDraft();
    const { uri } = editor.document;
    const finding = () => languages.getDiagnostics(uri).find(({ source }) => source === 'Plumbline');
    await until(() => !this.statuses.of(uri)?.errors || !!finding());
    const start = finding()?.range.start;
    if (start) {
      editor.selection = new Selection(start, start);
      // The editor drops a request for fixes that is under way when its Markdown support starts.
      await extensions.getExtension('vscode.markdown-language-features')?.activate();
      await commands.executeCommand('vscode.executeCodeActionProvider', uri, editor.selection);
    }
    await commands.executeCommand(start ? 'editor.action.quickFix' : 'plumbline.showReport');
  }

  /** One window keeps to one copy, so that the steps build on each other. */
  private copyOf(kind: Kind): Promise<Uri> {
    const { extensionPath, globalStorageUri } = this.context;
    const [folder, file] = EXAMPLES[kind][env.language.startsWith('zh') ? 'zh' : 'en'];
    const copy =
      this.copies.get(kind) ??
      freshCopy(join(extensionPath, 'examples', folder), join(globalStorageUri.fsPath, 'examples', folder)).then((to) =>
        Uri.file(join(to, file)),
      );
    this.copies.set(kind, copy);
    return copy;
  }
}

/** Beside the walkthrough, which stays in sight. */
const show = (uri: Uri) => window.showTextDocument(uri, { viewColumn: ViewColumn.Two, preview: false });

/** A copy that the user has changed is theirs: it is left alone, and the next one gets a number. */
async function freshCopy(from: string, to: string): Promise<string> {
  const names = await readdir(from);
  for (let number = 1; ; number++) {
    const folder = number > 1 ? `${to}-${number}` : to;
    await cp(from, folder, { recursive: true, force: false });
    const isSame = async (name: string) =>
      (await readFile(join(from, name))).equals(await readFile(join(folder, name)));
    if ((await Promise.all(names.map(isSame))).every(Boolean)) return folder;
  }
}

async function until(isReady: () => boolean): Promise<void> {
  const end = Date.now() + PATIENCE;
  while (!isReady() && Date.now() < end) await setTimeout(50);
}
