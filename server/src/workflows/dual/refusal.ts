import type { Remedy } from '../../../../shared/src/dual-protocol';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';

export const refusals = defineMessages('dual/refusal', {
  unknownMaker: {
    en: 'It is not known who made "{model}" (route "{route}"), so the two reviewers cannot be shown to be independent. Set the route\'s "maker".',
    zh: '无法得知“{model}”（线路“{route}”）的厂商，因此不能证明两位评审相互独立。请设置该线路的“maker”。',
  },
  sameMaker: {
    en: '"{a}" and "{b}" are both made by {maker}, and would share their blind spots. Choose a model from another maker.',
    zh: '“{a}”和“{b}”都出自 {maker}，会有相同的盲点。请改选另一家厂商的模型。',
  },
  sameHost: {
    en: 'Both routes go to {host}. Choose a route on another host; or, if this is a gateway to both makers, turn on "allowSharedGateway". Every report will then say so.',
    zh: '两条线路都连向 {host}。请改选其他主机上的线路；若它是通往两家厂商的网关，可开启“allowSharedGateway”，此后每份报告都会注明。',
  },
  sameKey: {
    en: 'The keys of "{a}" and "{b}" begin alike, so they may lead to one provider. Give each route its own key; or, if this is a gateway to both makers, turn on "allowSharedGateway". Every report will then say so.',
    zh: '线路“{a}”和“{b}”的密钥开头相同，可能通往同一服务商。请为每条线路使用各自的密钥；若它是通往两家厂商的网关，可开启“allowSharedGateway”，此后每份报告都会注明。',
  },
  notADocument: {
    en: 'This file is no draft, transcript or prompt, so there is nothing to verify.',
    zh: '该文件不是文稿、对话记录或提示词，没有可校核的内容。',
  },
  noClaims: {
    en: 'There is no sentence to review here. Choose a file or selection with running text.',
    zh: '这里没有可评审的句子。请选择含有正文的文件或选区。',
  },
  notWhole: {
    en: 'The document or its evidence cannot be read in full. Mend this first: {problem}',
    zh: '无法完整读取文档或其证据。请先解决：{problem}',
  },
  changed: {
    en: 'The document or a source changed during the run, so there is no verdict. Run it again once the text is final; paragraphs that are unchanged are not paid for twice.',
    zh: '文档或来源在运行期间发生了变化，因此没有结论。请在定稿后重新运行；未改动的段落不会重复计费。',
  },
  changedSince: {
    en: 'The document or a source has changed since it was verified. Verify it again.',
    zh: '文档或来源在校核之后已改动。请重新校核。',
  },
  silent: { en: '{failure} None of the text was sent.', zh: '{failure}未发送任何正文。' },
  failed: {
    en: '{failure} One review is no dual verification, so there is no verdict. The answers that did come are kept, and a retry does not pay for them again.',
    zh: '{failure}单份评审不构成双模校核，因此没有结论。已收到的回答已保存，重试时不会再次计费。',
  },
  cancelled: { en: 'Dual verification was cancelled. There is no verdict.', zh: '已取消双模校核，没有结论。' },
  notOpen: {
    en: 'There is no dispute "{subject}" to rule on. These are open to a ruling: {open}.',
    zh: '没有可裁定的分歧“{subject}”。可裁定的有：{open}。',
  },
  nothingOpen: { en: 'This run has no dispute to rule on.', zh: '本次校核没有可裁定的分歧。' },
  nothingToResend: {
    en: 'No dispute is left to send again. Each is sent once more at most, and not after a ruling.',
    zh: '没有可再次发送的分歧。每项分歧最多再发送一次，裁定后不再发送。',
  },
  superseded: {
    en: 'The run on show is no longer the latest on this document. Open it again with Show Dual Verification.',
    zh: '当前显示的已不是此文档最新的校核。请用“显示双模校核”重新打开。',
  },
  otherRoutes: {
    en: 'Disputes go back to the same two models, {a} and {b}, with the same prompt. That has changed, so verify the document again.',
    zh: '分歧须以相同的提示词发回原来的两个模型（{a} 和 {b}）。这些已有变动，请重新校核。',
  },
});

/** Dual verification fails closed: whatever stops it leaves no verdict. */
export class DualRefusal extends Refusal {
  constructor(
    reason: Message,
    readonly remedy?: Remedy,
  ) {
    super(reason);
  }

  get isCancelled(): boolean {
    return this.reason.id === refusals.cancelled().id;
  }
}
