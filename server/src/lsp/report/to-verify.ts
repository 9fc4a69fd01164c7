import type { ReportView } from '../../../../shared/src/protocol';
import { referTo, type Sentence } from '../../engine/documents/document';
import type { JudgedClaim } from '../../engine/rules/rule';
import { leadsToText } from '../../engine/text/addresses';
import { articlesCitedIn, marksOf, worksCitedIn } from '../../engine/text/citations';
import { momentsOf } from '../../engine/text/moments';
import { quantitiesOf } from '../../engine/text/quantities';
import { quotationsOf } from '../../engine/text/quotations';
import { overlaps, type Span } from '../../engine/text/span';
import type { Context } from '../context';
import { excerptOf, statementOf } from './excerpts';

/** What a careful reader would look up in a text that has no source. */
export function toVerifyIn(context: Context, claims: readonly JudgedClaim[]): ReportView['toVerify'] {
  const collect = (spansOf: (sentence: Sentence) => readonly Span[]) =>
    claims.flatMap(({ sentence }) => {
      const spans = spansOf(sentence).toSorted((a, b) => a.start - b.start);
      const parts = spans.map((span) => excerptOf(context, referTo(sentence, span)));
      return parts.length ? [{ parts, statement: statementOf(context, sentence).text }] : [];
    });
  return {
    figures: collect(({ prose }) => [
      ...quantitiesOf(prose).filter(({ role }) => role === 'amount'),
      ...momentsOf(prose).filter((moment) => !worksCitedIn(prose).some((work) => overlaps(work, moment))),
    ]),
    quotations: collect(({ prose }) => quotationsOf(prose).filter(({ isAttributed }) => isAttributed)),
    references: collect(({ prose, links }) => {
      const marks = marksOf(prose);
      const cited = links.filter((link) => leadsToText(link.target) && !marks.some((mark) => overlaps(mark, link)));
      return [...marks, ...articlesCitedIn(prose), ...worksCitedIn(prose), ...cited];
    }),
  };
}
