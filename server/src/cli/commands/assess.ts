import type { Command } from 'commander';
import { Sensitivity, Tier } from '../../../../shared/src/config';
import { defineMessages } from '../../engine/text/message';
import { withModelOptions, type ModelOptions } from '../model-options';
import { choice, repeated, wholeNumber } from '../options';
import { inWords } from '../terminal';

const say = defineMessages('cli/assess', {
  about: { en: 'measure and grade a checker on labelled rows', zh: '用带标签的语料测量检查器并评级' },
  corpora: {
    en: 'JSON Lines files of labelled rows; with none, the records of your own decisions',
    zh: '带标签的 JSON Lines 文件；不指定则使用你自己的判断记录',
  },
  tier: {
    en: 'the tier to assess; --route without it assesses the model on its own',
    zh: '要评估的层级；只给 --route 则单独评估该模型',
  },
  dual: { en: 'assess the dual pair of the routes file', zh: '评估线路文件中的双模组合' },
  against: {
    en: 'also compare with a tier, "dual" or a route (repeatable)',
    zh: '再与某个层级、“dual”或某条线路对比（可重复使用）',
  },
  sensitivity: { en: "in place of the workspace's setting", zh: '代替工作区的设置' },
  limit: { en: 'take a fixed sample of so many rows from each file', zh: '从每个文件中固定抽取这么多行' },
  probes: {
    en: 'rows to try each probe on (default: 50, or up to 20 with a model)',
    zh: '每种探针使用的行数（默认 50；使用模型时至多 20）',
  },
  secondLabels: { en: 'the to-label.jsonl of an earlier run, filled in', zh: '此前生成并已填好的 to-label.jsonl' },
  secondLabeller: { en: 'have this route label a tenth of the rows, blind', zh: '让此线路对十分之一的行进行盲标' },
  secondAssessor: {
    en: 'levels that someone else gave, blind, such as "D2=M3,D8=M1"',
    zh: '他人盲评的等级，例如“D2=M3,D8=M1”',
  },
  format: { en: 'print a summary, or the whole report (default: text)', zh: '输出摘要或完整报告（默认：text）' },
  exitCodes: {
    en: 'Exit code: 0 assessed, whatever the grade; 2 the assessment could not be made, or ended early.',
    zh: '退出码：0 已完成评估（无论等级高低），2 无法评估或提前结束。',
  },
});

export interface AssessOptions extends ModelOptions {
  readonly tier?: Tier;
  readonly dual?: boolean;
  readonly against?: string[];
  readonly sensitivity?: 'normal' | 'high';
  readonly limit?: number;
  readonly probes?: number;
  readonly secondLabels?: string;
  readonly secondLabeller?: string;
  readonly secondAssessor?: string;
  readonly format?: 'text' | 'json';
}

export function assessCommand(program: Command): void {
  const command = program
    .command('assess')
    .description(inWords(say.about()))
    .argument('[corpora...]', inWords(say.corpora()))
    .addOption(choice('--tier', Tier.options, say.tier()))
    .option('--dual', inWords(say.dual()))
    .option('--against <checker>', inWords(say.against()), repeated)
    .addOption(choice('--sensitivity', Sensitivity.options, say.sensitivity()))
    .addOption(wholeNumber('--limit <rows>', say.limit()))
    .addOption(wholeNumber('--probes <rows>', say.probes(), { least: 0 }))
    .option('--second-labels <file>', inWords(say.secondLabels()))
    .option('--second-labeller <route>', inWords(say.secondLabeller()))
    .option('--second-assessor <levels>', inWords(say.secondAssessor()))
    .addOption(choice('--format', ['text', 'json'], say.format()));
  withModelOptions(command)
    .addHelpText('after', `\n${inWords(say.exitCodes())}`)
    .action(async (corpora: string[], options: AssessOptions) => {
      const { assessCorpora } = await import('../assess-corpora');
      process.exitCode = await assessCorpora(corpora, options);
    });
  // An assessment never uses the cache.
  command.options.find(({ long }) => long === '--no-cache')?.hideHelp();
}
