import { watchFile } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Answer, Meanings, Question } from '../../engine/heads/encoder/meanings';
import { QuestionMap } from '../../engine/scoring/question-map';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import type { Batch, Setup } from './answering';
import { answersFolder, isInstalledIn, MANIFEST, modelFolder } from './installed';
import { WorkerProcess, workerScript } from './worker-process';

/** Small, so that what is wanted next never waits long behind what is no longer wanted. */
export const BATCH = 8;
/** More than one file may ask for. Two generations of answers are kept, of about 35 MB each. */
const GENERATION = 20_000;
/** More threads do not make so small a model faster. */
const MOST_THREADS = 4;

const POLL = { interval: 3000, persistent: false };

const say = defineMessages('input/tier', {
  missing: {
    en: 'The "local" tier cannot run: its model is not installed. Run "plumbline model install", or use the "rules" tier, which needs no model.',
    zh: '无法运行“local”层级：其模型尚未安装。请运行“plumbline model install”，或使用无需模型的“rules”层级。',
  },
  failed: {
    en: 'The "local" tier has stopped ({cause}), so the "rules" tier ran instead. If this happens again, install the model again: that mends damaged files.',
    zh: '“local”层级已停止（{cause}），已改用“rules”层级。若再次出现，请重新安装模型，以修复损坏的文件。',
  },
});

export interface LocalModelOptions extends Partial<Omit<Setup, 'threads'>> {
  /** The worker's script. */
  readonly script?: string;
}

/** The installed encoder, in its worker, with the answers that it has given. */
export class LocalModel implements Meanings {
  private static common?: LocalModel;
  onFailure?: (reason: Message) => void;
  private failure?: Message;
  private recent = new QuestionMap<Answer>();
  private older = new QuestionMap<Answer>();
  private readonly setup: Setup;
  private readonly script: string;
  private worker?: WorkerProcess<Batch, Answer[]>;

  /** One worker serves every workspace of a process. */
  static get shared(): LocalModel {
    return (this.common ??= new LocalModel());
  }

  constructor({ script = workerScript('encoder-worker'), isBackground = false, ...folders }: LocalModelOptions = {}) {
    const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - (isBackground ? 1 : 0)));
    this.setup = { modelFolder: modelFolder(), cacheFolder: answersFolder(), ...folders, threads, isBackground };
    this.script = script;
  }

  /** Looks each time, since another window or the command line may have installed or removed it. */
  get isInstalled(): boolean {
    return isInstalledIn(this.setup.modelFolder);
  }

  /** Why it cannot run, if it cannot. */
  get obstacle(): Message | undefined {
    return this.isInstalled ? this.failure : say.missing();
  }

  ask(question: Question): Answer | undefined {
    const recent = this.recent.get(question);
    const answer = recent ?? this.older.get(question);
    if (answer && !recent) this.keep(question, answer);
    return answer;
  }

  async supply(wanted: readonly Question[], signal?: AbortSignal): Promise<void> {
    const seen = new QuestionMap<true>();
    let batch: Question[] = [];
    for (const question of wanted) {
      if (signal?.aborted) return;
      if (seen.get(question) || this.ask(question)) continue;
      seen.set(question, true);
      if (batch.push(question) < BATCH) continue;
      await this.answer(batch);
      batch = [];
    }
    if (batch.length) await this.answer(batch);
  }

  /** Ends the worker, and forgets that it failed. */
  reset(): void {
    this.failure = undefined;
    this.worker?.stop();
    this.worker = undefined;
  }

  /** Tells when another process installs, mends or removes the model. */
  watch(onChange: () => void): void {
    watchFile(join(this.setup.modelFolder, MANIFEST), POLL, (now, before) => {
      if (now.mtimeMs === before.mtimeMs) return;
      this.reset();
      onChange();
    });
  }

  private async answer(questions: readonly Question[]): Promise<void> {
    if (this.obstacle) throw new Refusal(this.obstacle);
    const worker = (this.worker ??= new WorkerProcess(this.script));
    const answers = await worker.run({ setup: this.setup, questions }).catch((error: unknown) => {
      // A worker that `reset` has ended did not fail, and its questions will be asked again.
      if (worker === this.worker) throw new Refusal(this.fail(error as Error));
      return [];
    });
    // Each gets a buffer of its own, so that the message can be freed.
    answers.forEach((answer, index) => this.keep(questions[index] as Question, answer.slice()));
  }

  private fail({ message }: Error): Message {
    if (this.failure) return this.failure;
    this.failure = say.failed({ cause: message });
    this.worker?.stop();
    this.onFailure?.(this.failure);
    return this.failure;
  }

  private keep(question: Question, answer: Answer): void {
    if (this.recent.size >= GENERATION) [this.older, this.recent] = [this.recent, new QuestionMap()];
    // A sentence is a slice of its file's text, and would keep all of that version alive.
    this.recent.set(structuredClone(question), answer);
  }
}
