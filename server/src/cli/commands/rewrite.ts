import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { withModelOptions, type ModelOptions } from '../model-options';
import { repeated } from '../options';
import { inWords } from '../terminal';

const say = defineMessages('cli/rewrite', {
  about: { en: 'have your model mend the findings, and check its answer', zh: '让你的模型修正问题，并检查其结果' },
  file: {
    en: 'a draft, or a transcript whose last faulty reply to correct',
    zh: '文稿；或对话记录（更正其中最后一条有问题的回复）',
  },
  write: { en: 'apply the rewrite to the file', zh: '将改写写入文件' },
  source: { en: 'a further source (repeatable)', zh: '添加来源（可重复使用）' },
  exitCodes: {
    en: 'Exit code: 0 the rewrite leaves no error or warning, 1 some remain, 2 some work could not be done.',
    zh: '退出码：0 改写后没有错误或警告，1 仍有问题，2 有工作未能完成。',
  },
});

export interface RewriteOptions extends ModelOptions {
  readonly write?: boolean;
  readonly source?: string[];
}

export function rewriteCommand(program: Command): void {
  const command = program
    .command('rewrite')
    .description(inWords(say.about()))
    .argument('<file>', inWords(say.file()))
    .option('--write', inWords(say.write()))
    .option('--source <file>', inWords(say.source()), repeated);
  withModelOptions(command)
    .addHelpText('after', `\n${inWords(say.exitCodes())}`)
    .action(async (file: string, options: RewriteOptions) => {
      const { rewriteFile } = await import('../rewrite-file');
      process.exitCode = await rewriteFile(file, options);
    });
}
