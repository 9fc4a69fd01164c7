import type { Command } from 'commander';
import { DocumentKind } from '../../../../shared/src/config';
import { defineMessages } from '../../engine/text/message';
import { withSendingOptions, type ModelOptions } from '../model-options';
import { choice, repeated } from '../options';
import { inWords } from '../terminal';

const say = defineMessages('cli/dual', {
  about: { en: 'have two models from different makers review a file, blind', zh: '让两家厂商的模型对文件进行盲审' },
  file: { en: 'a draft, transcript or prompt', zh: '文稿、对话记录或提示词' },
  source: { en: 'a further source (repeatable)', zh: '添加来源（可重复使用）' },
  kind: { en: 'treat the file as this kind', zh: '将文件视为此类型' },
  format: { en: 'print a summary, or the whole record (default: text)', zh: '输出摘要或完整记录（默认：text）' },
  resend: { en: 'put the disputes of the last run to both models once more', zh: '把上次校核的分歧再发给两个模型一次' },
  uphold: {
    en: 'rule that a dispute of the last run is a real fault (repeatable)',
    zh: '裁定上次校核的某项分歧确属错误（可重复使用）',
  },
  dismiss: {
    en: 'rule that it is none; "form" accepts the form (repeatable)',
    zh: '裁定其不是错误；“form”表示接受形式缺陷（可重复使用）',
  },
  note: { en: 'your reason, recorded with the ruling', zh: '裁定理由，随裁定一并记录' },
  exitCodes: {
    en: 'Exit code: 0 PASS, 1 REVIEW or REJECT, 2 no verdict.',
    zh: '退出码：0 PASS，1 REVIEW 或 REJECT，2 没有结论。',
  },
});

export interface DualOptions extends ModelOptions {
  readonly source?: string[];
  readonly kind?: DocumentKind;
  readonly format?: 'text' | 'json';
  readonly resend?: boolean;
  readonly uphold?: string[];
  readonly dismiss?: string[];
  readonly note?: string;
}

export function dualCommand(program: Command): void {
  const command = program
    .command('dual')
    .description(inWords(say.about()))
    .argument('<file>', inWords(say.file()))
    .option('--source <file>', inWords(say.source()), repeated)
    .addOption(choice('--kind', DocumentKind.options, say.kind()))
    .addOption(choice('--format', ['text', 'json'], say.format()))
    .option('--resend', inWords(say.resend()))
    .option('--uphold <id>', inWords(say.uphold()), repeated)
    .option('--dismiss <id>', inWords(say.dismiss()), repeated)
    .option('--note <text>', inWords(say.note()));
  withSendingOptions(command)
    .addHelpText('after', `\n${inWords(say.exitCodes())}`)
    .action(async (file: string, options: DualOptions) => {
      const { verifyFile } = await import('../dual-file');
      process.exitCode = await verifyFile(file, options);
    });
}
