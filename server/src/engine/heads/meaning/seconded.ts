import type { Context, DocumentRule, Observation } from '../../rules/rule';
import { lastAtOrBefore, type Span } from '../../text/span';
import type { Meanings } from '../encoder/meanings';

export type SecondOpinion = (context: Context, meanings: Meanings) => Iterable<Observation>;

/** At the `local` tier the encoder reads what a rule let pass. It adds to the rule's findings, and never clears one. */
export function seconded(rule: DocumentRule, opinion: SecondOpinion): DocumentRule {
  return {
    id: rule.id,
    check(context) {
      const { meanings, sentences } = context;
      if (!meanings) return rule.check(context);
      const sentenceAt = ({ start }: Span) => lastAtOrBefore(sentences, start, ({ span }) => span.start);
      const faultyAmong = (all: Observation[]) =>
        new Set(all.flatMap(({ severity, span }) => (severity && severity !== 'info' ? sentenceAt(span) : [])));
      const own = [...rule.check(context)];
      const ruledOut = faultyAmong(own);
      const added = [...opinion(context, meanings)].filter(({ span }) => !ruledOut.has(sentenceAt(span)));
      const doubted = faultyAmong(added);
      const stands = ({ verdict, span }: Observation) => verdict !== 'supported' || !doubted.has(sentenceAt(span));
      return [...own.filter(stands), ...added];
    },
  };
}
