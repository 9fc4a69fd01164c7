import type { Tier } from '../../../shared/src/config';
import { defineMessages, type Message } from '../engine/text/message';

const say = defineMessages('input/tier', {
  local: {
    en: 'The "local" tier cannot run: its model is not installed. The "rules" tier needs no model.',
    zh: '无法运行“local”层级：其模型尚未安装。“rules”层级无需模型。',
  },
  review: {
    en: 'The "review" tier cannot run: it has no route to a model. The "rules" tier needs none.',
    zh: '无法运行“review”层级：没有可用的模型线路。“rules”层级无需线路。',
  },
});

/** Why a tier cannot run, if it cannot. */
export const obstacleTo = (tier: Tier = 'rules'): Message | undefined => (tier === 'rules' ? undefined : say[tier]());
