// `npm run replay -- SET.jsonl…` feeds labelled answers to the monitor as if a model were writing them.
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { judgedText } from '../../shared/src/corpus';
import { sum } from '../../server/src/engine/text/collections';
import { overlaps, shift } from '../../server/src/engine/text/span';
import { readCorpus, shuffled } from '../../server/src/host/corpus/reader';
import { draftSubject } from '../../server/src/host/draft-subject';
import { Workspace } from '../../server/src/host/workspace';
import { layoutOf } from '../../server/src/workflows/assess/layout';
import { Judge } from '../../server/src/workflows/monitor/judge';
import { StepSplitter } from '../../server/src/workflows/monitor/splitter';
import { folderWith } from '../support/folder';
import { tokensIn } from '../support/model-server';

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { limit: { type: 'string' }, tier: { type: 'string', default: 'rules' } },
});
const workspace = new Workspace({ settings: { tier: values.tier } });
const share = (part, whole) => (whole.length ? ((100 * part.length) / whole.length).toFixed(1) : '–');

console.log('| Set | Alarm | Faulty | Caught | At the step | Sound | False alarms | Of their steps | Lead |');
console.log('| --- | --- | --- | --- | --- | --- | --- | --- | --- |');
for (const file of files) {
  const replays = [];
  for (const row of shuffled(await readCorpus(file)).slice(0, values.limit && Number(values.limit)))
    replays.push(await replay(row));
  for (const alarm of ['marked', 'paused'])
    console.log(`| ${[basename(file), alarm, ...figuresOf(replays, alarm)].join(' | ')} |`);
}

/** For each step, whether it is labelled as wrong, and what the monitor made of it when it closed. */
async function replay(row) {
  const sources = 'text' in row ? Object.entries(layoutOf(row).files).filter(([name]) => name !== 'draft.md') : [];
  const request = row.messages?.at(-2).content ?? row.prompt ?? 'Go ahead.';
  const prompt = `---\nsources: ${JSON.stringify(sources.map(([name]) => name))}\n---\n${request}`;
  const root = folderWith({ ...Object.fromEntries(sources), 'ask.md': prompt });
  const path = join(root, 'ask.draft.md');
  const judge = new Judge(await draftSubject(workspace, join(root, 'ask.md'), path));

  const text = judgedText(row);
  const splitter = new StepSplitter();
  const written = tokensIn(text).flatMap((token) => (splitter.add(token), splitter.closed('arriving')));
  const parts = [...written, ...splitter.closed('whole')].map((step) => step.text);
  const steps = [];
  let start = text.length - text.trimStart().length;
  for (const [at, part] of parts.entries()) {
    const trial = await judge.trial(parts.slice(0, at + 1), at === parts.length - 1);
    const span = shift({ start: part.length - part.trimStart().length, end: part.length }, start);
    const isAtRisk = trial.steps.some((step) => step.atRisk && trial.partAt(step.span) === at);
    const isWrong = !!row.spans?.some(([from, to]) => overlaps(span, { start: from, end: to }));
    steps.push({ isWrong, paused: !!trial.grave, marked: isAtRisk || !!trial.grave });
    if (trial.grave) judge.waive(trial.steps.flatMap(({ level, faults }) => (level === 2 ? faults : [])));
    start += part.length;
  }
  workspace.closeBuffer(path);
  return { faulty: row.faulty, steps };
}

/** Lead is how many steps were still to come at the first alarm, over the answers that are caught. */
function figuresOf(replays, alarm) {
  const hasAlarm = ({ steps }) => steps.some((step) => step[alarm]);
  const [faulty, sound] = [replays.filter((one) => one.faulty), replays.filter((one) => !one.faulty)];
  const caught = faulty.filter(hasAlarm);
  const atTheStep = faulty.filter(({ steps }) => steps.some((step) => step[alarm] && step.isWrong));
  const soundSteps = sound.flatMap(({ steps }) => steps);
  const lead = sum(caught.map(({ steps }) => steps.length - 1 - steps.findIndex((step) => step[alarm])));
  return [
    ...[faulty.length, share(caught, faulty), share(atTheStep, faulty)],
    ...[
      sound.length,
      share(sound.filter(hasAlarm), sound),
      share(
        soundSteps.filter((step) => step[alarm]),
        soundSteps,
      ),
    ],
    caught.length ? (lead / caught.length).toFixed(1) : '–',
  ];
}
