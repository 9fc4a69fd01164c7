import type { Turn } from '../documents/document';
import { fieldWordsOf, intentOf, type Field, type Intent } from '../text/instructions/dialogue';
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

/** This many different words of one field make a text about that field. */
export const TELLING_WORDS = 3;

/** For each field its words, by key and as written. */
export const fieldsOf = perObject(({ sentences }: Turn): Map<Field, Map<string, string>> => {
  const fields = new Map<Field, Map<string, string>>();
  for (const { prose } of sentences)
    for (const word of fieldWordsOf(prose))
      fields.set(word.field, (fields.get(word.field) ?? new Map<string, string>()).set(word.key, prose.slice(word)));
  return fields;
});
