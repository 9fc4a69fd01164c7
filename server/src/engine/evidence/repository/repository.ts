import { perObject } from '../../text/prose';
import type { TextFile } from '../../text/reference';
import type { Listing } from './listing';

/**
 * A workspace at one moment; a change gives a new object. What `read` and `hasName` were asked for and do not have yet,
 * the host fetches before it checks again.
 */
export interface Repository {
  readonly listing: Listing;
  /** Whether git would ignore the path, which need not exist. */
  isIgnored(path: string): boolean;
  read(path: string): TextFile | undefined;
  /** Whether any file but documentation has the name, given as its `nameKey`. `undefined` when that is not known. */
  hasName(key: string): boolean | undefined;
}

/** A file, in its workspace. */
export interface Place {
  readonly repository: Repository;
  /** From the root. */
  readonly path: string;
}

/** Answers each question once for each state of the workspace. `ask` takes strings, which are the cache's key. */
export function perRepository<Question extends string[], Answer>(
  ask: (repository: Repository, ...question: Question) => Answer,
): (repository: Repository, ...question: Question) => Answer {
  const answersOf = perObject<Repository, Map<string, Answer>>(() => new Map());
  return (repository, ...question) => {
    const [answers, key] = [answersOf(repository), question.join('\n')];
    if (!answers.has(key)) answers.set(key, ask(repository, ...question));
    return answers.get(key) as Answer;
  };
}
