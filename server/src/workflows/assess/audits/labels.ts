import type { Audits } from '../../../../../shared/src/assessment';
import { isFaulty, type Row } from '../../../../../shared/src/corpus';
import { sha256Of } from '../../../engine/text/hash';
import { kappaOf } from '../../statistics/classification';
import { bootstrap, shareOf } from '../../statistics/intervals';

const SECOND_SHARE = 0.1;
/** Kappa over fewer rows than this is mostly noise. */
const LEAST_SECOND_ROWS = 10;
const BLIND_ID_LENGTH = 12;

/** Second labels, by `blindIdOf`. */
export type SecondLabels = ReadonlyMap<string, boolean>;

/** A row's own id may give its label away. */
export const blindIdOf = ({ set, id }: Row): string => sha256Of(`${set}\n${id}`, BLIND_ID_LENGTH);

/** The tenth of the rows that is to be labelled again. It is the same for every checker. */
export function toRelabel(rows: readonly Row[]): Row[] {
  return rows
    .map((row) => ({ row, id: blindIdOf(row) }))
    .sort((a, b) => a.id.localeCompare(b.id, 'en'))
    .slice(0, Math.max(LEAST_SECOND_ROWS, Math.ceil(rows.length * SECOND_SHARE)))
    .map(({ row }) => row);
}

/** What a labeller needs to see of a row, and nothing that tells its label. */
export function unlabelled(row: Row) {
  if ('files' in row) return { target: row.target, files: row.files };
  return 'messages' in row ? { messages: row.messages } : { text: row.text, prompt: row.prompt, sources: row.sources };
}

/** R19: how far a blind second labelling agrees with the first. */
export function labelAuditOf(rows: readonly Row[], second: SecondLabels, labeller?: string): Audits['R19'] {
  const secondOf = (row: Row) => second.get(blindIdOf(row)) ?? row.second_label ?? undefined;
  const isRelabelled = (row: Row) => secondOf(row) !== undefined;
  const isAgreed = (row: Row) => secondOf(row) === isFaulty(row);
  const twice = rows.filter(isRelabelled);
  const labelledBy = { people: 0, program: 0, model: 0, unknown: 0 };
  for (const row of rows) labelledBy[row.labelled_by ?? 'unknown']++;
  const pairs = twice.map((row) => [isFaulty(row), secondOf(row)] as const);
  return {
    status: !twice.length ? 'notRun' : twice.length < rows.length * SECOND_SHARE ? 'partly' : 'ran',
    labelledBy,
    labeller,
    relabelled: shareOf(rows, isRelabelled),
    agreement: shareOf(twice, isAgreed),
    kappa: bootstrap(pairs, (sample) => ({ kappa: kappaOf(sample) })).kappa,
    disputed: twice.filter((row) => !isAgreed(row)).map(({ id }) => id),
  };
}
