import type { Command } from 'commander';
import { defineMessages } from '../engine/text/message';
import { wholeNumber } from './options';
import { inWords } from './terminal';

export const say = defineMessages('cli/models', {
  routes: { en: "a routes file to use in place of the user's", zh: '使用此线路文件，而非用户目录中的' },
  route: { en: 'the route to use, in place of the default', zh: '使用此线路，而非默认线路' },
  tokenCap: { en: 'the most tokens that the run may use', zh: '本次运行最多可用的词元数' },
  noCache: { en: 'neither read nor keep cached replies', zh: '不读取也不保存缓存的回复' },
  yes: { en: 'send without asking', zh: '不经询问直接发送' },
});

export interface ModelOptions {
  readonly routes?: string;
  readonly route?: string;
  readonly tokenCap?: number;
  readonly cache?: boolean;
  readonly yes?: boolean;
}

/** The options of a command that sends text to one model. */
export const withModelOptions = (command: Command): Command =>
  withSendingOptions(command.option('--route <name>', inWords(say.route())));

/** The options of every command that can send text to a model. */
export const withSendingOptions = (command: Command): Command =>
  command
    .option('--routes <file>', inWords(say.routes()))
    .addOption(wholeNumber('--token-cap <tokens>', say.tokenCap()))
    .option('--no-cache', inWords(say.noCache()))
    .option('-y, --yes', inWords(say.yes()));
