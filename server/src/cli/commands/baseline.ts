import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { withCheckOptions, type CheckOptions } from '../check-options';
import { inWords } from '../terminal';

const say = defineMessages('cli/baseline', {
  about: { en: "record today's findings, so that only new ones fail", zh: '记录现有问题，此后只有新问题才会导致失败' },
  paths: { en: 'files, folders or globs (default: this folder)', zh: '文件、文件夹或通配符（默认：当前文件夹）' },
  prune: { en: 'only drop the findings that are gone, and add none', zh: '只移除已消失的问题，不添加新问题' },
});

export interface BaselineOptions extends CheckOptions {
  readonly prune?: boolean;
}

export function baselineCommand(program: Command): void {
  const command = program
    .command('baseline')
    .description(inWords(say.about()))
    .argument('[paths...]', inWords(say.paths()))
    .option('--prune', inWords(say.prune()));
  withCheckOptions(command, ['rules', 'local']).action(async (paths: string[], options: BaselineOptions) => {
    const { recordBaseline } = await import('../record-baseline');
    process.exitCode = await recordBaseline(paths.length ? paths : ['.'], options);
  });
}
