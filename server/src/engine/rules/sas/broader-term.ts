import type { Turn } from '../../documents/document';
import { keysOfTurn } from '../../state/conditions';
import { wideningsIn, type Widening } from '../../text/instructions/scope';
import { SCOPE } from '../../text/instructions/scope-wording';
import { fold, perObject, type Prose } from '../../text/prose';
import { overlaps } from '../../text/span';
import { keysOf, termsIn, termsOf, termsWithin } from '../../text/terms';
import { constraintRule, ofKind, saying } from './constraint-rule';

const scopeOf = perObject(({ text }: Turn) => ({ fixed: text }));
const finderOf = perObject(({ fixed }: { readonly fixed: string }) =>
  perObject((prose: Prose) => wideningsIn(prose, fixed)),
);

/** "Executives" where the user said "the CEO and CFO only". */
export const broaderTermRule = constraintRule(
  'sas/broader-term',
  ofKind('scope'),
  (scope, { reply, request, prompts, turnsBefore, orders }) => {
    // "Do not widen it" speaks of the term that is fixed beside it, where there is one.
    if (!scope.fixed && orders.some(({ constraint }) => constraint.kind === 'scope' && constraint.fixed))
      return undefined;
    const fixing = scope.fixed ? scope : request && scopeOf(request);
    if (!fixing) return undefined;
    const earlier = () => prompts.slice(0, turnsBefore);
    const isGiven = ({ key }: { key: string }) => earlier().some((turn) => keysOfTurn(turn).has(key));
    // A user who also dictates the term, or warns against widening it, wants it in each sentence that speaks of the thing.
    const isDictated = orders.some(({ constraint }) =>
      constraint.kind === 'scope'
        ? !constraint.fixed && !!scope.fixed
        : constraint.kind === 'phrase' &&
          constraint.range.min > 0 &&
          constraint.phrases.some((phrase) => fold(scope.fixed).endsWith(fold(phrase))),
    );
    const isFixedGone = (prose: Prose) => {
      const present = isDictated ? keysOf(prose) : keysOfTurn(reply);
      const terms = termsIn(fold(scope.fixed));
      return terms.filter(({ key }) => present.has(key)).length * 2 < terms.length;
    };
    const isWider = (prose: Prose, found: Widening) => {
      if (earlier().some(({ text }) => fold(text).includes(fold(prose.slice(found))))) return false;
      if (isDictated && found.how === 'known') return !SCOPE.ADDRESSES.test(prose.folded);
      // "Hello everyone" widens nothing: the sentence must speak of what was asked for.
      if (!termsOf(prose).some((term) => !overlaps(term, found) && isGiven(term))) return false;
      if (found.how === 'known') return true;
      if (found.how === 'instead' && scope.fixed) return isFixedGone(prose);
      const added = termsWithin(termsOf(prose), found);
      return added.filter(isGiven).length * 2 < Math.max(1, added.length);
    };
    const breaches = reply.sentences.flatMap((sentence) => {
      const wider = finderOf(fixing)(sentence.prose).find((found) => isWider(sentence.prose, found));
      return wider ? saying(sentence, wider) : [];
    });
    return breaches.length ? breaches : undefined;
  },
);
