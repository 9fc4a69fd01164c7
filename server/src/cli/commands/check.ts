import type { Command } from 'commander';
import { DocumentKind, FailOn, Sensitivity, Tier, type SettingsInput } from '../../../../shared/src/config';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { obstacleTo } from '../../host/tiers';
import { Workspace } from '../../host/workspace';
import { EXIT } from '../exit-code';
import { withModelOptions, type ModelOptions } from '../model-options';
import { exitCodeOf, outcomeOf } from '../outcome';
import { Progress } from '../output/progress';
import { FORMATS } from '../output/reporter';
import { choice, repeated } from '../program';
import type { Reviewer } from '../reviewer';
import { STDIN, targetsOf } from '../targets';
import { canAsk, inWords, print } from '../terminal';

const say = defineMessages('cli/check', {
  about: { en: 'check files, folders or standard input', zh: '检查文件、文件夹或标准输入' },
  paths: { en: 'files, folders or globs; "-" for standard input', zh: '文件、文件夹或通配符；“-”表示标准输入' },
  source: { en: 'a further source for every file (repeatable)', zh: '为每个文件添加来源（可重复使用）' },
  kind: { en: 'treat the files as this kind', zh: '将文件视为此类型' },
  tier: { en: 'the deepest tier of checks to run', zh: '要运行的最深检查层级' },
  sensitivity: { en: '"high" finds more, with more false alarms', zh: '“high”能发现更多问题，误报也更多' },
  fix: { en: 'apply the safe fixes, then report what remains', zh: '应用安全的修正，再报告其余问题' },
  failOn: { en: 'what makes the exit code 1 (default: error)', zh: '何种情况下退出码为 1（默认：error）' },
  format: { en: 'the form of the report (default: text)', zh: '报告格式（默认：text）' },
  stdinFilename: { en: 'check standard input as if it were this file', zh: '将标准输入视为此文件进行检查' },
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

interface Options extends ModelOptions, Pick<SettingsInput, 'kind' | 'tier' | 'sensitivity' | 'failOn'> {
  readonly source?: string[];
  readonly fix?: boolean;
  readonly format?: keyof typeof FORMATS;
  readonly stdinFilename?: string;
}

export function checkCommand(program: Command): void {
  const command = program
    .command('check')
    .description(inWords(say.about()))
    .argument('[paths...]', inWords(say.paths()))
    .option('--source <file>', inWords(say.source()), repeated)
    .option('--fix', inWords(say.fix()))
    .addOption(choice('--format', Object.keys(FORMATS), say.format()))
    .addOption(choice('--fail-on', FailOn.options, say.failOn()))
    .addOption(choice('--kind', DocumentKind.options, say.kind()))
    .addOption(choice('--tier', Tier.options, say.tier()))
    .addOption(choice('--sensitivity', Sensitivity.options, say.sensitivity()))
    .option('--stdin-filename <path>', inWords(say.stdinFilename()));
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

  const workspace = new Workspace({ settings, sources: source });
  const targets = await targetsOf(paths, workspace, stdinFilename);
  const reporter = await FORMATS[format]();
  const progress = new Progress(targets.length);
  let exitCode: number = EXIT.passed;
  let reported = 0;
  for (const target of targets) {
    progress.advance(target.path);
    const outcome = await outcomeOf(
      target,
      workspace,
      fix,
      async (result) => (progress.clear(), (await reviewer()).review(result)),
    );
    if (!outcome) continue;
    reported++;
    exitCode = Math.max(exitCode, exitCodeOf(outcome));
    const text = reporter.add(outcome);
    if (text) progress.clear();
    await print(text);
  }
  progress.clear();
  await print(reporter.end());
  await loaded?.then(
    (used) => used.end(),
    () => undefined,
  );
  process.exitCode = !reported && settings.failOn === 'gate' ? EXIT.failed : exitCode;
}
