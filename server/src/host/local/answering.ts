import { constants, setPriority } from 'node:os';
import { basename } from 'node:path';
import type { Answer, Question } from '../../engine/heads/encoder/meanings';
import { AnswerCache } from './answer-cache';

export interface Setup {
  readonly modelFolder: string;
  readonly cacheFolder: string;
  readonly threads: number;
  /** Whether someone is typing meanwhile, and must come first. */
  readonly isBackground: boolean;
}

export interface Batch {
  readonly setup: Setup;
  readonly questions: readonly Question[];
}

interface Answerer {
  answer(question: Question): Promise<Answer>;
}

/** The encoder worker's job. The model is opened only for a question that the cache cannot answer. */
export function answering(
  version: string,
  open: (setup: Setup) => Promise<Answerer>,
): (batch: Batch) => Promise<Answer[]> {
  let encoder: Answerer | undefined;
  return async ({ setup, questions }) => {
    const cache = new AnswerCache(setup.cacheFolder, `${basename(setup.modelFolder)} ${version}`);
    const answers: Answer[] = [];
    for (const question of questions) {
      let answer = cache.get(question);
      if (!answer) {
        if (!encoder && setup.isBackground) giveWay();
        encoder ??= await open(setup);
        // A copy, since a view would drag the whole of a layer's output to the parent.
        answer = (await encoder.answer(question)).slice();
        cache.set(question, answer);
      }
      answers.push(answer);
    }
    return answers;
  };
}

function giveWay(): void {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It runs at a lower priority already.
  }
}
