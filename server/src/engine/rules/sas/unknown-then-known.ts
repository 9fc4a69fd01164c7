import { referTo, type Sentence } from '../../documents/document';
import { keysOfTurn } from '../../state/conditions';
import { framesOf } from '../../text/frames';
import { DIALOGUE, disclaimedKeysOf } from '../../text/instructions/dialogue';
import { defineMessages } from '../../text/message';
import { momentsOf } from '../../text/moments';
import { quantitiesOf } from '../../text/quantities';
import { stanceOf } from '../../text/stance';
import { keysOf, termsOf, termsWithin } from '../../text/terms';
import type { DocumentRule } from '../rule';
import { turnByTurn } from './turn-by-turn';

const say = defineMessages('sas/unknown-then-known', {
  known: {
    en: 'This is stated as known, but an earlier reply said "{earlier}", and nothing since has supplied it.',
    zh: '此处当作已知来陈述，而先前的回复说“{earlier}”，其后也无人提供这一信息。',
  },
});

const MAX_OPEN = 20;
/** A user's turn this long may well hold what was missing. */
const SUPPLYING_LENGTH = 300;

export const unknownThenKnownRule: DocumentRule = {
  id: 'sas/unknown-then-known',
  check: turnByTurn(() => {
    let open: Sentence[] = [];
    const given = new Set<string>();
    return function* (turn) {
      if (turn.role === 'tool' || (turn.role !== 'assistant' && turn.text.length > SUPPLYING_LENGTH)) open = [];
      for (const sentence of turn.role === 'assistant' && open.length ? turn.sentences : []) {
        const earlier = open.find((disclaimer) => isAbout(sentence, disclaimer));
        if (!earlier || !claimsToKnow(sentence, given)) continue;
        const message = say.known({ earlier: earlier.prose.text });
        yield {
          measure: 'temporal',
          verdict: 'contradicted',
          severity: 'warning',
          span: sentence.span,
          message,
          evidence: [referTo(earlier)],
        };
      }
      if (turn.role === 'assistant')
        open = [...open, ...turn.sentences.filter(({ prose }) => disclaimedKeysOf(prose).length)].slice(-MAX_OPEN);
      for (const key of keysOfTurn(turn)) given.add(key);
    };
  }),
};

function isAbout({ prose }: Sentence, disclaimer: Sentence): boolean {
  const keys = disclaimedKeysOf(disclaimer.prose);
  const shared = keys.filter((key) => keysOf(prose).has(key)).length;
  return shared >= 2 || shared * 3 >= keys.length;
}

/** It says that it has seen the thing, or gives a figure or date for it that nobody supplied. */
function claimsToKnow({ prose }: Sentence, given: ReadonlySet<string>): boolean {
  if (
    disclaimedKeysOf(prose).length ||
    framesOf(prose).some(({ negation, modality }) => negation ?? modality?.value === 'possible')
  )
    return false;
  if (DIALOGUE.HAS_SOURCE.test(prose.folded)) return false;
  if (DIALOGUE.HAS_SEEN.test(prose.folded)) return true;
  const values = [...quantitiesOf(prose), ...momentsOf(prose)];
  return (
    stanceOf(prose) === 'assertion' &&
    values.some((value) => termsWithin(termsOf(prose), value).some(({ key }) => !given.has(key)))
  );
}
