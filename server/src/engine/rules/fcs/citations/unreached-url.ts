import { lookedUpIn } from '../../../evidence/web/looked-up';
import { unreached } from '../../../text/web/wording';
import type { DocumentRule } from '../../rule';

/** A cited URL or DOI that no fetch has given an answer for. It may well be alive. */
export const unreachedUrl: DocumentRule = {
  id: 'fcs/unreached-url',
  *check({ document, evidence }) {
    for (const { start, end, record } of lookedUpIn(document, evidence.cited)) {
      const { failure, gone, page, work } = record;
      if (!failure || gone || page || work) continue;
      const message = unreached(record, failure);
      yield { measure: 'form', verdict: 'unchecked', severity: 'info', span: { start, end }, message };
    }
  },
};
