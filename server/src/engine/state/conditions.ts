import type { Turn } from '../documents/document';
import { framesOf } from '../text/frames';
import { isWithin, type Condition } from '../text/instructions/constraint';
import { OCCASION_SIGNS, type Occasion } from '../text/instructions/dialogue';
import { mainLanguage, tongueOf } from '../text/instructions/languages';
import { sizeOfText } from '../text/instructions/marks';
import { CONTENT } from '../text/instructions/read-content';
import { HAN_CHARACTER } from '../text/language';
import { fold, perObject } from '../text/prose';
import { keysOf } from '../text/terms';

export interface Exchange {
  /** The user's turn that the reply answers. */
  readonly request?: Turn;
  readonly reply: Turn;
  readonly isFirst: boolean;
}

const SHARE_OF_KEYS = 0.65;
const SHORT_TURN = 80;
const OPENING = 3;

export const keysOfTurn = perObject(
  (turn: Turn): ReadonlySet<string> => new Set(turn.sentences.flatMap(({ prose }) => [...keysOf(prose)])),
);

export const languageOfTurn = perObject((turn: Turn) =>
  mainLanguage(turn.sentences.map(({ prose }) => tongueOf(prose))),
);

export const isOccasion = ({ text }: Turn, occasion: Occasion): boolean =>
  text.length <= SHORT_TURN && OCCASION_SIGNS[occasion].test(fold(text).trim());

export const refuses = perObject(({ sentences }: Turn): boolean =>
  sentences.slice(0, OPENING).some(({ prose }) => CONTENT.REFUSES.test(prose.folded)),
);

/** Whether a condition is met; `undefined` when that cannot be told. Absent words do not show that a topic is absent. */
export function isMet(condition: Condition, { request, reply, isFirst }: Exchange): boolean | undefined {
  if (condition.kind === 'firstReply') return isFirst;
  if (condition.kind === 'refusal') return refuses(reply) || undefined;
  if (condition.kind === 'about' && condition.subject === 'reply') return speaksOf(reply, condition.keys) || undefined;
  if (!request) return undefined;
  switch (condition.kind) {
    case 'about':
      return speaksOf(request, condition.keys) || undefined;
    case 'quotes':
      return condition.phrases.some((phrase) => fold(request.text).includes(fold(phrase)));
    case 'occasion':
      return isOccasion(request, condition.occasion) || undefined;
    case 'language':
      return languageOfTurn(request) && languageOfTurn(request) === condition.language;
    case 'length': {
      const [low, high] = sizeOfText(request.text).hanzi.map((size) => isWithin(size, condition.range));
      return low === high ? low : undefined;
    }
    case 'unknown':
      return undefined;
  }
}

/** "No chest pain" does not raise chest pain. */
const affirmedKeysOf = perObject(
  ({ sentences }: Turn): ReadonlySet<string> =>
    new Set(
      sentences.flatMap(({ prose }) =>
        framesOf(prose).flatMap(({ negation, terms }) =>
          terms.filter(({ start }) => !negation || start < negation.start).map(({ key }) => key),
        ),
      ),
    ),
);

/** Chinese words are reordered and shortened freely (歌曲创作, 创作一首歌), so their characters count one by one. */
function speaksOf(turn: Turn, keys: readonly string[]): boolean {
  const present = affirmedKeysOf(turn);
  const pieces = [...new Set(keys.flatMap((key) => (HAN_CHARACTER.test(key) ? key.split('') : key)))];
  const found = pieces.filter((piece) => (HAN_CHARACTER.test(piece) ? turn.text.includes(piece) : present.has(piece)));
  return found.length >= pieces.length * SHARE_OF_KEYS && (pieces.length === 1 || keys.some((key) => present.has(key)));
}
