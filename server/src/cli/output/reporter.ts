import type { Entry } from '../batch/entry';
import type { Outcome } from '../outcome';

/** Gives a run's report piece by piece, so that no file is kept once it is printed. */
export interface Reporter<Detail = unknown> {
  /** Runs on the thread that checked the file, in any order, so it gives plain data and changes nothing. */
  detailOf(outcome: Outcome): Detail;
  add(entry: Entry<Detail>): string;
  end(): string;
}

export const FORMATS = {
  text: async (): Promise<Reporter> => new (await import('./text')).TextReporter(),
  json: async (): Promise<Reporter> => new (await import('./json')).JsonReporter(),
  sarif: async (): Promise<Reporter> => new (await import('./sarif')).SarifReporter(),
  github: async (): Promise<Reporter> => new (await import('./github')).GitHubReporter(),
};
