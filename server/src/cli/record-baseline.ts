import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BASELINE_FILE, type BaselineEntry } from '../../../shared/src/baseline';
import type { FindingReport } from '../../../shared/src/report';
import { BaselineFilter, baselineEntriesOf } from '../engine/scoring/baseline';
import { canBeSuppressed } from '../engine/scoring/suppression';
import { groupBy, sum } from '../engine/text/collections';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { Baseline } from '../host/baseline';
import { isFolder, isInside } from '../host/paths';
import { obstacleTo } from '../host/tiers';
import { Workspace } from '../host/workspace';
import { entryOf } from './batch/entry';
import { entriesOf } from './batch/pool';
import type { BaselineOptions } from './commands/baseline';
import { EXIT } from './exit-code';
import { outcomeOf } from './outcome';
import { JsonReporter } from './output/json';
import { Progress } from './output/progress';
import { STDIN, targetsOf, type Target } from './targets';
import { display, note, tell } from './terminal';

const say = defineMessages('cli/baseline', {
  stdin: { en: 'A baseline is of files, so it cannot take standard input.', zh: '基线只记录文件，不能用于标准输入。' },
  kept: { en: '{path} was not recorded: {reason}', zh: '未记录 {path}：{reason}' },
  saved: {
    en: '{path}: {added} added, {dropped} dropped, {total} in all. Commit it.',
    zh: '{path}：新增 {added} 项，移除 {dropped} 项，共 {total} 项。请将其提交。',
  },
  same: { en: '{path}: no change, {total} in all.', zh: '{path}：没有变化，共 {total} 项。' },
});

interface Checked {
  readonly root: string;
  readonly path: string;
  readonly findings: readonly FindingReport[];
}

/** Writes the baseline of each root that the files lie in. Other files' entries stay. Gives the exit code. */
export async function recordBaseline(
  names: string[],
  { source, jobs, prune = false, ...forced }: BaselineOptions,
): Promise<number> {
  const obstacle = names.includes(STDIN) ? say.stdin() : obstacleTo(forced.tier);
  if (obstacle) throw new Refusal(obstacle);
  const options = { settings: { ...forced, baseline: false }, sources: source };
  const workspace = new Workspace(options);
  const targets = await targetsOf(names, workspace);
  const progress = new Progress(targets.length);
  const check = async (target: Target) => entryOf(await outcomeOf(target, workspace), new JsonReporter());

  const checked: Checked[] = [];
  let exitCode: number = EXIT.passed;
  for await (const [{ path }, { report }] of entriesOf({
    targets,
    workspace,
    options,
    format: 'json',
    progress,
    jobs,
    check,
  })) {
    // A check that lacked a source may have missed findings, which would then come back as new.
    const reason = report.error ?? report.findings.find((finding) => !canBeSuppressed(finding))?.message;
    if (reason === undefined) checked.push({ root: await workspace.rootOf(path), path, findings: report.findings });
    else {
      progress.clear();
      note(say.kept({ path: report.path, reason }));
      exitCode = EXIT.incomplete;
    }
  }

  const byRoot = groupBy(checked, ({ root }) => root);
  const folders: string[] = [];
  for (const path of names.map((name) => resolve(name))) if (await isFolder(path)) folders.push(path);
  for (const folder of folders) {
    const root = await workspace.rootOf(join(folder, BASELINE_FILE));
    byRoot.set(root, byRoot.get(root) ?? []);
  }
  for (const [root, files] of byRoot) await update(await Baseline.load(root), files, folders, prune);
  return exitCode;
}

async function update(baseline: Baseline, files: readonly Checked[], folders: readonly string[], onlyDrops: boolean) {
  const deleted = baseline.paths.filter(
    (path) => folders.some((folder) => isInside(folder, path)) && !existsSync(path),
  );
  const changes = new Map<string, BaselineEntry[]>(deleted.map((path) => [path, []]));
  let kept = 0;
  for (const { path, findings } of files) {
    const filter = new BaselineFilter(baseline.of(path));
    const known = findings.filter((finding) => filter.take(finding));
    kept += known.length;
    changes.set(path, baselineEntriesOf(onlyDrops ? known : findings));
  }
  const countOf = (lists: (readonly BaselineEntry[])[]) => sum(lists.flat().map(({ count }) => count));
  const added = countOf([...changes.values()]) - kept;
  const dropped = countOf([...changes.keys()].map((path) => baseline.of(path))) - kept;
  const total = countOf(baseline.paths.map((path) => baseline.of(path))) + added - dropped;
  const isChanged = added + dropped > 0;
  if (isChanged) await baseline.saveWith(changes);
  const wording = isChanged ? say.saved : say.same;
  await tell(wording({ path: display.pathOf(baseline.path), added, dropped, total }));
}
