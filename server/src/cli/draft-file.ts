import { resolve } from 'node:path';
import { draftNameOf } from '../../../shared/src/draft-name';
import type { DraftAnswer } from '../../../shared/src/monitor-protocol';
import { reportOf } from '../engine/scoring/report';
import { monitorReportOf, roundedAll } from '../engine/scoring/steps/report';
import { defineMessages } from '../engine/text/message';
import { draftSubject } from '../host/draft-subject';
import { recordDraft } from '../host/learning/drafts';
import { refuseAs } from '../host/refusal';
import { Workspace } from '../host/workspace';
import { Drafter, type Draft } from '../workflows/monitor/drafter';
import { linesOf, type Intervention, type Pause } from '../workflows/monitor/interventions';
import { deliveredText, notesOf } from '../workflows/monitor/outcome';
import type { DraftOptions } from './commands/draft';
import { EXIT } from './exit-code';
import { Models } from './models';
import { fileSummary } from './output/summary';
import { ask, asLine, asLines, asText, canAsk, display, inWords, note, print } from './terminal';

const say = defineMessages('cli/draft', {
  choose: {
    en: 'Type the number of a correction or your own words for the step; k keeps it, and Enter stops: ',
    zh: '请输入更正的编号，或你自己对这一步的表述；输入 k 保留原样，直接回车则停止：',
  },
  whole: { en: 'The draft as it now stands:', zh: '当前的完整文稿：' },
});

/** Gives the exit code. */
export async function draftFile(file: string, options: DraftOptions): Promise<number> {
  const { source, fallback, format } = options;
  const path = resolve(file);
  const name = display.pathOf(path);
  const workspace = new Workspace({ sources: source, settings: { fallback } });
  const subject = await draftSubject(workspace, path, draftNameOf(path)).catch(refuseAs(name));
  const models = await Models.load(options);
  const run = models.start();
  // What a pipe has been given cannot be taken back, so only a terminal gets the steps as they pass.
  const live = format !== 'json' && process.stdout.isTTY ? new LiveText() : undefined;
  const drafter = new Drafter(subject, run, {
    onText: (text) => live?.show(text),
    onIntervention(intervention) {
      live?.endLine();
      linesOf(intervention).forEach((line, at) => console.error(`${at ? '  ' : ''}${asLine(line)}`));
    },
    choose: canAsk() ? (pause) => (live?.endLine(), answerTo(pause)) : undefined,
  });
  await models.announce(run, name, drafter.estimate);
  const draft = await models.during(() => drafter.write().finally(() => live?.endLine()));

  const text = deliveredText(draft, display.locale);
  if (format === 'json') await print(`${JSON.stringify(jsonOf(draft, subject.head, text))}\n`);
  else if (live) live.finish(text);
  else if (text) await print(`${asLines(text)}\n`);
  [...notesOf(draft), run.usageInWords].forEach(note);
  if (draft.text) console.error(fileSummary({ ...reportOf(draft.result, display), path: name }));
  await recordDraft(workspace, draft);

  if (draft.ending === 'interrupted') return EXIT.incomplete;
  const hasError = draft.result.findings.some(({ severity }) => severity === 'error');
  return draft.ending === 'complete' && !hasError ? EXIT.passed : EXIT.failed;
}

async function answerTo({ title, words, faults, corrections }: Pause): Promise<DraftAnswer> {
  note(title);
  const lines = [`“${words}”`, ...faults.map(inWords), ...corrections.map((text, at) => `${at + 1}) ${text}`)];
  for (const line of lines) console.error(`  ${asText(line)}`);
  for (;;) {
    const typed = (await ask(say.choose()))?.trim();
    if (!typed) return 'stop';
    if (typed.toLowerCase() === 'k') return 'keep';
    // A single character that names no correction is a slip, not a step.
    const chosen = typed.length === 1 ? corrections[Number(typed) - 1] : typed;
    if (chosen) return { words: chosen };
  }
}

/** Offsets in `file` count in `frontMatter` followed by the steps that passed. */
const jsonOf = (draft: Draft, frontMatter: string, text: string) => ({
  version: 1,
  ending: draft.ending,
  error: draft.failure && inWords(draft.failure.reason),
  frontMatter,
  text,
  interventions: draft.interventions.map(interventionReport),
  file: { ...reportOf(draft.result, display), monitor: monitorReportOf(draft.result) },
});

const interventionReport = ({ message, faults, confidences, ...rest }: Intervention) => ({
  ...rest,
  message: inWords(message),
  faults: faults.map(inWords),
  confidences: roundedAll(confidences),
});

/** The draft in a terminal, as it grows. */
class LiveText {
  private shown = '';
  private isMidLine = false;
  private wasTakenBack = false;

  show(text: string): void {
    if (text.startsWith(this.shown)) {
      const added = text.slice(this.shown.length);
      process.stdout.write(asLines(this.isMidLine ? added : added.trimStart()));
      this.isMidLine ||= added !== '';
    } else this.wasTakenBack = true;
    this.shown = text;
  }

  endLine(): void {
    if (this.isMidLine) process.stdout.write('\n');
    this.isMidLine = false;
  }

  finish(text: string): void {
    if (!text || (text === this.shown && !this.wasTakenBack)) return;
    note(say.whole());
    process.stdout.write(`${asLines(text)}\n`);
  }
}
