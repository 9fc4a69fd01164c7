import { basename } from 'node:path';
import type { ConversationView } from '../../../../shared/src/conversation';
import type { TurnStatus } from '../../../../shared/src/protocol';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages, pluralFor, type Message } from '../../engine/text/message';
import { lastAtOrBefore, type Span } from '../../engine/text/span';
import { turnStatusOf } from '../report/turns';
import { Page } from './page';
import { StepWriter } from './steps';

const say = defineMessages('conversation/layout', {
  skipped: { en: 'Records that were not read: {types}', zh: '未读取的记录：{types}' },
  error: { en: '{count} error{s}', zh: '{count} 个错误' },
  warning: { en: '{count} warning{s}', zh: '{count} 个警告' },
  PASS: { en: 'Pass', zh: '通过' },
  UNCHECKED: { en: 'Unchecked', zh: '未检查' },
  REWRITE: { en: 'Rewrite', zh: '需改写' },
  BLOCK: { en: 'Block', zh: '拦截' },
});

/** Tools' texts share this many characters, so that the view of a huge log stays one that an editor can show. */
const ROOM = 16_000_000;
const [LEAST_SHOWN, MOST_SHOWN] = [200, 8000];

export interface Layout extends Pick<ConversationView, 'folds' | 'turns'> {
  readonly page: Page;
}

type Tell = (message: Message) => string;

/** A transcript as people read it: turn by turn, each with its verdict. */
export function layOut(result: Result, tell: Tell): Layout {
  const { snapshot, findings, turns } = result;
  const { conversations, skipped, path } = snapshot.document;
  const page = new Page();
  const stepCount = conversations.reduce((count, { steps }) => count + steps.length, 1);
  const cited = findings.flatMap(({ evidence = [] }) => evidence).filter(({ file }) => file.path === path);
  const writer = new StepWriter(page, {
    tell,
    mostShown: Math.max(LEAST_SHOWN, Math.min(MOST_SHOWN, Math.floor(ROOM / stepCount))),
    hasFinding: startsAnyOf(findings),
    isCited: startsAnyOf([...findings, ...cited]),
  });

  page.write(`# ${basename(path)}\n`);
  const types = Array.from(skipped ?? [], ([type, count]) => `${count} × ${type}`).join(', ');
  if (types) page.write(`\n${tell(say.skipped({ types }))}\n`);
  const headings: Layout['turns'][number][] = [];
  for (const turn of turns) {
    const title = titleOf(turnStatusOf(tell, result, turn), tell);
    headings.push({ line: page.line + 1, title });
    page.write(`\n## ${title}\n`);
    writer.interrupt();
    for (const step of turn.conversation.steps.slice(turn.from, turn.to)) writer.write(step);
  }
  return { page, folds: writer.folds, turns: headings };
}

function titleOf({ name, decision, errors, warnings, reason, scores, coverage }: TurnStatus, tell: Tell): string {
  const counted = (kind: 'error' | 'warning', count: number) =>
    count && tell(say[kind]({ count, s: pluralFor(count) }));
  const measured = reason
    ? [reason]
    : [
        scores.hri !== null && `HRI ${scores.hri.toFixed(2)}`,
        coverage.total && `${coverage.checked}/${coverage.total}`,
      ];
  return [name, tell(say[decision]()), counted('error', errors), counted('warning', warnings), ...measured]
    .filter(Boolean)
    .join(' · ');
}

/** Tests whether any of the places starts in a span. */
function startsAnyOf(places: readonly { readonly span: Span }[]): (span: Span) => boolean {
  const starts = places.map(({ span }) => span.start).sort((a, b) => a - b);
  return ({ start, end }) => (starts[lastAtOrBefore(starts, end - 1, Number)] ?? -1) >= start;
}
