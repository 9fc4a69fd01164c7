import type { Sentence } from '../../../documents/document';
import { perProse, type Prose } from '../../../text/prose';

/** A sentence may be among those of many results: it has many neighbours, and may stand in several places. */
const PLACES_REMEMBERED = 64;

/** Like `perProse`, for what is derived from several sentences: it is computed again only when one of them changes. */
export function perSentences<T>(): (sentences: readonly [Sentence, ...Sentence[]], key: number, derive: () => T) => T {
  const memoryOf = perProse((): { proses: Prose[]; key: number; result: T }[] => []);
  return (sentences, key, derive) => {
    // The newest holds the result: the first may be shared by many, as a table's header is.
    let newest = sentences[0].prose;
    for (const { prose } of sentences) if (prose.serial > newest.serial) newest = prose;
    const memory = memoryOf(newest);
    for (const known of memory) if (known.key === key && haveWording(sentences, known.proses)) return known.result;
    const result = derive();
    memory.unshift({ proses: sentences.map(({ prose }) => prose), key, result });
    memory.length = Math.min(memory.length, PLACES_REMEMBERED);
    return result;
  };
}

function haveWording(sentences: readonly Sentence[], proses: readonly Prose[]): boolean {
  if (sentences.length !== proses.length) return false;
  for (let at = 0; at < proses.length; at++) if (proses[at] !== sentences[at]?.prose) return false;
  return true;
}
