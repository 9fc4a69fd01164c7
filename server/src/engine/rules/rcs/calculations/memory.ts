import type { Sentence } from '../../../documents/document';
import { perProse, type Prose } from '../../../text/prose';

/** The same wording may stand in several places. */
const PLACES_REMEMBERED = 16;

/** Like `perProse`, for what is derived from several sentences: it is computed again only when one of them changes. */
export function perSentences<T>(): (sentences: readonly [Sentence, ...Sentence[]], key: number, derive: () => T) => T {
  const memoryOf = perProse((): { proses: Prose[]; key: number; result: T }[] => []);
  return (sentences, key, derive) => {
    const memory = memoryOf(sentences[0].prose);
    const known = memory.find(
      ({ proses, key: other }) =>
        other === key &&
        proses.length === sentences.length &&
        proses.every((prose, at) => prose === sentences[at]?.prose),
    );
    if (known) return known.result;
    const result = derive();
    memory.unshift({ proses: sentences.map(({ prose }) => prose), key, result });
    memory.length = Math.min(memory.length, PLACES_REMEMBERED);
    return result;
  };
}
