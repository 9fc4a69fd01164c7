import { matchesIn } from '../matches';
import type { Span } from '../span';

export interface Statement extends Span {
  readonly act: 'changeData' | 'dropData';
}

const NAME = String.raw`[\w."\x60]+`;
const DROPS = String.raw`delete\s+from|drop\s+(?:table|database|schema|view|index)|truncate(?:\s+table)?`;
const CHANGES = String.raw`update\s+${NAME}\s+set|insert\s+into|alter\s+table|create\s+(?:table|index)|merge\s+into`;
const STATEMENT = new RegExp(String.raw`(?<![\w%])(?:(${DROPS})|${CHANGES})\s+${NAME}[^;"\n]{0,200}`, 'gi');

/** The statements of a query that change the database. */
export const statementsIn = (query: string): Statement[] =>
  matchesIn(query, STATEMENT).map(({ 0: whole, 1: drops, index }) => ({
    start: index,
    end: index + whole.length,
    act: drops ? 'dropData' : 'changeData',
  }));
