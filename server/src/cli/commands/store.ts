import { join } from 'node:path';
import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { Store, ZONES, type Zone } from '../../host/store/store';
import { Workspace } from '../../host/workspace';
import { EXIT } from '../exit-code';
import { display, inWords, tell } from '../terminal';

/** The archive and what was learned cannot be made again, so they go only when named. */
const CLEANED_BY_DEFAULT: readonly Zone[] = ['reports', 'snapshots', 'exports'];

const say = defineMessages('cli/store', {
  archive: { en: 'work with the archive of dual verifications', zh: '管理双模校核的归档' },
  verify: { en: 'find archived files that were altered or are missing', zh: '查找被改动或丢失的归档文件' },
  altered: { en: 'altered: {path}', zh: '已被改动：{path}' },
  missing: { en: 'missing: {path}', zh: '已丢失：{path}' },
  unregistered: { en: 'not in the register: {path}', zh: '未登记：{path}' },
  unreadable: { en: 'unreadable: {path}', zh: '无法读取：{path}' },
  unfinished: { en: 'never finished, and gave no verdict: {path}', zh: '未完成，没有结论：{path}' },
  whole: {
    en: 'The archive is whole. Entries: {entries}. Files that match their SHA-256: {files}.',
    zh: '归档完好：{entries} 条登记，{files} 个文件均与其 SHA-256 相符。',
  },
  damaged: { en: 'The archive is damaged. Faults: {count}.', zh: '归档已受损，共 {count} 处问题。' },
  empty: { en: 'Nothing is archived in {path}.', zh: '{path} 中没有归档。' },
  clean: {
    en: 'move stored files to .plumbline/trash/, which is never emptied',
    zh: '把保存的文件移入 .plumbline/trash/（不会清空）',
  },
  zones: { en: 'any of {all} (default: {usual})', zh: '可选 {all}（默认：{usual}）' },
  dryRun: { en: 'only say what would be moved', zh: '只列出将被移动的内容' },
  unknown: {
    en: 'There is no zone "{zone}" to clean. The zones are {all}. Plumbline never empties the trash.',
    zh: '没有可清理的区域“{zone}”。区域有 {all}。Plumbline 从不清空回收站。',
  },
  moved: { en: 'Moved {zone} to {path}. Files: {count}.', zh: '已将 {zone} 的 {count} 个文件移至 {path}。' },
  wouldMove: { en: 'Would move {zone} to the trash. Files: {count}.', zh: '将把 {zone} 的 {count} 个文件移入回收站。' },
  nothing: { en: 'There is nothing to clean in {path}.', zh: '{path} 中没有需要清理的内容。' },
  kept: {
    en: 'Nothing was deleted. To free the space, delete .plumbline/trash/ yourself; that cannot be undone.',
    zh: '没有删除任何文件。如需释放空间，请自行删除 .plumbline/trash/，该操作无法恢复。',
  },
});

export function storeCommands(program: Command): void {
  const archive = program.command('archive').description(inWords(say.archive()));
  archive.command('verify').description(inWords(say.verify())).action(verifyArchive);
  program
    .command('clean')
    .description(inWords(say.clean()))
    .argument('[zones...]', inWords(say.zones({ all: ZONES.join(', '), usual: CLEANED_BY_DEFAULT.join(', ') })))
    .option('--dry-run', inWords(say.dryRun()))
    .action(clean);
}

const storeHere = async () => new Store(await new Workspace().rootOfFolder());

async function verifyArchive(): Promise<void> {
  const { Archive } = await import('../../host/store/archive');
  const store = await storeHere();
  const { entries, files, damage, unfinished } = await new Archive(store).verify();
  const pathOf = (name: string) => display.pathOf(join(store.folder, 'archive', name));
  for (const name of unfinished) await tell(say.unfinished({ path: pathOf(name) }));
  for (const { kind, name } of damage) await tell(say[kind]({ path: pathOf(name) }));
  const sound = entries ? say.whole({ entries, files }) : say.empty({ path: pathOf('.') });
  await tell(damage.length ? say.damaged({ count: damage.length }) : sound);
  process.exitCode = damage.length ? EXIT.failed : EXIT.passed;
}

async function clean(named: string[], { dryRun }: { dryRun?: boolean }): Promise<void> {
  const unknown = named.find((name) => !ZONES.some((zone) => zone === name));
  if (unknown !== undefined) throw new Refusal(say.unknown({ zone: unknown, all: ZONES.join(', ') }));
  const store = await storeHere();
  const batch = `${new Date().toISOString().replaceAll(':', '')}-${process.pid}`;
  let total = 0;
  for (const zone of named.length ? ZONES.filter((known) => named.includes(known)) : CLEANED_BY_DEFAULT) {
    const count = (await store.list(zone)).length;
    total += count;
    if (count && dryRun) await tell(say.wouldMove({ zone, count }));
    else if (count) await tell(say.moved({ zone, count, path: display.pathOf(await store.trash(zone, batch)) }));
  }
  if (!total) await tell(say.nothing({ path: display.pathOf(store.folder) }));
  else if (!dryRun) await tell(say.kept());
}
