import { isAbsolute } from 'node:path';
import * as z from 'zod';
import { MARK_COMMAND, WRONG_COMMAND, type MarkParams } from '../../../../shared/src/learning-protocol';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { slice, type Span } from '../../engine/text/span';
import { isWritable } from '../../host/fix-file';
import { suppressionOf } from '../../host/project-edits';
import { isDisputable, markableAt } from '../../workflows/learning/marks';
import type { Context } from '../context';
import { applyFileEdit, explained, workspaceEdit } from '../edits';
import { spanIn } from '../places';
import type { Action, Target } from './action';

const say = defineMessages('mark', {
  correct: { en: 'This is correct ({rule})', zh: '这没有错（{rule}）' },
  wrong: { en: 'This is wrong', zh: '这是错的' },
  changed: { en: 'The text has changed since this was offered.', zh: '文本在此操作给出之后已被修改。' },
});

/** A selection can touch any number of findings; more would bury the fixes. */
const MAX_FINDINGS = 3;

/** "This is wrong" fits every sentence that passed, so it is offered only when asked for, and lights no bulb. */
export function markActions(
  { uri, result, span, findings, isAsked }: Target,
  { places, options, folders }: Context,
): Action[] {
  const { document } = result.snapshot;
  if (!canRecord(result, folders)) return [];
  const about = (place: Span): MarkParams => ({
    uri,
    range: places.rangeOf(document, place),
    words: slice(document.text, place),
  });
  const faults = findings.filter(isDisputable);
  if (faults.length) {
    return faults.slice(0, isAbsolute(document.path) ? MAX_FINDINGS : 0).map((finding) => {
      const params = { ...about(finding.span), fingerprint: finding.fingerprint };
      return { title: say.correct(finding), finding, command: { command: MARK_COMMAND, arguments: [params] } };
    });
  }
  const place = isAsked ? markableAt(result, span) : undefined;
  const command = options.isExtension && isWritable(document) ? WRONG_COMMAND : MARK_COMMAND;
  return place ? [{ title: say.wrong(), command: { command, arguments: [about(place)] } }] : [];
}

/** An untitled text in an editor with no folder has no place for a record. */
export const canRecord = ({ snapshot: { document, settings } }: Result, folders: Context['folders']): boolean =>
  settings.learning && (isAbsolute(document.path) || folders.size > 0);

const Position = z.object({ line: z.int(), character: z.int() });
const Params: z.ZodType<MarkParams> = z.object({
  uri: z.string(),
  range: z.object({ start: Position, end: Position }),
  words: z.string(),
  fingerprint: z.string().optional(),
  instead: z.string().optional(),
});

/** Records the user's verdict. A false alarm is suppressed as well, and wrong words are replaced if right ones are given. */
export async function markText(context: Context, argument: unknown): Promise<void> {
  const { uri, range, words, fingerprint, instead } = Params.parse(argument);
  const { documents, workspace, connection } = context;
  await explained(context, uri, async () => {
    const { mark } = await import('../../host/learning/recorder');
    const [{ result }, open] = [await documents.outcome(uri), documents.get(uri)];
    if (!result || open?.text.getText(range) !== words) throw new Refusal(say.changed());
    const { document } = result.snapshot;
    if (fingerprint) {
      const finding = result.findings.find((found) => found.fingerprint === fingerprint);
      if (!finding) throw new Refusal(say.changed());
      await applyFileEdit(context, await suppressionOf(workspace, document.path, finding));
      return mark(workspace, result, { event: 'correct', span: finding.span, finding, faulty: false });
    }
    if (instead !== undefined) {
      const edit = workspaceEdit(context, open, [{ range, newText: instead }]);
      if (!isWritable(document) || !(await connection.workspace.applyEdit(edit)).applied)
        throw new Refusal(say.changed());
    }
    const span = spanIn(document, range);
    return mark(workspace, result, { event: 'wrong', span, replacement: instead, faulty: true });
  });
}
