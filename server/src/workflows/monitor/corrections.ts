import { withoutDirectives } from '../../engine/documents/directives';
import type { Finding } from '../../engine/scoring/findings';
import { applyFixes } from '../../engine/scoring/fixes';
import { aspectOf, lowestOf } from '../../engine/scoring/steps/confidences';
import type { Step } from '../../engine/scoring/steps/steps';
import { sum } from '../../engine/text/collections';
import { shift } from '../../engine/text/span';
import { framed } from '../../engine/text/steps/arrival';
import { asFailure } from '../routes/failure';
import { jsonIn } from '../routes/json-reply';
import type { ModelRun } from '../routes/run';
import type { Judge, Trial } from './judge';
import { Corrections, type DraftPrompts } from './prompt';

/** Other words for a step, and the draft with them in its place. */
export interface Correction {
  readonly words: string;
  readonly trial: Trial;
}

const MOST_TRIED = 4;

/** A step with faults, together with whatever was written after it. */
export class Trouble {
  /** The parts of the draft before it. */
  readonly before: readonly string[];
  readonly faults: readonly Finding[];
  private readonly text: string;

  constructor(
    readonly trial: Trial,
    readonly step: Step,
    private readonly judge: Judge,
  ) {
    const part = trial.partAt(step.span);
    this.before = trial.parts.slice(0, part);
    this.text = trial.parts.slice(part).join('');
    this.faults = this.stepsIn(trial).flatMap(({ faults }) => faults);
  }

  get words(): string {
    return framed(this.text).words;
  }

  /** The draft with other words for the step, whether or not they pass. */
  async with(given: string): Promise<Correction> {
    const [{ lead, end }, { words }] = [framed(this.text), framed(given)];
    return { words, trial: await this.judge.trial([...this.before, lead + words + end], this.trial.isWhole) };
  }

  /** What the rules' own fixes make of it, if that passes. `isUnseen` keeps to those that are safe without a look. */
  async fixed(isUnseen: boolean): Promise<Correction | undefined> {
    const start = this.trial.startOf(this.before.length);
    const fixes = this.faults
      .flatMap(({ fix }) => (fix && (fix.safe || !isUnseen) ? { ...fix, span: shift(fix.span, -start) } : []))
      .sort((a, b) => a.span.start - b.span.start)
      .filter(({ span }, at, all) => span.start >= (all[at - 1]?.span.end ?? 0));
    const correction = fixes.length ? await this.with(applyFixes(this.text, fixes)) : undefined;
    return correction && this.passes(correction) ? correction : undefined;
  }

  /** The best corrections that pass the check: the rules' own first, and then the model's. */
  async corrections(wanted: number, run: ModelRun, prompts: DraftPrompts): Promise<Correction[]> {
    const fixed = await this.fixed(false);
    if (fixed && wanted === 1) return [fixed];
    const offered: Correction[] = [];
    for (const words of (await this.ask(run, prompts)).slice(0, MOST_TRIED)) offered.push(await this.with(words));
    const ranked = offered.filter((one) => this.passes(one)).sort((a, b) => this.meritOf(b) - this.meritOf(a));
    return [...(fixed ? [fixed] : []), ...ranked]
      .filter(({ words }, at, all) => all.findIndex((other) => other.words === words) === at)
      .slice(0, wanted);
  }

  private async ask(run: ModelRun, prompts: DraftPrompts): Promise<string[]> {
    const messages = prompts.correcting(this.before.join(''), this.words, this.trial.result, this.faults);
    try {
      return (await run.ask(messages, (reply) => jsonIn(reply, Corrections))).value.corrections.map(withoutDirectives);
    } catch (error) {
      if (asFailure(error).endsRun) throw error;
      return [];
    }
  }

  /** It has no error, and no warning that the step did not have. What caused the pause must be gone too. */
  private passes({ words, trial }: Correction): boolean {
    const isOld = (fault: Finding) =>
      this.step.level === 2 && this.faults.some(({ rule, severity }) => rule === fault.rule && severity === 'warning');
    return !!words && !trial.grave && this.stepsIn(trial).every(({ faults }) => faults.every(isOld));
  }

  /** Words that can be checked where the step failed come before words that merely escape the check. */
  private meritOf({ trial }: Correction): number {
    const steps = this.stepsIn(trial);
    const isMeasured = this.faults.every((fault) => steps.some((step) => step.confidences[aspectOf(fault)] !== null));
    return Number(isMeasured) + sum(steps.map(({ confidences }) => lowestOf(confidences))) / (steps.length || 1);
  }

  private stepsIn(trial: Trial): Step[] {
    const start = trial.startOf(this.before.length);
    return trial.steps.filter(({ span }) => span.end > start);
  }
}
