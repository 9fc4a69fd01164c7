import { defineMessages } from '../../engine/text/message';

/** Why a candidate is refused. The model is told in English, and the user in their own language. */
export const object = defineMessages('rewrite', {
  unchanged: { en: 'The text came back unchanged.', zh: '返回的文本没有变化。' },
  remains: { en: 'A fault remains: {fault}', zh: '问题仍然存在：{fault}' },
  added: { en: 'It brings a new fault: {fault}', zh: '引入了新的问题：{fault}' },
  lost: { en: 'It loses “{words}”.', zh: '丢失了“{words}”。' },
  abridged: {
    en: 'It leaves out part of the text. Translate it sentence by sentence.',
    zh: '遗漏了部分内容。应逐句翻译。',
  },
  invented: { en: 'It adds “{words}”, which the evidence does not confirm.', zh: '添加了证据无法证实的“{words}”。' },
  vague: { en: 'It drops “{words}” where it should correct it.', zh: '删去了“{words}”，而不是加以更正。' },
  deleted: {
    en: 'It deletes “{words}”; only an unsupported claim may be deleted.',
    zh: '删除了“{words}”；只有缺乏支持的陈述才可以删除。',
  },
  altered: { en: 'It changes “{words}”, which had no fault.', zh: '改动了本无问题的“{words}”。' },
  reversed: { en: 'It reverses the sense of “{words}”.', zh: '颠倒了“{words}”的含义。' },
  unconfirmed: {
    en: 'The evidence does not confirm “{words}”. Keep closer to its words.',
    zh: '证据无法证实“{words}”。应更贴近证据的原话。',
  },
  structure: { en: 'It changes the Markdown structure.', zh: '改变了 Markdown 结构。' },
  suppressed: {
    en: 'It touches “{words}”, which the author has taken out of the check.',
    zh: '改动了作者已排除在检查之外的“{words}”。',
  },
});
