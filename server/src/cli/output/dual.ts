import type { DualVerdict } from '../../../../shared/src/dual';
import { defineMessages, type Message } from '../../engine/text/message';
import { nextActionsOf } from '../../workflows/dual/deliverables/sections';
import type { Kept } from '../../workflows/dual/ports';
import {
  findingLine,
  issueLines,
  limitsOf,
  offlineFindingsOf,
  reasonsFor,
} from '../../workflows/dual/wording/findings';
import { verdicts } from '../../workflows/dual/wording/terms';
import { asLine, asParagraphs, display, paint, type Style } from '../terminal';

const say = defineMessages('cli/dual', {
  brief: { en: 'Brief:  {path}', zh: '简报：{path}' },
  report: { en: 'Report: {path}', zh: '报告：{path}' },
  record: { en: 'Record: {path}', zh: '记录：{path}' },
});

const COLOURS: Record<DualVerdict, Style> = { PASS: 'green', REVIEW: 'yellow', REJECT: 'red' };

/** The issues first and the verdict last, where a terminal leaves it in view. */
export function summaryOf({ record, files }: Kept): string {
  const indented = (message: Message) => `  ${asLine(message)}`;
  return asParagraphs([
    ...record.issues.map((issue) => issueLines(record, issue).map((part, at) => (at ? indented : asLine)(part))),
    offlineFindingsOf(record).map(findingLine).map(asLine),
    [
      paint(COLOURS[record.verdict], asLine(verdicts[record.verdict]())),
      ...[...reasonsFor(record), ...limitsOf(record)].map(indented),
    ],
    record.verdict === 'PASS' ? [] : nextActionsOf(record).map(asLine),
    (['brief', 'report', 'record'] as const).map((name) => asLine(say[name]({ path: display.pathOf(files[name]) }))),
  ]);
}
