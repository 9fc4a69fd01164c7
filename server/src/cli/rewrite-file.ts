import { resolve } from 'node:path';
import { isInputError } from '../engine/documents/problem';
import type { Result } from '../engine/scoring/checker';
import { isFault } from '../engine/scoring/findings';
import { reportOf } from '../engine/scoring/report';
import { defineMessages } from '../engine/text/message';
import { isWritable, replaceText } from '../host/fix-file';
import { recordEdits } from '../host/learning/recorder';
import { planRewrite } from '../host/plan-rewrite';
import { Refusal } from '../engine/text/refusal';
import { Workspace } from '../host/workspace';
import type { DiffPiece } from '../workflows/rewrite/edits';
import { correctedText, hunksOf, notesOf, say as outcome } from '../workflows/rewrite/outcome';
import type { Rewrite } from '../workflows/rewrite/rewrite';
import type { RewriteOptions } from './commands/rewrite';
import { EXIT } from './exit-code';
import { Models } from './models';
import { checkNamed } from './named-file';
import { fileSummary } from './output/summary';
import { asLine, asLines, asText, display, inWords, note, paint, print } from './terminal';

const say = defineMessages('cli/rewrite', {
  readOnly: {
    en: '{name} is never changed. Without --write, the corrected text is printed for you to copy.',
    zh: '{name} 不会被修改。去掉 --write 即可输出更正后的文本供复制。',
  },
  before: { en: 'Before: ', zh: '改写前：' },
  after: { en: 'After:  ', zh: '改写后：' },
  corrected: { en: 'The corrected text:', zh: '更正后的文本：' },
  written: { en: 'Wrote {name}.', zh: '已写入 {name}。' },
  notWritten: {
    en: '{name} is unchanged; --write applies the rewrite.',
    zh: '{name} 未被修改；使用 --write 可应用改写。',
  },
});

/** Gives the exit code. */
export async function rewriteFile(file: string, options: RewriteOptions): Promise<number> {
  const name = display.pathOf(resolve(file));
  const workspace = new Workspace({ sources: options.source });
  const result = await checkNamed(workspace, file);
  const { document } = result.snapshot;
  if (options.write && !isWritable(document)) throw new Refusal(say.readOnly({ name }));
  // A rewrite that is checked without one of its sources could lose what that source supports.
  const unusable = result.findings.find(isInputError);
  if (unusable) throw new Refusal(unusable.message);

  const models = result.findings.some(isFault) ? await Models.load(options) : undefined;
  const run = models?.start();
  const plan = run && (await planRewrite(workspace, result, { unit: 'all' }, run));
  if (!models || !run || !plan) {
    await print(`${inWords(outcome.nothing())}\n${summaryOf(result)}\n`);
    return exitCodeOf(result);
  }
  await models.announce(run, name, plan.estimate);
  const rewrite = await models.during((onProgress) => plan.send(onProgress));
  await print(describe(rewrite, name));
  note(run.usageInWords);
  const isCancelled = rewrite.failures.some(({ kind }) => kind === 'cancelled');
  if (rewrite.edits.length && isWritable(document)) {
    const writes = options.write && !isCancelled;
    if (writes) await replaceText(document, rewrite.after.snapshot.document.text);
    const unrecorded = writes && (await recordEdits(workspace, rewrite.before, 'rewrite', rewrite.edits));
    if (unrecorded) note(unrecorded);
    note(say[writes ? 'written' : 'notWritten']({ name }));
  }
  return rewrite.failures.length ? EXIT.incomplete : exitCodeOf(rewrite.after);
}

const exitCodeOf = ({ findings }: Result) => (findings.some(isFault) ? EXIT.failed : EXIT.passed);

const summaryOf = (result: Result) => fileSummary(reportOf(result, display));

function describe(rewrite: Rewrite, name: string): string {
  const { before, after, edits } = rewrite;
  const hunks = hunksOf(rewrite).map(
    ({ line, pieces }) => `${paint('bold', `${asText(name)}:${line}`)}\n${pieces.map(marked).join('')}\n`,
  );
  const copy =
    edits.length && !isWritable(before.snapshot.document)
      ? [inWords(say.corrected()), `${asLines(correctedText(rewrite))}\n`]
      : [];
  const notes = notesOf(rewrite).map(asLine);
  const scores = edits.length
    ? [inWords(say.before()) + summaryOf(before), inWords(say.after()) + summaryOf(after)]
    : [];
  return `${[...hunks, ...copy, ...notes, ...scores].join('\n')}\n`;
}

/** As `git diff --word-diff` marks them. */
function marked({ text, change }: DiffPiece): string {
  if (!change) return asLines(text);
  return change === 'added' ? paint('green', `{+${asLines(text)}+}`) : paint('red', `[-${asLines(text)}-]`);
}
