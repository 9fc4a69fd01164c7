import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { choice, wholeNumber } from '../options';
import { inWords } from '../terminal';
import { webSettingsOption } from '../web-options';

const say = defineMessages('cli/find-evidence', {
  about: {
    en: 'search Wikipedia or your SearXNG for the claims that nothing supports',
    zh: '在维基百科或你的 SearXNG 中为没有依据的陈述查找证据',
  },
  file: { en: 'a draft', zh: '文稿' },
  line: { en: 'only the claims on this line', zh: '只处理这一行的陈述' },
  attach: {
    en: 'save the passages in sources/ and name them in plumbline.json',
    zh: '把找到的段落保存到 sources/ 并写入 plumbline.json',
  },
  dryRun: { en: 'only say what would be sent', zh: '只列出将发送的内容' },
  yes: { en: 'do not ask before sending', zh: '发送前不再询问' },
  format: { en: 'the form of the report (default: text)', zh: '报告格式（默认：text）' },
  exitCodes: {
    en: 'Exit code: 0 every search was done, 2 some could not be.',
    zh: '退出码：0 全部搜索已完成，2 有搜索未能完成。',
  },
});

export interface FindOptions {
  readonly line?: number;
  readonly attach?: boolean;
  readonly dryRun?: boolean;
  readonly yes?: boolean;
  readonly format?: 'text' | 'json';
  readonly webSettings?: string;
}

export function findEvidenceCommand(program: Command): void {
  program
    .command('find-evidence')
    .description(inWords(say.about()))
    .argument('<file>', inWords(say.file()))
    .addOption(wholeNumber('--line <number>', say.line()))
    .option('--attach', inWords(say.attach()))
    .option('--dry-run', inWords(say.dryRun()))
    .option('--yes', inWords(say.yes()))
    .addOption(choice('--format', ['text', 'json'], say.format()))
    .addOption(webSettingsOption())
    .addHelpText('after', `\n${inWords(say.exitCodes())}`)
    .action(async (file: string, options: FindOptions) => {
      const { findEvidence } = await import('../find-evidence');
      process.exitCode = await findEvidence(file, options);
    });
}
