import type { Command } from 'commander';
import { defineMessages, type Message } from '../engine/text/message';
import { inWords } from './terminal';

const say = defineMessages('cli/help', {
  checking: { en: 'Checking:', zh: '检查：' },
  withModel: { en: 'With a model of your own:', zh: '使用你自己的模型：' },
  improving: { en: 'Improving and measuring the checker:', zh: '改进与评估检查器：' },
  upkeep: { en: 'Set-up and stored files:', zh: '设置与保存的文件：' },
  serving: { en: 'For agents and editors:', zh: '供智能体和编辑器使用：' },
  start: {
    en: 'To start:\n  plumbline check report.md --source results.xlsx\n  plumbline check agent-logs',
    zh: '入门：\n  plumbline check 报告.md --source 数据.xlsx\n  plumbline check 智能体日志',
  },
});

const GROUPS: readonly (readonly [heading: () => Message, ...commands: string[]])[] = [
  [say.checking, 'check', 'baseline', 'find-evidence'],
  [say.withModel, 'rewrite', 'draft', 'dual'],
  [say.improving, 'learn', 'assess'],
  [say.upkeep, 'archive', 'clean', 'model', 'routes'],
  [say.serving, 'hook', 'mcp', 'lsp'],
];

/** Lists the commands by job, and ends with where to start. */
export function arrangeHelp(program: Command): void {
  for (const command of program.commands) {
    const [heading] = GROUPS.find((group) => group.includes(command.name())) ?? [];
    if (heading) command.helpGroup(inWords(heading()));
  }
  program.addHelpText('after', `\n${inWords(say.start())}`);
}

/** Nearly every command has options, and saying so would leave its description no room. */
export const termOf = (command: Command): string =>
  `${command.name()} ${command.usage()}`.replace(' [options]', '').trim();
