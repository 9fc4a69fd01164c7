import type { ReportView } from '../../../../shared/src/protocol';
import type { Sentence } from '../../engine/documents/document';
import type { JudgedClaim } from '../../engine/rules/rule';
import { leadsToText } from '../../engine/text/addresses';
import { articlesCitedIn, marksOf } from '../../engine/text/citations';
import { quantitiesOf } from '../../engine/text/quantities';
import { quotationsOf } from '../../engine/text/quotations';
import { overlaps, type Span } from '../../engine/text/span';
import type { Context } from '../context';
import { partOf } from './excerpts';

/** What a careful reader would look up in a text that has no source. */
export function toVerifyIn(context: Context, claims: readonly JudgedClaim[]): ReportView['toVerify'] {
  const collect = (spansOf: (sentence: Sentence) => readonly Span[]) =>
    claims.flatMap(({ sentence }) => spansOf(sentence).map((span) => partOf(context, sentence, span)));
  return {
    figures: collect(({ prose }) => quantitiesOf(prose).filter(({ role }) => role === 'amount')),
    quotations: collect(({ prose }) => quotationsOf(prose).filter(({ isAttributed }) => isAttributed)),
    references: collect(({ prose, links }) => {
      const marks = marksOf(prose);
      const cited = links.filter((link) => leadsToText(link.target) && !marks.some((mark) => overlaps(mark, link)));
      return [...marks, ...articlesCitedIn(prose), ...cited];
    }),
  };
}
