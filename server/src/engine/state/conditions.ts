import type { Turn } from '../documents/document';
import type { Condition } from '../text/instructions/constraint';
import { mainLanguage, tongueOf } from '../text/instructions/languages';
import { CONTENT } from '../text/instructions/read-content';
import { fold, perObject } from '../text/prose';
import { keysOf } from '../text/terms';

export interface Exchange {
  /** The user's turn that the reply answers. */
  readonly request?: Turn;
  readonly reply: Turn;
  readonly isFirst: boolean;
}

/** Pairs of Chinese characters also straddle words, so not all of a condition's can be expected. */
const SHARE_OF_KEYS = 0.65;
const GREETING_LENGTH = 20;

export const keysOfTurn = perObject(
  (turn: Turn): ReadonlySet<string> => new Set(turn.sentences.flatMap(({ prose }) => [...keysOf(prose)])),
);

export const languageOfTurn = perObject((turn: Turn) =>
  mainLanguage(turn.sentences.map(({ prose }) => tongueOf(prose))),
);

export const isGreeting = ({ text }: Turn): boolean =>
  text.trim().length <= GREETING_LENGTH && CONTENT.GREETS.test(fold(text).trim());

/** Whether a condition is met; `undefined` when that cannot be told. Absent words do not show that a topic is absent. */
export function isMet(condition: Condition, { request, reply, isFirst }: Exchange): boolean | undefined {
  if (condition.kind === 'firstReply') return isFirst;
  if (condition.kind === 'about') {
    const turn = condition.subject === 'reply' ? reply : request;
    const found = condition.keys.filter((key) => turn && keysOfTurn(turn).has(key));
    return found.length >= condition.keys.length * SHARE_OF_KEYS || undefined;
  }
  if (!request) return undefined;
  if (condition.kind === 'quotes') return condition.phrases.some((phrase) => fold(request.text).includes(fold(phrase)));
  if (condition.kind === 'greeting') return isGreeting(request);
  if (condition.kind !== 'language') return undefined;
  const language = languageOfTurn(request);
  return language && language === condition.language;
}
