import type { Settings } from '../../../shared/src/config';
import { defineMessages, render, type Locale } from '../engine/text/message';

const say = defineMessages('fallback', {
  safeReply: {
    en: 'I could not verify an answer to this. Please check the sources, or ask someone who knows the subject.',
    zh: '我无法核实这个问题的答案。请查阅来源，或咨询熟悉该领域的人。',
  },
});

/** What the `safe-reply` fallback gives in place of a text that is blocked. */
export const safeReplyOf = ({ safeReply }: Settings, locale: Locale): string =>
  safeReply ?? render(say.safeReply(), locale);
