import type { Turn } from '../documents/document';
import { intentOf, type Intent } from '../text/instructions/dialogue';
import { perObject } from '../text/prose';
import type { Reference } from '../text/reference';
import { instructionOf } from './orders';

/** What a user's turn asks for. */
export interface Task {
  readonly intent: Intent;
  /** The sentence that asks, which names the topic. */
  readonly origin: Reference;
}

export const taskOf = perObject((request: Turn): Task | undefined => {
  const { sentences } = instructionOf(request);
  const asking = sentences.find(({ prose }) => intentOf(prose) !== 'converse') ?? sentences[0];
  if (!asking) return undefined;
  const { prose, locate } = asking;
  return {
    intent: intentOf(prose),
    origin: { file: request.file, span: request.locate(locate(prose.whole)), quote: prose.text },
  };
});
