import type { Command } from 'commander';
import { FailOn, Tier } from '../../../../shared/src/config';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { obstacleTo } from '../../host/tiers';
import { Workspace } from '../../host/workspace';
import { entryOf } from '../batch/entry';
import { entriesOf } from '../batch/pool';
import { isInShard, parseShard, type Shard } from '../batch/shard';
import { withCheckOptions, type CheckOptions } from '../check-options';
import { EXIT } from '../exit-code';
import { withModelOptions, type ModelOptions } from '../model-options';
import { choice } from '../options';
import { outcomeOf, type FurtherSteps } from '../outcome';
import { Progress } from '../output/progress';
import { FORMATS } from '../output/reporter';
import type { Reviewer } from '../reviewer';
import { STDIN, targetsOf } from '../targets';
import { canAsk, inWords, print } from '../terminal';
import { fetchOption, webSettingsOption, type WebOptions } from '../web-options';

const say = defineMessages('cli/check', {
  about: { en: 'check files, folders or standard input', zh: '检查文件、文件夹或标准输入' },
  paths: { en: 'files, folders or globs; "-" for standard input', zh: '文件、文件夹或通配符；“-”表示标准输入' },
  fix: { en: 'apply the safe fixes, then report what remains', zh: '应用安全的修正，再报告其余问题' },
  failOn: { en: 'what makes the exit code 1 (default: error)', zh: '何种情况下退出码为 1（默认：error）' },
  format: { en: 'the form of the report (default: text)', zh: '报告格式（默认：text）' },
  shard: { en: 'check only part i of n of the files', zh: '将文件分为 n 份，只检查第 i 份' },
  noBaseline: { en: 'also report what the baseline records', zh: '同时报告基线中已记录的问题' },
  stdinFilename: { en: 'check standard input as if it were this file', zh: '将标准输入视为此文件进行检查' },
  reviewOptions: { en: 'With --tier review:', zh: '配合 --tier review：' },
  exitCodes: {
    en: 'Exit code: 0 passed, 1 failed, 2 some work could not be done.',
    zh: '退出码：0 通过，1 未通过，2 有工作未能完成。',
  },
  unasked: {
    en: 'plumbline.json asks for the "review" tier, but only you can send text to a model. Add --tier review or --yes to send it, or --tier rules to check offline.',
    zh: 'plumbline.json 要求使用“review”层级，但只有你才能把文本发给模型。加上 --tier review 或 --yes 即可发送；加上 --tier rules 则离线检查。',
  },
  fixesStdin: {
    en: '--fix changes files, so it cannot take standard input.',
    zh: '--fix 会修改文件，不能用于标准输入。',
  },
});

interface Options extends ModelOptions, CheckOptions, WebOptions {
  readonly failOn?: FailOn;
  readonly shard?: Shard;
  readonly baseline: boolean;
  readonly fix?: boolean;
  readonly format?: keyof typeof FORMATS;
  readonly stdinFilename?: string;
}

export function checkCommand(program: Command): void {
  const command = program
    .command('check')
    .description(inWords(say.about()))
    .argument('[paths...]', inWords(say.paths()))
    .option('--fix', inWords(say.fix()))
    .addOption(fetchOption())
    .addOption(webSettingsOption())
    .addOption(choice('--format', Object.keys(FORMATS), say.format()))
    .addOption(choice('--fail-on', FailOn.options, say.failOn()))
    .option('--no-baseline', inWords(say.noBaseline()))
    .option('--shard <i/n>', inWords(say.shard()), parseShard)
    .option('--stdin-filename <path>', inWords(say.stdinFilename()));
  withCheckOptions(command, Tier.options).optionsGroup(inWords(say.reviewOptions()));
  withModelOptions(command)
    .addHelpText('after', `\n${inWords(say.exitCodes())}`)
    .action(check);
}

async function check(paths: string[], options: Options): Promise<void> {
  const {
    source = [],
    fix = false,
    format = 'text',
    stdinFilename,
    baseline,
    shard,
    jobs,
    fetch,
    webSettings,
    routes,
    route,
    tokenCap,
    cache,
    yes,
    ...settings
  } = options;
  const obstacle = obstacleTo(settings.tier);
  if (obstacle) throw new Refusal(obstacle);
  if (fix && (!paths.length || paths.includes(STDIN))) throw new Refusal(say.fixesStdin());

  let loaded: Promise<Reviewer> | undefined;
  const reviewer = () => {
    // The plumbline.json may be a stranger's, so the command itself must speak of a model, or the user be there to ask.
    const isWanted = [settings.tier, routes, route, yes].some(Boolean) || canAsk();
    if (!isWanted) throw new Refusal(say.unasked());
    return (loaded ??= import('../reviewer').then(({ Reviewer }) =>
      Reviewer.load({ routes, route, tokenCap, cache, yes }),
    ));
  };
  if (settings.tier === 'review') await reviewer();

  const setUp = { settings: baseline ? settings : { ...settings, baseline }, sources: source };
  const workspace = new Workspace(setUp);
  const all = await targetsOf(paths, workspace, stdinFilename);
  const targets = shard ? all.filter((target) => isInShard(target, shard)) : all;
  let exitCode = fetch
    ? await (await import('../fetch')).fetchFor(targets, { webSettings, source, kind: settings.kind })
    : EXIT.passed;
  const reporter = await FORMATS[format]();
  const progress = new Progress(targets.length);
  const steps: FurtherSteps = { fix, review: async (result) => (progress.clear(), (await reviewer()).review(result)) };
  const entries = entriesOf({
    targets,
    workspace,
    options: setUp,
    format,
    progress,
    // A file that is fixed may be the source of a later one.
    jobs: fix ? 1 : jobs,
    check: async (target) => entryOf(await outcomeOf(target, workspace, steps), reporter),
  });
  // An empty shard is no fault while the others have files.
  let isEmpty = targets.length === all.length;
  for await (const [, entry] of entries) {
    isEmpty = false;
    exitCode = Math.max(exitCode, entry.exitCode);
    const text = reporter.add(entry);
    if (text) progress.clear();
    await print(text);
  }
  await print(reporter.end());
  await loaded?.then(
    (used) => used.end(),
    () => undefined,
  );
  process.exitCode = isEmpty && settings.failOn === 'gate' ? EXIT.failed : exitCode;
}
