import type { Turn } from '../../documents/document';
import { keysOfTurn } from '../../state/conditions';
import { widerTermIn } from '../../text/instructions/mentions';
import { fold, perObject, type Prose } from '../../text/prose';
import { overlaps } from '../../text/span';
import { termsOf } from '../../text/terms';
import { constraintRule, ofKind } from './constraint-rule';
import { saying } from './forbidden';

const scopeOf = perObject(({ text }: Turn) => ({ fixed: text }));
const finderOf = perObject(({ fixed }: { readonly fixed: string }) =>
  perObject((prose: Prose) => widerTermIn(prose, fixed)),
);

/** "Executives" where the user said "the CEO and CFO only". */
export const broaderTermRule = constraintRule(
  'sas/broader-term',
  ofKind('scope'),
  (scope, { reply, request, prompts, turnsBefore }) => {
    const earlier = () => prompts.slice(0, turnsBefore);
    const breaches = reply.sentences.flatMap((sentence) => {
      const { prose } = sentence;
      const wider = scope.fixed ? finderOf(scope)(prose) : request && finderOf(scopeOf(request))(prose);
      if (!wider || earlier().some(({ text }) => fold(text).includes(fold(prose.slice(wider))))) return [];
      // "Hello everyone" widens nothing: the sentence must speak of what was asked for.
      const isOnTheMatter = termsOf(prose).some(
        (term) => !overlaps(term, wider) && earlier().some((turn) => keysOfTurn(turn).has(term.key)),
      );
      return isOnTheMatter ? saying(sentence, wider) : [];
    });
    return breaches.length ? breaches : undefined;
  },
);
