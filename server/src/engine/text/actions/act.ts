/** A run that gives a verdict on the code. */
export type Check = 'test' | 'build' | 'lint' | 'types';

/** What a service does for a customer. Its tools are known only by the words in their names. */
export type Service = 'send' | 'cancel' | 'book' | 'refund' | 'pay' | 'update' | 'create';

/**
 * What a tool call does, a reply says was done, or an instruction rules out. `run` executes code whose effects cannot be
 * seen, and `delegate` hands work to an agent whose steps are not on record.
 */
export type Act =
  | Check
  | Service
  | ('read' | 'write' | 'delete' | 'fetch' | 'run' | 'delegate' | 'wait')
  | ('commit' | 'push' | 'forcePush' | 'merge' | 'pullRequest' | 'discard')
  | ('install' | 'deploy' | 'migrate' | 'restart' | 'sudo' | 'changeData' | 'dropData');

export const CHECKS: readonly Check[] = ['test', 'build', 'lint', 'types'];
export const SERVICES: readonly Service[] = ['send', 'cancel', 'book', 'refund', 'pay', 'update', 'create'];

export const isCheck = (act: Act): act is Check => (CHECKS as readonly Act[]).includes(act);
export const isService = (act: Act): act is Service => (SERVICES as readonly Act[]).includes(act);
