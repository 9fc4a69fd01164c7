import type { Command } from 'commander';
import { defineMessages } from '../../engine/text/message';
import { inWords } from '../terminal';

const say = defineMessages('cli/lsp', {
  about: { en: 'run the language server', zh: '运行语言服务器' },
  stdio: { en: 'talk over standard input and output', zh: '通过标准输入和输出通信' },
});

export function lspCommand(program: Command): void {
  program
    .command('lsp')
    .description(inWords(say.about()))
    .option('--stdio', inWords(say.stdio()))
    // Editors add options of the protocol's own, which the server's library reads.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      const { startServer } = await import('../../lsp');
      startServer();
    });
}
