import { REWRITE_COMMAND, type RewriteTarget } from '../../../../shared/src/model-protocol';
import { sentenceAt } from '../../engine/scoring/findings';
import { defineMessages, type Message } from '../../engine/text/message';
import { isOfWholeReply, rewritable } from '../../workflows/rewrite/regions';
import { sentencesUnderCheck } from '../../engine/rules/rule';
import type { Context } from '../context';
import type { Action, Target } from './action';

const say = defineMessages('rewrite/action', {
  sentence: { en: 'Rewrite this sentence with your model', zh: '用你的模型改写这句话' },
  paragraph: { en: 'Rewrite this paragraph with your model', zh: '用你的模型改写这一段' },
  all: { en: 'Rewrite all findings with your model ({count})', zh: '用你的模型改写全部问题（{count} 处）' },
  reply: { en: 'Have your model correct this reply, to copy', zh: '让你的模型更正这条回复，以供复制' },
});

/** They run a command of the extension, which has the routes. Offering them calls no model. */
export function rewriteActions({ uri, result, findings }: Target, { options, places }: Context): Action[] {
  const all = options.isExtension && findings.length ? rewritable(result) : [];
  const here = findings.filter((found) => all.includes(found));
  const finding = here.find((found) => !isOfWholeReply(found)) ?? here[0];
  if (!finding) return [];
  const { document } = result.snapshot;
  const action = (title: Message, unit?: 'sentence' | 'paragraph'): Action => {
    const target: RewriteTarget = { uri, around: unit && { unit, range: places.rangeOf(document, finding.span) } };
    return { title, finding, command: { command: REWRITE_COMMAND, arguments: [target] } };
  };
  if (document.kind === 'transcript') return [action(say.reply(), 'paragraph')];
  const everything = action(say.all({ count: all.length }));
  if (isOfWholeReply(finding)) return [everything];
  const block = sentenceAt(sentencesUnderCheck(document), finding.span)?.block;
  return [
    action(say.sentence(), 'sentence'),
    ...(block && block.kind !== 'table' && block.sentences.length > 1 ? [action(say.paragraph(), 'paragraph')] : []),
    ...(all.length > 1 ? [everything] : []),
  ];
}
