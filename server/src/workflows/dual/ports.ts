import type { DualRecord, Ruling, Stage } from '../../../../shared/src/dual';
import type { Result } from '../../engine/scoring/checker';
import type { Route } from '../routes/route';
import type { RunOptions } from '../routes/run';
import type { Both } from './independence';

/** The document and its place on disk. The host provides this. */
export interface Subject {
  /** From the workspace root, as a record names it. */
  pathOf(path: string): string;
  /** Reads and checks the document and its sources as they are now. */
  check(): Promise<Result | undefined>;
  /** Those of the document's local links that lead nowhere. */
  deadAmong(paths: ReadonlySet<string>): Promise<Set<string>>;
  /** The latest record of the last run on this document. */
  lastRecord(): Promise<DualRecord | undefined>;
  /** Stores a revision: the working copies, the archive, the register. `text` comes with the first. */
  keep(deliverables: Deliverables, text?: string): Promise<Kept>;
  /** Writes the working copies alone, which may have been cleaned away. */
  publish(deliverables: Deliverables): Promise<Kept>;
  /** Adds rulings to what the workspace learns from. */
  learn(record: DualRecord, rulings: readonly Omit<Ruling, 'at'>[]): Promise<void>;
  now(): Date;
}

export interface Deliverables {
  readonly record: DualRecord;
  readonly report: string;
  readonly brief: string;
}

/** A stored revision, with the paths of its working copies. */
export interface Kept {
  readonly record: DualRecord;
  readonly files: Readonly<Record<keyof Deliverables, string>>;
}

interface Destination {
  readonly route: Route;
  readonly tokens: number;
}

/** The routes, and the user at a front end. */
export interface Reviewers extends RunOptions {
  readonly routes: Both<Route>;
  readonly allowSharedGateway?: boolean;
  /** Asked once, before any request. `false` cancels the run. */
  consent(destinations: Both<Destination>): Promise<boolean>;
  /** Asked once, if there is no evidence. It may attach some. `false` cancels the run. */
  askForEvidence?(): Promise<boolean>;
  onStage?(stage: Stage): void;
}
