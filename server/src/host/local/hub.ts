import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { BACKBONES, type Backbone } from '../encoder/backbones';

const HUB = 'https://huggingface.co';

const say = defineMessages('model/hub', {
  noAddress: {
    en: 'The mirror must be an http or https address without a user name, such as https://hub.example.com.',
    zh: '镜像必须是不含用户名的 http 或 https 地址，例如 https://hub.example.com。',
  },
});

/** The user's mirror, or else the one that the hub's own tools would use, or else the hub. */
export function hubAt(mirror?: string): URL {
  const address = [mirror, process.env.HF_ENDPOINT].map((one) => one?.trim()).find(Boolean) ?? HUB;
  const url = URL.parse(address.endsWith('/') ? address : `${address}/`);
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username) throw new Refusal(say.noAddress());
  return url;
}

/** What the user is told before a download. */
export const termsOf = (hub: URL) => ({
  host: hub.host,
  megabytes: inMegabytes(bytesOf(BACKBONES)),
  licence: [...new Set(BACKBONES.map(({ licence }) => licence))].join(', '),
});

export const bytesOf = (backbones: readonly Backbone[]): number =>
  backbones.flatMap(({ files }) => files).reduce((sum, { bytes }) => sum + bytes, 0);

export const inMegabytes = (bytes: number): number => Math.ceil(bytes / 1e6);
