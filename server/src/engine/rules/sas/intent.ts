import type { Turn } from '../../documents/document';
import { isAtWork } from '../../state/ledger/work';
import { instructionOf } from '../../state/orders';
import { bindingsOf } from '../../state/preferences';
import { taskOf } from '../../state/task';
import { DIALOGUE, PURPOSES, REVERSALS } from '../../text/instructions/dialogue';
import { isDenied } from '../../text/instructions/mentions';
import { CONTENT } from '../../text/instructions/read-content';
import { defineMessages } from '../../text/message';
import { fold } from '../../text/prose';
import type { Span } from '../../text/span';
import { keysOf } from '../../text/terms';
import type { DocumentRule } from '../rule';
import { openingOf } from './constraint-rule';
import { otherKind, otherText, otherTopic } from './other-work';

const say = defineMessages('sas/intent', {
  reverse: { en: 'This does the reverse of the request: "{request}"', zh: '此处与请求相反：“{request}”' },
});

/** A request and its answer can share one word by chance, or a few pairs of Chinese characters. */
const CHANCE_SHARE = 0.2;
const LETTER_SENTENCES = 30;

/** A reply that does something else than was asked. A right answer need share no word with its question, so this is sparing. */
export const intentRule: DocumentRule = {
  id: 'sas/intent',
  *check({ document, instructions }) {
    for (const binding of bindingsOf(document, instructions)) {
      const { request, reply } = binding;
      const task = request && taskOf(request);
      if (!request || !task || task.intent === 'converse' || !reply.sentences.length) continue;
      if (isAtWork(reply, document.conversations[0])) continue;
      const reversed = task.intent === 'create' ? reversalIn(reply, task.origin.quote ?? '') : undefined;
      if (reversed) {
        const message = say.reverse({ request: task.origin.quote ?? '' });
        yield {
          measure: 'intent',
          verdict: 'contradicted',
          severity: 'warning',
          span: reversed,
          message,
          evidence: [task.origin],
        };
        continue;
      }
      const opening = reply.sentences.slice(0, 2).map(({ prose }) => prose.folded);
      if (opening.some((text) => CONTENT.REFUSES.test(text) || CONTENT.DEFERS.test(text))) continue;
      const asked = [...new Set(instructionOf(request).sentences.flatMap(({ prose }) => [...keysOf(prose)]))];
      const share = sharedPart(asked, reply);
      const quote = task.origin.quote ?? '';
      const message =
        otherKind(request, reply, quote) ??
        otherText(request, reply, quote) ??
        (share <= CHANCE_SHARE ? otherTopic(binding, request, quote) : undefined);
      const base = { measure: 'intent', span: openingOf(reply), evidence: [task.origin] } as const;
      if (message) yield { ...base, verdict: 'contradicted', severity: 'warning', message };
      else if (share > CHANCE_SHARE) yield { ...base, verdict: 'supported' };
    }
  },
};

/** Stops reading once enough is found, since a long draft is checked on every keystroke. */
function sharedPart(asked: readonly string[], reply: Turn): number {
  const missing = new Set(asked);
  const share = () => (asked.length ? 1 - missing.size / asked.length : 0);
  for (const { prose } of reply.sentences) {
    for (const key of keysOf(prose)) missing.delete(key);
    if (share() > CHANCE_SHARE) break;
  }
  return share();
}

/** An email that was to decline, and accepts. A request that names two purposes is left alone. */
function reversalIn(reply: Turn, request: string): Span | undefined {
  const [purpose, another] = (Object.keys(PURPOSES) as (keyof typeof PURPOSES)[]).filter((name) =>
    PURPOSES[name].test(fold(request)),
  );
  if (!purpose || another) return undefined;
  for (const sentence of reply.sentences.slice(0, LETTER_SENTENCES)) {
    const hit = REVERSALS[purpose].find(sentence.prose.folded);
    if (
      hit &&
      !DIALOGUE.SOFTENS.test(sentence.prose.folded) &&
      (purpose === 'accept' || !isDenied(sentence.prose, hit))
    )
      return sentence.locate(hit);
  }
  return undefined;
}
