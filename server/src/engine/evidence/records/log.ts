import { appended } from '../../text/collections';
import { flagOf, keyOfWords, phrasesOf, wordsOfName } from '../../text/fields';
import { readCell } from '../../text/figures/cells';
import { Phrases } from '../../text/phrases';
import { fold, perObject, type Prose } from '../../text/prose';
import { holds, isName, isWording, partsOfName, withoutSerial } from '../../text/records/columns';
import type { Instant } from '../../text/records/events';
import type { Reference } from '../../text/reference';
import { overlaps, type Span } from '../../text/span';
import type { Evidence } from '../evidence';
import type { Source, Table } from '../source';

/** A record of something that someone did, or that happened to them. */
export interface Entry {
  readonly row: number;
  readonly actor: string;
  /** The team or body that the actor belongs to. */
  readonly party: string;
  /** Others who had a part in it. */
  readonly others: readonly string[];
  /** The coarsest first. */
  readonly kinds: readonly string[];
  /** As written, and in each way that it can be counted. */
  readonly time: { readonly text: string; readonly readings: readonly Omit<Instant, keyof Span>[] };
}

/** Words that name a person, a party or a kind of event, and the entries that have it. */
export interface Naming extends Span {
  readonly role: 'person' | 'party' | 'kind';
  readonly name: string;
  readonly entries: readonly Entry[];
}

interface Columns {
  readonly actor: number;
  readonly party?: number;
  readonly others: readonly number[];
  readonly kinds: readonly number[];
  readonly clocks: readonly number[];
}

/** A table of events. */
export class Log {
  readonly entries: readonly Entry[];
  private readonly names: Phrases<Omit<Naming, keyof Span>>;
  private readonly kinds = new Map<string, Omit<Naming, keyof Span>>();

  constructor(
    readonly source: Source,
    readonly table: Table,
    readonly columns: Columns,
  ) {
    this.entries = table.rows.map((cells, row) => entryOf(cells, row, columns));
    const people = this.namings('person', ({ actor, others }) => [actor, ...others]);
    const all = [...people, ...this.namings('party', ({ party }) => [party])];
    const owners = new Map<string, (typeof all)[number] | null>();
    for (const naming of all) {
      const parts = partsOfName(naming.name);
      for (const part of naming.role === 'person' ? parts.slice(-1) : parts)
        owners.set(fold(part), owners.has(fold(part)) ? null : naming);
    }
    for (const naming of all) owners.set(fold(naming.name), naming);
    this.names = new Phrases([...owners]);
    for (const naming of this.namings('kind', ({ kinds }) => kinds))
      this.kinds.set(keyOfWords(wordsOfName(naming.name)), naming);
  }

  /** In order. */
  namingsIn(prose: Prose): Naming[] {
    const found = this.names
      .findAll(prose.folded)
      .filter((match) => isName(prose.slice(match)))
      .map(({ start, end, value }): Naming => ({ start, end, ...value }));
    for (const { start, end, key } of phrasesOf(prose)) {
      const kind = this.kinds.get(key);
      if (kind && !found.some((other) => overlaps(other, { start, end }))) found.push({ start, end, ...kind });
    }
    return found.sort((a, b) => a.start - b.start);
  }

  /** Whether the words name the part that others have in an event, as "reviewed" does for a `reviewer` column. */
  namesOtherPart(prose: Prose, span: Span): boolean {
    return this.namesColumn(prose, span, this.columns.others);
  }

  /** "Drivers", where that is the column of the actors. */
  namesActors(prose: Prose, span: Span): boolean {
    return this.namesColumn(prose, span, [this.columns.actor]);
  }

  private namesColumn(prose: Prose, span: Span, columns: readonly number[]): boolean {
    const keys = columns.map((column) => keyOfWords(wordsOfName(this.table.columns[column] ?? '').slice(0, 1)));
    return phrasesOf(prose).some((phrase) => keys.includes(phrase.key) && overlaps(phrase, span));
  }

  refer({ row, kinds, actor, time }: Entry): Reference {
    const quote = [time.text, kinds.at(-1), actor].filter(Boolean).join(' · ');
    return { file: this.source, quote, ...this.table.locate(row) };
  }

  private namings(role: Naming['role'], namesOf: (entry: Entry) => readonly string[]) {
    const byName = new Map<string, Entry[]>();
    for (const entry of this.entries) {
      for (const name of new Set(namesOf(entry))) {
        if (name) byName.set(name, appended(byName.get(name) ?? [], entry));
      }
    }
    return [...byName].map(([name, entries]) => ({ role, name, entries }));
  }
}

const ROWS = { least: 4, most: 500 };

export const logsAmong = perObject(({ sources }: Evidence): readonly Log[] => sources.flatMap(logsIn));

export const logsIn = perObject((source: Source): readonly Log[] =>
  source.tables.flatMap((table) => {
    const columns = table.rows.length >= ROWS.least && table.rows.length <= ROWS.most ? columnsOf(table) : undefined;
    return columns ? new Log(source, table, columns) : [];
  }),
);

const filled = (cell = '') => (flagOf(cell) ? '' : cell.trim());

/** A log has a clock, a column of kinds and one of names. The party is the column of names that the actor settles. */
function columnsOf({ columns, rows }: Table): Columns | undefined {
  const indexes = columns.map((_, index) => index);
  const named = (role: Parameters<typeof holds>[1]) => indexes.filter((index) => holds(columns[index] ?? '', role));
  const cellsOf = (column: number) => rows.flatMap((cells) => filled(cells[column]) || []);
  const variety = (column: number) => new Set(cellsOf(column)).size;
  const clocks = named('clock');
  if (!clocks.length) return undefined;
  const kinds = named('kind').filter((column) => cellsOf(column).every((cell) => isWording(withoutSerial(cell))));
  const taken = [...clocks, ...kinds, ...named('remark'), ...named('code')];
  const names = indexes.filter((column) => !taken.includes(column) && variety(column) && cellsOf(column).every(isName));
  const [actor, ...rest] = names.sort((a, b) => cellsOf(b).length * variety(b) - cellsOf(a).length * variety(a));
  if (actor === undefined || !kinds.length) return undefined;
  const party = rest.find((column) => cellsOf(column).length === rows.length && variety(column) < variety(actor));
  return { actor, party, others: rest.filter((column) => column !== party), kinds, clocks };
}

function entryOf(cells: readonly string[], row: number, { actor, party = -1, others, kinds, clocks }: Columns): Entry {
  const [clock = '', added = ''] = clocks.map((column) => filled(cells[column]));
  const time = readCell(clock).dates.find((date) => date.time !== undefined)?.time;
  // Minutes beyond the regular time are kept apart, and a text may add them or not.
  const minutes = time === undefined ? [Number(clock || NaN), Number(clock || NaN) + Number(added)] : [time];
  return {
    row,
    actor: filled(cells[actor]),
    party: filled(cells[party]),
    others: others.flatMap((column) => filled(cells[column]) || []),
    kinds: kinds.flatMap((column) => withoutSerial(filled(cells[column])) || []),
    time: {
      text: added ? `${clock}+${added}` : clock,
      readings: minutes.filter(Number.isFinite).map((each) => ({ minutes: each, isTimeOfDay: time !== undefined })),
    },
  };
}
