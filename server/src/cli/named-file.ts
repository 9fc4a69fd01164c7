import { resolve } from 'node:path';
import type { Result } from '../engine/scoring/checker';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { refuseAs } from '../host/refusal';
import type { Workspace } from '../host/workspace';

const say = defineMessages('cli/file', {
  foreign: { en: '{name} is JSON, but not a conversation.', zh: '{name} 是 JSON，但不是对话记录。' },
});

/** Checks the one file that a command is about, and keeps the work for its next check. Throws a Refusal. */
export async function checkNamed(workspace: Workspace, name: string): Promise<Result> {
  const result = await workspace.check(resolve(name), undefined, { isKept: true }).catch(refuseAs(name));
  if (!result) throw new Refusal(say.foreign({ name }));
  return result;
}
