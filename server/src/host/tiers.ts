import type { Tier } from '../../../shared/src/config';
import { defineMessages, type Message } from '../engine/text/message';

const say = defineMessages('input/tier', {
  local: {
    en: 'The "local" tier cannot run: its model is not installed. The "rules" tier needs no model.',
    zh: '无法运行“local”层级：其模型尚未安装。“rules”层级无需模型。',
  },
});

/** Why a tier cannot run, if it cannot. A review is no part of a check: it follows one, on the user's command. */
export const obstacleTo = (tier: Tier = 'rules'): Message | undefined => (tier === 'local' ? say.local() : undefined);
