import type { CheckerKind, Outcome } from '../../../../shared/src/assessment';
import type { DocumentKind } from '../../../../shared/src/config';
import type { Row } from '../../../../shared/src/corpus';
import type { Finding } from '../../engine/scoring/findings';
import type { CheckedRow } from './layout';

/** What is assessed: a tier, a route or a dual pair. */
export interface Assessee {
  readonly kind: CheckerKind;
  readonly models: readonly string[];
  /** How many rows it can take side by side. */
  readonly concurrency: number;
  /** Its offline part. */
  readonly check: CheckRow;
  /** `notice` is said to its models, beside their orders. A Refusal from this ends the run. */
  judge(row: Row, notice?: string): Promise<Judgement>;
}

/** The host provides this. With `isTyped`, the row is checked as an editor would. */
export type CheckRow = (row: Row, how?: { isTyped: boolean }) => Promise<CheckedRow>;

/** Spans are in the target of the row's layout. */
export interface Underline extends Pick<Finding, 'rule' | 'dimension' | 'severity' | 'span' | 'fix'> {
  readonly isBacked: boolean;
}

/** What a checker made of a row. It holds on to no document, so thousands fit in memory. */
export interface Judgement {
  readonly outcome: Outcome;
  readonly underlines: readonly Underline[];
  readonly risk: number | null;
  /** Whether each layer objects. The substance is the models' own view, where there are any. */
  readonly layers: { readonly form: boolean; readonly substance: boolean; readonly rules: boolean };
  /** It came from the tier or model that was asked for. */
  readonly isIdentified: boolean;
  /** Of a dual pair: whether each model objects. */
  readonly sides?: { readonly a: boolean; readonly b: boolean; readonly isIndependent: boolean };
  /** What the row turned out to be; `undefined` if it could not be read. */
  readonly setting?: Setting;
}

export interface Setting {
  readonly kind: DocumentKind;
  readonly hasEvidence: boolean;
  readonly hasInstructions: boolean;
  /** The text and all its sources could be read. */
  readonly isWhole: boolean;
}

export interface Judged extends Judgement {
  readonly row: Row;
  readonly faulty: boolean;
  readonly flagged: boolean;
  /** Rows with the same value are not independent. */
  readonly cluster: unknown;
}

export const nameOf = ({ kind, models }: Pick<Assessee, 'kind' | 'models'>): string =>
  models.length ? `${kind} (${models.join(' + ')})` : kind;
