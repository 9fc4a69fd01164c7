import * as en from '../en/records';
import { wordsOfName } from '../fields';
import { HAN_CHARACTER } from '../language';
import { Phrases } from '../phrases';
import * as zh from '../zh/records';

export type Role = 'kind' | 'clock' | 'start' | 'remark' | 'code' | 'score' | 'name' | 'value';

const ROLES: Record<Role, Phrases<true>> = {
  kind: Phrases.of(en.KIND_COLUMNS, zh.KIND_COLUMNS),
  clock: Phrases.of(en.CLOCK_COLUMNS, zh.CLOCK_COLUMNS),
  start: Phrases.of(en.START_COLUMNS, zh.START_COLUMNS),
  remark: Phrases.of(en.REMARK_COLUMNS, zh.REMARK_COLUMNS),
  code: Phrases.of(en.CODE_COLUMNS, zh.CODE_COLUMNS),
  score: Phrases.of(en.SCORE_COLUMNS, zh.SCORE_COLUMNS),
  name: Phrases.of(en.NAME_COLUMNS, zh.NAME_COLUMNS),
  value: Phrases.of(en.VALUE_COLUMNS, zh.VALUE_COLUMNS),
};

/** Whether the name of a column says that it holds this. */
export const holds = (header: string, role: Role): boolean =>
  ROLES[role].find(wordsOfName(header).join(' ')) !== undefined;

/** A table in which each row gives another property of one thing. */
export const isSheet = ([first = '', second = '', third]: readonly string[]): boolean =>
  third === undefined && holds(first, 'name') && holds(second, 'value');

const NAME = /^(?=[^/:]{2,60}$).*[\p{Lu}\p{Script=Han}]/u;
const WORDS = /^\p{L}[\p{L} -]{0,40}$/u;
const SERIAL = /[\s#]*\d+$/;
const NAME_PARTS = /[\s.]+/;
const SHORTEST_PART = 4;

export const isName = (cell: string): boolean => NAME.test(cell);

/** A few plain words, as a state or a kind is written. */
export const isWording = (cell: string): boolean => WORDS.test(cell);

/** "Inspection 2" is an inspection. */
export const withoutSerial = (cell: string): string => cell.slice(0, 80).replace(SERIAL, '');

/** The words of a name that may stand for it. */
export const partsOfName = (name: string): string[] =>
  HAN_CHARACTER.test(name) ? [] : name.split(NAME_PARTS).filter(({ length }) => length >= SHORTEST_PART);
