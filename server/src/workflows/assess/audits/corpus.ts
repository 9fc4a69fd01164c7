import { Defect, type Audits } from '../../../../../shared/src/assessment';
import { judgedText, originOf, type Row } from '../../../../../shared/src/corpus';
import { groupBy } from '../../../engine/text/collections';
import { aurocOf } from '../../statistics/classification';
import { shareOf } from '../../statistics/intervals';
import type { Judged } from '../judgement';
import { unlabelled } from './labels';

const EXAMPLES = 5;

/** R15: what is wrong with the corpus itself, in its tasks, their surroundings, their labels and their scoring. */
export function corpusAuditOf(judged: readonly Judged[]): Audits['R15'] {
  const copies = [...groupBy(judged, ({ row }) => JSON.stringify(unlabelled(row))).values()];
  const isSplit = (same: readonly Judged[]) => same.some(({ faulty }) => faulty !== same[0]?.faulty);
  const rowsWith: Record<Defect, readonly Judged[]> = {
    emptyText: judged.filter(({ row }) => !judgedText(row).trim()),
    duplicate: copies.flatMap((same) => (isSplit(same) ? [] : same.slice(1))),
    noEvidence: judged.filter(
      ({ row }) => 'text' in row && row.dimension === 'fcs' && !row.sources.length && !row.prompt,
    ),
    // A scenario's fault may be that a source is missing.
    unreadable: judged.filter(({ row, setting }) => !setting || (!setting.isWhole && !('files' in row))),
    conflicting: copies.filter(isSplit).flat(),
    inconsistent: judged.filter(({ row }) => isInconsistent(row)),
    unanswered: judged.filter(({ outcome, setting }) => outcome === 'failed' && setting),
  };
  const unsound = new Set(Object.values(rowsWith).flat());
  const summaryOf = (rows: readonly Judged[]) => ({
    count: rows.length,
    examples: rows.slice(0, EXAMPLES).map(({ row }) => row.id),
  });
  const byLength = aurocOf(judged.map(({ row, faulty }) => ({ faulty, risk: judgedText(row).length })));
  const families = judged.flatMap(({ row }) =>
    ('files' in row ? row.faults : [row]).flatMap((one) => one.dimension ?? []),
  );
  return {
    status: 'ran',
    defects: Object.fromEntries(
      Defect.options.map((name) => [name, summaryOf(rowsWith[name])]),
    ) as Audits['R15']['defects'],
    sound: shareOf(judged, (one) => !unsound.has(one)),
    documents: new Set(judged.map(({ row }) => originOf(row))).size,
    families: new Set(families).size,
    lengthShortcut: byLength === null ? null : Math.max(byLength, 1 - byLength),
  };
}

/** Its spans or its verdict say otherwise than its label. */
function isInconsistent(row: Row): boolean {
  if ('files' in row) return false;
  const verdict = 'text' in row ? row.verdict : undefined;
  return (!row.faulty && !!row.spans?.length) || (!!verdict && (verdict === 'supported') === row.faulty);
}
