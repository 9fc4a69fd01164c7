import { perObject } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import { holds, isSheet } from '../../text/records/columns';
import { isSideOfResult } from '../../text/records/events';
import { overlaps } from '../../text/span';
import { termsOf } from '../../text/terms';
import { isCurrency } from '../../text/units';
import type { Claim } from '../claims';
import { RowPassage } from '../passages';
import { isOneAmongRecords } from '../records/reserved';
import type { Source } from '../source';
import { CellFact } from './cell-fact';
import type { Fact } from './facts';
import type { Suspicion } from './suspicions';

const HITS = 8;

/** Whether a suspicion rests on cells that the figure is not about. */
export function isMisreading(suspicion: Suspicion, claim: Claim, figure: Quantity): boolean {
  const facts = 'fact' in suspicion ? [suspicion.fact] : suspicion.derivation.operands.flatMap((each) => each.facts);
  if (!facts.some((fact) => fact instanceof CellFact)) return false;
  const isOverRows =
    'derivation' in suspicion && ['mean', 'sum'].includes(suspicion.derivation.operation) && !figure.rangeEnd;
  if (!isOverRows && facts.some((fact) => isOneAmongRecords(fact, claim.prose))) return true;
  if (!figure.rangeEnd && isSideOfResult(claim.prose, figure)) return !facts.every(isListedScore);
  return isInTextOfCell(claim, figure, facts);
}

/** The rows of a sheet of properties do not combine, so a measurement that it lacks follows from nothing in it. */
export function isMissingFromSheet({ evidence }: Claim, { unit, hedge, numeral, rangeEnd }: Quantity): boolean {
  const isMeasurement = unit && !['time', 'percent', 'multiple'].includes(unit.dimension) && !isCurrency(unit);
  return (
    isMeasurement === true &&
    !hedge &&
    !rangeEnd &&
    evidence.sources.every((source) => hasSheet(source) && !source.text.includes(String(numeral.value)))
  );
}

const hasSheet = perObject(({ tables }: Source) => tables.some(({ columns }) => isSheet(columns)));

/** A record of one contest also has scores along the way, which no column tells apart. */
function isListedScore(fact: Fact): boolean {
  if (!(fact instanceof CellFact)) return false;
  const { columns, rows } = fact.grid.table;
  return rows.length > 2 && holds(columns[fact.column.index] ?? '', 'score');
}

/** "3.15 MP" or "Android 13", in a cell of another column or kind than the one that the figure was held against. */
function isInTextOfCell({ prose, evidence }: Claim, { numeral, unit }: Quantity, facts: readonly Fact[]): boolean {
  // In a column of like amounts, finding the figure in another row is the very fault.
  const isInColumn = (fact: Fact) =>
    unit &&
    fact.amount?.unit?.dimension === unit.dimension &&
    !(fact instanceof CellFact && isSheet(fact.grid.table.columns) && fact.grid.source.tables.length > 1);
  if (facts.some(isInColumn)) return false;
  const terms = termsOf(prose);
  const at = terms.findIndex((term) => overlaps(term, numeral));
  const pairs = [terms.slice(Math.max(0, at - 1), at + 1), terms.slice(at, at + 2)].flatMap(([first, second]) =>
    first && second && second.start <= first.end + 1 ? { first, second } : [],
  );
  return pairs.some(({ first, second }) =>
    evidence.search([first.key, second.key], HITS).some(({ passage }) => {
      if (!(passage instanceof RowPassage)) return false;
      const own = termsOf(passage.prose);
      return own.some(({ key, end }, index) => {
        const next = own[index + 1];
        return key === first.key && next?.key === second.key && next.start <= end + 1;
      });
    }),
  );
}
