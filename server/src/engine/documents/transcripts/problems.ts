import { defineMessages } from '../../text/message';
import type { Origin } from '../problem';

export const RULE = 'input/transcript';

export const say = defineMessages(RULE, {
  broken: { en: 'This conversation is not valid JSON: {cause}.', zh: '此对话不是有效的 JSON：{cause}。' },
  deep: {
    en: 'This conversation nests more than {limit} levels deep, and was not read.',
    zh: '此对话的嵌套超过 {limit} 层，未予读取。',
  },
  unknown: {
    en: 'No conversation found. Expected an agent\'s log, "messages" JSON, or Markdown with "## User" and "## Assistant" headings.',
    zh: '未找到对话。应为智能体日志、含“messages”的 JSON，或带“## 用户”“## 助手”标题的 Markdown。',
  },
  brokenLine: {
    en: 'This line is not valid JSON. It was skipped, and the rest of the log was read.',
    zh: '此行不是有效的 JSON，已跳过；日志的其余部分已读取。',
  },
  deepLine: {
    en: 'This line nests more than {limit} levels deep. It was skipped, and the rest of the log was read.',
    zh: '此行的嵌套超过 {limit} 层，已跳过；日志的其余部分已读取。',
  },
  unfinishedLine: {
    en: 'The last line is only half written, and was not read.',
    zh: '最后一行尚未写完，未予读取。',
  },
});

/** The one character at which a fault is shown. */
export const at = (start: number): Origin => ({ span: { start, end: start + 1 } });
