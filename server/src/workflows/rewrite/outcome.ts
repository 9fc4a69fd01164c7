import type { Hunk } from '../../../../shared/src/model-protocol';
import { positionAt } from '../../engine/text/lines';
import { defineMessages, type Message } from '../../engine/text/message';
import { slice } from '../../engine/text/span';
import { wordDiff } from './edits';
import type { Rewrite } from './rewrite';
import { replyIn } from './subject';

export const say = defineMessages('rewrite/outcome', {
  nothing: {
    en: 'There is no error or warning here that a rewrite could mend.',
    zh: '此处没有可通过改写解决的错误或警告。',
  },
  deleted: { en: 'Deleted, as nothing supports it: “{words}”', zh: '已删除（缺乏支持）：“{words}”' },
  blocked: {
    en: 'BLOCK: no rewrite of line {line} passed the check in two attempts, so it stays as it is. {reasons}',
    zh: 'BLOCK：第 {line} 行的改写两次均未通过检查，因此保持原样。{reasons}',
  },
  joined: { en: '{first} {second}', zh: '{first}{second}' },
});

export function hunksOf({ before, edits, lineOf }: Rewrite): Hunk[] {
  const { document } = before.snapshot;
  const { text } = document;
  return edits.map(({ span, text: replacement }) => {
    const { column } = positionAt(document, span.start);
    const lead = text.slice(Math.max(replyIn(before).span.start, span.start - column + 1), span.start);
    const [tail = ''] = slice(text, span).endsWith('\n') ? [] : text.slice(span.end).split('\n', 1);
    return {
      line: lineOf(span),
      pieces: [{ text: lead }, ...wordDiff(slice(text, span), replacement), { text: tail.trimEnd() }],
    };
  });
}

/** What was deleted, what was refused and what failed. */
export function notesOf({ lineOf, deleted, blocked, failures }: Rewrite): Message[] {
  return [
    ...deleted.map((words) => say.deleted({ words })),
    ...blocked.map(({ span, reasons }) =>
      say.blocked({
        line: lineOf(span),
        reasons: reasons.reduce((first, second) => say.joined({ first, second })),
      }),
    ),
    ...new Map(failures.map(({ message, reason }) => [message, reason])).values(),
  ];
}

/** For a text that is never changed, such as a reply in a transcript: all of it, corrected. */
export const correctedText = ({ after }: Rewrite): string => replyIn(after).text.trim();
