import { lookedUpIn } from '../../../evidence/web/looked-up';
import { doiOf } from '../../../text/web/addresses';
import { deadLink } from '../../../text/web/wording';
import type { DocumentRule } from '../../rule';

/** A cited URL that was gone when it was fetched. */
export const deadUrl: DocumentRule = {
  id: 'fcs/dead-url',
  *check({ document, evidence }) {
    for (const { start, end, isExact, record } of lookedUpIn(document, evidence.cited)) {
      const dead = doiOf(record.address) ? undefined : deadLink(record);
      if (!dead) continue;
      // Where its end is a guess, the page that is gone may not be the one that was meant.
      const severity = !isExact ? 'info' : dead.isProved ? 'error' : 'warning';
      yield { measure: 'reference', verdict: 'unsupported', severity, span: { start, end }, message: dead.message };
    }
  },
};
