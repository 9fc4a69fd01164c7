import { FIX_ALL_KIND } from '../../../../shared/src/protocol';
import { safeFixes } from '../../engine/scoring/fixes';
import { defineMessages } from '../../engine/text/message';
import { slice } from '../../engine/text/span';
import { isExtracted } from '../../host/paths';
import type { Action, Target } from './action';

const say = defineMessages('fix', {
  replace: { en: 'Change to “{text}”', zh: '改为“{text}”' },
  insert: { en: 'Insert “{text}”', zh: '插入“{text}”' },
  remove: { en: 'Remove “{text}”', zh: '删除“{text}”' },
  all: { en: 'Apply all safe fixes ({count})', zh: '应用全部安全修复（{count} 处）' },
});

/** Extracted text is read-only, and a transcript is a record. */
export const isEditable = ({ snapshot: { document } }: Target['result']): boolean =>
  document.kind !== 'transcript' && !isExtracted(document.path);

export function fixActions({ result, findings }: Target): Action[] {
  if (!isEditable(result)) return [];
  const single = findings.flatMap((finding): Action[] => {
    const { fix } = finding;
    if (!fix) return [];
    const [old, text] = [slice(result.snapshot.document.text, fix.span).trim(), fix.text.trim()];
    const title = !text ? say.remove({ text: old }) : old ? say.replace({ text }) : say.insert({ text });
    return [{ title, finding, edits: [fix], isPreferred: fix.safe }];
  });
  const edits = safeFixes(result.findings);
  const all = { title: say.all({ count: edits.length }), edits };
  return [
    ...single,
    ...(single.length && edits.length > 1 ? [all] : []),
    ...(edits.length ? [{ ...all, kind: FIX_ALL_KIND }] : []),
  ];
}
