import type { Command } from 'commander';
import { Fallback } from '../../../../shared/src/config';
import { defineMessages } from '../../engine/text/message';
import { withModelOptions, type ModelOptions } from '../model-options';
import { choice, repeated } from '../options';
import { inWords } from '../terminal';

const say = defineMessages('cli/draft', {
  about: { en: 'have your model write a draft, and check each step as it comes', zh: '让你的模型起草，并逐步检查' },
  file: { en: 'the prompt; its front matter may name sources', zh: '提示词文件；可在文首 YAML 中指定来源' },
  source: { en: 'a further source to write from (repeatable)', zh: '添加起草所依据的来源（可重复使用）' },
  fallback: { en: 'what a failed step leads to without a terminal', zh: '没有终端时如何处理未通过的步骤' },
  format: { en: 'the draft alone, or with its steps and interventions', zh: '只输出文稿，或连同步骤和干预记录' },
  exitCodes: {
    en: 'Exit code: 0 the draft is complete and has no error, 1 it was stopped or has one, 2 it was cancelled or could not be finished.',
    zh: '退出码：0 起草完成且没有错误，1 被停止或仍有错误，2 被取消或未能完成。',
  },
});

export interface DraftOptions extends ModelOptions {
  readonly source?: string[];
  readonly fallback?: Fallback;
  readonly format?: 'text' | 'json';
}

export function draftCommand(program: Command): void {
  const command = program
    .command('draft')
    .description(inWords(say.about()))
    .argument('<prompt-file>', inWords(say.file()))
    .option('--source <file>', inWords(say.source()), repeated)
    .addOption(choice('--fallback', Fallback.options, say.fallback()))
    .addOption(choice('--format', ['text', 'json'], say.format()));
  withModelOptions(command)
    .addHelpText('after', `\n${inWords(say.exitCodes())}`)
    .action(async (file: string, options: DraftOptions) => {
      const { draftFile } = await import('../draft-file');
      process.exitCode = await draftFile(file, options);
    });
}
