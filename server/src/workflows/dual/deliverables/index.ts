import type { DualRecord } from '../../../../../shared/src/dual';
import type { Deliverables } from '../ports';
import { briefOf } from './brief';
import { formalReportOf } from './report';

/** Always both, in the document's language. */
export function deliverablesOf(record: DualRecord): Deliverables {
  const format = `<!-- Plumbline dual verification, format version ${record.version} -->\n\n`;
  return { record, report: format + formalReportOf(record), brief: format + briefOf(record) };
}
