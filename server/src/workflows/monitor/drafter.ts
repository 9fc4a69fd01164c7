import type { DraftAnswer } from '../../../../shared/src/monitor-protocol';
import type { Result } from '../../engine/scoring/checker';
import { lowestOf } from '../../engine/scoring/steps/confidences';
import type { Step } from '../../engine/scoring/steps/steps';
import { slice } from '../../engine/text/span';
import { framed } from '../../engine/text/steps/arrival';
import { asFailure, RouteFailure } from '../routes/failure';
import { tokensOf, type ModelRun } from '../routes/run';
import { Trouble, type Correction } from './corrections';
import { actions, marksOf, pauseTitle, type Intervention, type Pause } from './interventions';
import { Judge, type Subject, type Trial } from './judge';
import { DraftPrompts } from './prompt';
import type { Written } from './splitter';
import { stepsFrom } from './stream';

/** Whoever follows the draft. */
export interface Watcher {
  /** The steps that have passed so far. A rollback makes them fewer. */
  onText?(text: string): void;
  onIntervention?(intervention: Intervention): void;
  /** Left out where there is nobody to ask: choices then follow the BLOCK fallback. */
  readonly choose?: (pause: Pause) => Promise<DraftAnswer>;
}

export interface Draft {
  /** The steps that passed, and their check. */
  readonly text: string;
  readonly result: Result;
  /** `stopped` by the user at a pause; `blocked` with nobody to ask; `interrupted` by `failure`. */
  readonly ending: 'complete' | 'stopped' | 'blocked' | 'interrupted';
  readonly failure?: RouteFailure;
  readonly interventions: readonly Intervention[];
  /** The corrections that the user chose or wrote. */
  readonly choices: readonly { readonly trouble: Trouble; readonly words: string }[];
}

const ROLLBACK = { below: 0.3, steps: 5, trusted: 0.7, tries: 2 };
const OFFERED = 2;

/** Has a model write a draft, checks each step as it closes, and steps in at three levels. It writes one draft. */
export class Drafter {
  private readonly judge: Judge;
  private readonly prompts: DraftPrompts;
  private readonly interventions: Intervention[] = [];
  private readonly choices: Draft['choices'][number][] = [];
  /** The words of steps before they were corrected: a model that is to go on may start over. */
  private readonly corrected = new Set<string>();
  private parts: readonly string[] = [];
  /** The spaces between the draft and its continuation, and whether it needs one. */
  private next = { gap: '', isDone: false };
  /** The rollbacks since the draft last grew to `until` parts. */
  private retry?: { tries: number; until: number; lesson: string };

  constructor(
    subject: Subject,
    private readonly run: ModelRun,
    private readonly watcher: Watcher = {},
  ) {
    this.judge = new Judge(subject);
    this.prompts = new DraftPrompts(subject.prompt, subject.empty, run.promptTokens);
  }

  /** The tokens of the first request. */
  get estimate(): number {
    return tokensOf(this.prompts.writing());
  }

  async write(): Promise<Draft> {
    let failure: RouteFailure | undefined;
    const ending = await this.toTheEnd().catch((error: unknown) => {
      failure = asFailure(error);
      return 'interrupted' as const;
    });
    const { parts, interventions, choices } = this;
    const { result } = await this.judge.trial(parts);
    return { text: parts.join(''), result, ending, failure, interventions, choices };
  }

  private async toTheEnd(): Promise<Draft['ending']> {
    for (;;) {
      const isWhole = this.next.isDone;
      const trial = isWhole ? await this.judge.trial(this.parts, true) : await this.stream();
      if (trial?.grave) {
        const ending = await this.mend(new Trouble(trial, trial.grave, this.judge));
        if (ending) return ending;
      } else if (isWhole) return 'complete';
    }
  }

  /** Takes steps until the reply ends or one is fixed, or until one fails, whose trial it gives. */
  private async stream(): Promise<Trial | undefined> {
    let isFirst = true;
    for await (const written of stepsFrom(this.run, this.prompts.writing(this.parts.join(''), this.retry?.lesson))) {
      if (isFirst && this.isRepeat(written)) continue;
      const text = isFirst ? this.next.gap + written.text.trimStart() : written.text;
      isFirst = false;
      this.next = { gap: written.gap || gapAfter(written), isDone: written.isLast };
      const trial = await this.judge.trial([...this.parts, text]);
      if (trial.grave) return trial;
      // What follows a fixed step was written from the wrong one.
      if (await this.fix(trial)) return undefined;
      this.accept(trial, written.isHesitant);
    }
    if (!this.parts.length) throw new RouteFailure('blank', this.run.route.name);
    this.next.isDone = true;
    return undefined;
  }

  private isRepeat({ text }: Written): boolean {
    const { words } = framed(text);
    return this.corrected.has(words) || this.parts.some((part) => framed(part).words === words);
  }

  /** Level 1: a doubt that has exactly one right fix. */
  private async fix(trial: Trial): Promise<boolean> {
    const step = this.newSteps(trial).find(({ faults }) => faults.length > 0);
    const trouble = step && new Trouble(trial, step, this.judge);
    const fixed = await trouble?.fixed(true);
    if (trouble && fixed) this.replace(trouble, fixed, 1, 'fixed');
    return fixed !== undefined;
  }

  /** Levels 2 and 3. It gives an ending if the draft cannot go on. */
  private async mend(trouble: Trouble): Promise<Draft['ending'] | undefined> {
    const { choose } = this.watcher;
    const isUnattended = !choose && trouble.trial.result.snapshot.settings.fallback !== 'review';
    const corrections = await trouble.corrections(isUnattended ? 1 : OFFERED, this.run, this.prompts);
    const [best] = corrections;
    const level = !best && lowestOf(trouble.step.confidences) < ROLLBACK.below ? 3 : 2;
    if (level === 3 && (this.retry?.tries ?? 0) < ROLLBACK.tries) this.rollBack(trouble);
    else if (best && isUnattended) this.replace(trouble, best, level, 'corrected');
    else return this.pause(trouble, corrections, level);
    return undefined;
  }

  private async pause(trouble: Trouble, offered: Correction[], level: 2 | 3): Promise<Draft['ending'] | undefined> {
    const { trial, step, words, faults } = trouble;
    const corrections = offered.map((correction) => correction.words);
    const title = pauseTitle(trial.steps.indexOf(step) + 1, level);
    const answer = await this.watcher.choose?.({
      title,
      words,
      corrections,
      faults: faults.map(({ message }) => message),
    });
    if (!answer || answer === 'stop') {
      this.list(trial, step, { level, action: 'stopped', message: actions.stopped({ words }), corrections });
      return answer ? 'stopped' : 'blocked';
    }
    if (answer === 'keep') {
      this.judge.waive(faults);
      this.list(trial, step, { level, action: 'kept', message: actions.kept() });
      this.keep(trial.parts);
      return undefined;
    }
    const chosen = await trouble.with(answer.words);
    // The user's own words are checked like any others.
    if (chosen.trial.grave)
      return this.pause(new Trouble(chosen.trial, chosen.trial.grave, this.judge), offered, level);
    this.choices.push({ trouble, words: chosen.words });
    this.replace(trouble, chosen, level, corrections.includes(chosen.words) ? 'corrected' : 'answered');
    return undefined;
  }

  private rollBack({ trial, step, faults }: Trouble): void {
    const { steps, threshold, parts, result } = trial;
    const failed = steps.indexOf(step);
    const isTrusted = ({ confidences }: Step) => lowestOf(confidences) >= Math.max(ROLLBACK.trusted, threshold);
    const earliest = Math.max(0, failed - ROLLBACK.steps);
    const staying = earliest + steps.slice(earliest, failed).findLastIndex(isTrusted) + 1;
    const part = trial.partAt((steps[staying] ?? step).span);
    const message = staying ? actions.rolledBack({ step: staying }) : actions.restarted();
    this.list(trial, step, { level: 3, action: staying ? 'rolledBack' : 'restarted', message });

    const dropped = parts[part] ?? '';
    this.next = { gap: dropped.slice(0, dropped.length - dropped.trimStart().length), isDone: false };
    this.corrected.clear();
    this.retry = {
      tries: (this.retry?.tries ?? 0) + 1,
      until: trial.isWhole ? Infinity : Math.max(parts.length, this.retry?.until ?? 0),
      lesson: this.prompts.lessonOf(result, faults),
    };
    this.keep(parts.slice(0, part));
  }

  private replace(
    { trial, step, words }: Trouble,
    correction: Correction,
    level: Intervention['level'],
    action: 'fixed' | 'corrected' | 'answered',
  ): void {
    this.list(trial, step, { level, action, message: actions[action](correction) });
    this.corrected.add(words);
    this.accept(correction.trial);
  }

  private accept(trial: Trial, isHesitant = false): void {
    const steps = this.newSteps(trial);
    this.keep(trial.parts);
    for (const step of steps) {
      const before = trial.steps[trial.steps.indexOf(step) - 1];
      for (const mark of marksOf(step, before, isHesitant)) this.list(trial, step, { level: 1, ...mark });
    }
  }

  private keep(parts: readonly string[]): void {
    this.parts = parts;
    if (this.retry && parts.length >= this.retry.until) this.retry = undefined;
    this.watcher.onText?.(parts.join(''));
  }

  private newSteps(trial: Trial): Step[] {
    const start = trial.startOf(trial.parts.length - 1);
    return trial.steps.filter(({ span }) => span.start >= start);
  }

  private list(
    { steps, result }: Trial,
    step: Step,
    done: Pick<Intervention, 'level' | 'action' | 'message' | 'corrections'>,
  ): void {
    const intervention = {
      ...done,
      step: steps.indexOf(step) + 1,
      words: slice(result.snapshot.document.text, step.span),
      confidences: step.confidences,
      faults: done.action === 'forecast' ? [] : step.faults.map(({ message }) => message),
    };
    this.interventions.push(intervention);
    this.watcher.onIntervention?.(intervention);
  }
}

/** A marked block closes before the line end after it has come. */
const gapAfter = ({ text }: Written) => (framed(text).end ? '\n' : '');
