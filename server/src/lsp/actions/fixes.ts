import { FIX_ALL_KIND } from '../../../../shared/src/protocol';
import type { Fix } from '../../engine/rules/rule';
import { applyFixes, safeFixes } from '../../engine/scoring/fixes';
import { defineMessages, type Message } from '../../engine/text/message';
import { contains, shift, slice, type Span } from '../../engine/text/span';
import { isWritable } from '../../host/fix-file';
import type { Action, Target } from './action';

const say = defineMessages('fix', {
  replace: { en: 'Change to “{text}”', zh: '改为“{text}”' },
  insert: { en: 'Insert “{text}”', zh: '插入“{text}”' },
  remove: { en: 'Remove “{text}”', zh: '删除“{text}”' },
  all: { en: 'Apply all safe fixes ({count})', zh: '应用全部安全修复（{count} 处）' },
});

export function fixActions({ result, findings }: Target): Action[] {
  const { document } = result.snapshot;
  if (!isWritable(document)) return [];
  const single = findings.flatMap((finding): Action[] => {
    const { fix, span } = finding;
    if (!fix) return [];
    return [{ title: titleOf(document.text, fix, span), finding, edits: [fix], isPreferred: fix.safe }];
  });
  const edits = safeFixes(result.findings);
  const all = { title: say.all({ count: edits.length }), edits };
  return [
    ...single,
    ...(single.length && edits.length > 1 ? [all] : []),
    ...(edits.length ? [{ ...all, kind: FIX_ALL_KIND }] : []),
  ];
}

const MAX_TITLE = 40;

/** Shows the underlined words as they will read, "$4.9 million", rather than the digits that change. */
function titleOf(text: string, fix: Fix, underlined: Span): Message {
  const old = slice(text, fix.span).trim();
  if (!fix.text.trim()) return say.remove({ text: old });
  if (!old) return say.insert({ text: fix.text.trim() });
  const isShown = contains(underlined, fix.span) && underlined.end - underlined.start <= MAX_TITLE;
  const within = { ...fix, span: shift(fix.span, -underlined.start) };
  return say.replace({ text: isShown ? applyFixes(slice(text, underlined), [within]) : fix.text.trim() });
}
