import { momentsOf } from '../../text/moments';
import type { Prose } from '../../text/prose';
import { holds } from '../../text/records/columns';
import { hasDigit } from '../../text/wordings';
import { CellFact } from '../figures/cell-fact';
import type { Fact } from '../figures/facts';
import { logsIn } from './log';
import { seriesIn } from './series';

/**
 * Whether a cell is one that the words cannot have singled out, so that it proves nothing against them: one of a day's
 * several readings when they give no hour, a point on a log's clock, or a record's id.
 */
export function isOneAmongRecords(fact: Fact, prose: Prose): boolean {
  if (!(fact instanceof CellFact)) return false;
  const { source, table } = fact.grid;
  if (holds(table.columns[fact.column.index] ?? '', 'code')) return true;
  if (logsIn(source).some((log) => log.table === table && log.columns.clocks.includes(fact.column.index))) return true;
  const time = fact.row.when?.time;
  return (
    seriesIn(source).some((series) => series.table === table && series.hasSeveralRowsADay) &&
    !momentsOf(prose).some((moment) => moment.time === time && hasDigit(prose.slice(moment)))
  );
}
