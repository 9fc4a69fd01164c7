import { defineMessages, type Message } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';

const say = defineMessages('file', {
  missing: { en: '{name} does not exist.', zh: '{name} 不存在。' },
  denied: { en: 'Permission to use {name} was denied.', zh: '没有访问 {name} 的权限。' },
  failed: { en: '{name} could not be processed: {cause}', zh: '无法处理 {name}：{cause}' },
});

export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error));

/** Why the work on the file called `name` failed. */
export function reasonOf(error: unknown, name: string): Message {
  if (error instanceof Refusal) return error.reason;
  if (isMissing(error)) return say.missing({ name });
  if (['EACCES', 'EPERM'].includes(codeOf(error))) return say.denied({ name });
  return say.failed({ name, cause: error instanceof Error ? error.message : String(error) });
}

/** For `catch`: throws that reason as a Refusal. */
export const refuseAs =
  (name: string) =>
  (error: unknown): never => {
    throw new Refusal(reasonOf(error, name));
  };

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';
