import { sentencesUnderCheck } from '../../engine/rules/rule';
import { applyFixes } from '../../engine/scoring/fixes';
import { lineSpan } from '../../engine/text/lines';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { overlaps, slice, type Span } from '../../engine/text/span';
import { isWritable, replaceText } from '../../host/fix-file';
import { mark } from '../../host/learning/recorder';
import { suppressionOf } from '../../host/project-edits';
import { Workspace } from '../../host/workspace';
import { isDisputable, markableAt } from '../../workflows/learning/marks';
import type { MarkOptions } from '../commands/learn';
import { checkNamed } from '../named-file';
import { tell } from '../terminal';

const say = defineMessages('cli/marks', {
  place: {
    en: 'Give the place as FILE:LINE or FILE:LINE:COLUMN, not "{place}".',
    zh: '位置应写作 文件:行 或 文件:行:列，而不是“{place}”。',
  },
  noFinding: { en: 'There is no error or warning at {place}.', zh: '{place} 处没有错误或警告。' },
  findings: {
    en: '{place} has several findings. Add the column of the one you mean.',
    zh: '{place} 处有多个问题，请加上列号以指明其一。',
  },
  noText: { en: 'There is no text under check at {place}.', zh: '{place} 处没有受检文字。' },
  noWords: { en: '{place} does not have the words "{words}".', zh: '{place} 处没有“{words}”。' },
  sentences: {
    en: '{place} has several sentences. Add a column, or give --words.',
    zh: '{place} 处有多个句子，请加上列号或使用 --words。',
  },
  readOnly: { en: '{name} is never changed, so leave out --instead.', zh: '{name} 不会被修改，请去掉 --instead。' },
  correct: { en: 'Recorded as correct, and no longer reported: “{words}”', zh: '已记为无误，不再报告：“{words}”' },
  wrong: { en: 'Recorded as wrong: “{words}”', zh: '已记为有误：“{words}”' },
});

const PLACE = /^(.+?):([1-9]\d{0,8})(?::([1-9]\d{0,8}))?$/;

export async function markCorrect(place: string, options: MarkOptions): Promise<void> {
  const { workspace, result, span } = await checkedAt(place, options);
  const { document } = result.snapshot;
  const [finding, other] = result.findings.filter((found) => isDisputable(found) && overlaps(found.span, span));
  if (!finding) throw new Refusal(say.noFinding({ place }));
  if (other && other.span.start !== finding.span.start && span.end - span.start > 1)
    throw new Refusal(say.findings({ place }));
  const suppression = await suppressionOf(workspace, document.path, finding);
  await mark(workspace, result, { event: 'correct', span: finding.span, finding, faulty: false });
  await workspace.save(suppression);
  await tell(say.correct({ words: slice(document.text, finding.span) }));
}

export async function markWrong(place: string, options: MarkOptions): Promise<void> {
  const { words, instead } = options;
  const { workspace, result, span: at, name } = await checkedAt(place, options);
  const { document } = result.snapshot;
  if (instead !== undefined && !isWritable(document)) throw new Refusal(say.readOnly({ name }));
  const [sentence, other] = sentencesUnderCheck(document).filter(({ span }) => overlaps(span, at));
  if (other && !words) throw new Refusal(say.sentences({ place }));
  const start = words ? document.text.indexOf(words, at.start) : 0;
  if (words && (start < 0 || start >= at.end)) throw new Refusal(say.noWords({ place, words }));
  const span = words ? markableAt(result, { start, end: start + words.length }) : sentence?.span;
  if (!span) throw new Refusal(say.noText({ place }));
  await mark(workspace, result, { event: 'wrong', span, replacement: instead, faulty: true });
  if (instead !== undefined) await replaceText(document, applyFixes(document.text, [{ span, text: instead }]));
  await tell(say.wrong({ words: slice(document.text, span) }));
}

/** The span is the line, or with a column that one character. */
async function checkedAt(place: string, { source: sources }: MarkOptions) {
  const [, name, line, column] = PLACE.exec(place) ?? [];
  if (!name) throw new Refusal(say.place({ place }));
  const workspace = new Workspace({ sources });
  const result = await checkNamed(workspace, name);
  const whole = lineSpan(result.snapshot.document, Number(line));
  const start = whole.start + Number(column) - 1;
  const span: Span = column ? { start, end: start + 1 } : whole;
  if (span.start >= whole.end) throw new Refusal(say.noText({ place }));
  return { workspace, result, span, name };
}
