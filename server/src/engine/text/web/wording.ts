import type { Failure, WebRecord } from '../../../../../shared/src/web';
import { defineMessages, type Message } from '../message';

const failures = defineMessages('web/failure', {
  timeout: { en: 'there was no full answer within {detail} seconds', zh: '{detail} 秒内未收到完整应答' },
  status: { en: 'the server answered {detail}', zh: '服务器返回 {detail}' },
  network: { en: 'the connection failed ({detail})', zh: '连接失败（{detail}）' },
  private: {
    en: '{detail} is a local or private address, which a document may not reach',
    zh: '{detail} 是本机或内网地址，文档中的网址不得访问',
  },
  login: { en: 'it needs a login, and none is ever sent', zh: '该网址需要登录，而登录信息从不发送' },
  redirects: { en: 'its redirects do not lead to a web page', zh: '其重定向未通向任何网页' },
  moved: { en: 'it now leads to the home page {detail}', zh: '它现在跳转到首页 {detail}' },
  size: { en: 'it is over the limit of {detail} MB for a page', zh: '超过了单个网页 {detail} MB 的上限' },
  reply: { en: 'the answer could not be read ({detail})', zh: '无法读取应答（{detail}）' },
});

const say = defineMessages('web', {
  status: { en: 'Dead link: {url} answered {status} on {on}.', zh: '链接已失效：{url} 于 {on} 返回 {status}。' },
  noHost: {
    en: 'Probably a dead link: the host of {url} did not exist on {on}.',
    zh: '链接可能已失效：{url} 的域名在 {on} 不存在。',
  },
  kept: { en: '{dead} Its snapshot of {on} is still used.', zh: '{dead}仍使用 {on} 的快照。' },
  unreached: {
    en: 'Not verified: {address} could not be fetched on {on}: {why}.',
    zh: '未核实：{on} 未能获取 {address}：{why}。',
  },
});

export const whyNot = ({ kind, detail }: Failure): Message => failures[kind]({ detail });

export const unreached = ({ address, tried }: WebRecord, failure: Failure): Message =>
  say.unreached({ address, on: tried, why: whyNot(failure) });

/** A host may be unknown only from this network, and a page that was saved did exist. */
export function deadLink({ address, gone, page }: WebRecord): { message: Message; isProved: boolean } | undefined {
  if (!gone) return undefined;
  const { on, status } = gone;
  const dead = status ? say.status({ url: address, status, on }) : say.noHost({ url: address, on });
  return { message: page ? say.kept({ dead, on: page.on }) : dead, isProved: !!status && !page };
}
