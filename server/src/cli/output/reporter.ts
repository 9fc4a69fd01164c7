import type { Outcome } from '../outcome';

/** Gives a run's report piece by piece, so that no file is kept once it is printed. */
export interface Reporter {
  add(outcome: Outcome): string;
  end(): string;
}

export const FORMATS = {
  text: async (): Promise<Reporter> => new (await import('./text')).TextReporter(),
  json: async (): Promise<Reporter> => new (await import('./json')).JsonReporter(),
};
