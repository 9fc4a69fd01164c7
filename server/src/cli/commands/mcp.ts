import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { isFolder } from '../../host/paths';
import { inWords } from '../terminal';

const say = defineMessages('cli/mcp', {
  about: { en: 'serve the check to agents over MCP', zh: '通过 MCP 向智能体提供检查' },
  root: { en: 'the only folder whose files may be read', zh: '只允许读取该文件夹中的文件' },
  noFolder: { en: '{name} is not a folder.', zh: '{name} 不是文件夹。' },
});

export function mcpCommand(program: Command): void {
  program
    .command('mcp')
    .description(inWords(say.about()))
    .option('--root <folder>', inWords(say.root()))
    .action(async ({ root }: { root?: string }) => {
      if (root !== undefined && !(await isFolder(root))) throw new Refusal(say.noFolder({ name: root }));
      const { startMcpServer } = await import('../../mcp');
      await startMcpServer(root);
    });
}
