import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, type JSONPath } from 'jsonc-parser';
import { CONFIG_FILE } from '../../../../shared/src/config';
import { AcceptedChange, ProposalFile, type Change, type SettingEdit } from '../../../../shared/src/learning';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import type { FileEdit } from '../project';
import { Store } from '../store/store';
import type { Workspace } from '../workspace';
import { readFolder, writeStored } from './stored';

const say = defineMessages('learning/changes', {
  unknown: {
    en: 'There is no proposal {id}. "plumbline learn" lists those that there are.',
    zh: '没有 {id} 这项建议。“plumbline learn”会列出现有的建议。',
  },
  again: { en: '{id} has been accepted already.', zh: '{id} 已被接受。' },
  notAccepted: { en: 'There is no accepted change {id} to undo.', zh: '没有可撤销的已接受更改 {id}。' },
  nothing: { en: 'There is no accepted change to undo.', zh: '没有可撤销的已接受更改。' },
  edited: {
    en: '"{key}" in plumbline.json has been changed since, so {id} was not undone. Undo the later change first, or edit the file.',
    zh: 'plumbline.json 中的“{key}”此后又被改动，因此未撤销 {id}。请先撤销较晚的更改，或直接编辑该文件。',
  },
});

const PROPOSALS = 'proposals.json';
const ACCEPTED = 'accepted';

type Assignment = [JSONPath, unknown];

/** Puts what was proposed into `plumbline.json`, and takes it out again. Throws a Refusal for what it cannot do. */
export class Changes {
  private readonly store: Store;
  private readonly path: string;

  constructor(
    private readonly workspace: Workspace,
    root: string,
    private readonly save: (edit: FileEdit) => Promise<unknown>,
  ) {
    this.store = new Store(root);
    this.path = join(root, CONFIG_FILE);
  }

  /** Keeps what the user is shown, so that accepting applies just that. */
  async offer(changes: Change[]): Promise<void> {
    const isNews = changes.length > 0 || (await this.store.readJson('learning', PROPOSALS, ProposalFile));
    if (isNews) await writeStored(this.store, PROPOSALS, ProposalFile.parse({ version: 1, changes }));
  }

  /** Those that have not been undone, newest first. */
  async accepted(): Promise<AcceptedChange[]> {
    const { items } = await readFolder(this.store, ACCEPTED, AcceptedChange);
    return items.filter(({ isUndone }) => !isUndone).reverse();
  }

  async accept(id: string): Promise<Change> {
    const change = (await this.store.readJson('learning', PROPOSALS, ProposalFile))?.changes.find(
      (known) => known.id === id,
    );
    if (!change) throw new Refusal(say.unknown({ id }));
    const config = await this.config();
    const before = config.file.text;
    const open = change.edits.filter((edit) => !holds(config.value, edit));
    if (!open.length) throw new Refusal(say.again({ id }));
    const after = config.textWith(
      ...open.map(({ key, value, isItem }): Assignment => [isItem ? [...key, -1] : key, value]),
    );
    // The way back is stored first: a change that cannot be undone must not be made.
    const accepted = {
      ...change,
      edits: open,
      version: 1,
      timestamp: new Date().toISOString(),
      before,
      after,
    } as const;
    await this.keep({ ...accepted, isUndone: false });
    await this.save({ path: this.path, text: after }).catch(async (error: unknown) => {
      await this.keep({ ...accepted, isUndone: true });
      throw error;
    });
    return change;
  }

  /** The latest by default. Whatever else was written to the file meanwhile stays. */
  async undo(id?: string): Promise<Change> {
    const change = (await this.accepted()).find((known) => (id ?? known.id) === known.id);
    if (!change) throw new Refusal(id ? say.notAccepted({ id }) : say.nothing());
    const config = await this.config();
    const isUntouched = config.file.text === change.after;
    const text = isUntouched ? change.before || '{}\n' : config.textWith(...reversalsOf(change, config.value));
    await this.save({ path: this.path, text });
    await this.keep({ ...change, isUndone: true });
    return change;
  }

  async setRecording(isOn: boolean): Promise<void> {
    const text = (await this.config()).textWith([['learning'], isOn]);
    await this.save({ path: this.path, text });
  }

  private async config() {
    this.workspace.changed(this.path);
    return (await this.workspace.projectOf(this.path)).config;
  }

  private keep(change: AcceptedChange): Promise<string> {
    return writeStored(this.store, `${ACCEPTED}/${change.id}.json`, change);
  }
}

const valueAt = (settings: unknown, key: readonly string[]): unknown =>
  key.reduce(
    (group, name) =>
      typeof group === 'object' && group && Object.hasOwn(group, name)
        ? (Reflect.get(group, name) as unknown)
        : undefined,
    settings,
  );

function placeOfItem(settings: unknown, { key, value }: SettingEdit): number {
  const list = valueAt(settings, key);
  return Array.isArray(list) ? list.findIndex((item) => isSame(item, value)) : -1;
}

/** The parser's objects have no prototype. */
const isSame = (a: unknown, b: unknown) => isDeepStrictEqual(structuredClone(a), structuredClone(b));

const holds = (settings: unknown, edit: SettingEdit) =>
  edit.isItem ? placeOfItem(settings, edit) >= 0 : isSame(valueAt(settings, edit.key), edit.value);

function reversalsOf({ id, edits, before }: AcceptedChange, settings: unknown): Assignment[] {
  const earlier: unknown = parse(before.trim());
  return edits.flatMap((edit): Assignment[] => {
    const { key, isItem } = edit;
    const old = valueAt(earlier, key);
    if (holds(settings, edit)) return [isItem ? [[...key, placeOfItem(settings, edit)], undefined] : [key, old]];
    if (isItem || isSame(valueAt(settings, key), old)) return [];
    throw new Refusal(say.edited({ id, key: key.join('.') }));
  });
}
