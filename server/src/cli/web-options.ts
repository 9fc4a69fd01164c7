import { Option } from 'commander';
import { defineMessages } from '../engine/text/message';
import { inWords } from './terminal';

const say = defineMessages('cli/web', {
  fetch: {
    en: 'first fetch the URLs and DOIs that the files declare or cite',
    zh: '先获取文件中声明或引用的网址和 DOI',
  },
  settings: {
    en: 'your web settings (default: web.json in your config folder)',
    zh: '你的网络设置（默认：配置文件夹中的 web.json）',
  },
});

export interface WebOptions {
  readonly fetch?: boolean;
  readonly webSettings?: string;
}

export const fetchOption = (): Option => new Option('--fetch', inWords(say.fetch()));

export const webSettingsOption = (): Option => new Option('--web-settings <file>', inWords(say.settings()));
