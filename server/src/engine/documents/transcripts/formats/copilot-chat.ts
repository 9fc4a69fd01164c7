import type { RecordFormat } from '../format';
import { Json } from '../json';
import type { Key } from '../json-places';
import { standIn } from '../raw';
import { readRequest } from './copilot-request';

const [SNAPSHOT, SET, APPEND, DELETE] = [0, 1, 2, 3];

/** A chat that VS Code exported, or the log of patches in which it keeps one. */
export const copilotChat: RecordFormat = {
  id: 'copilot-chat',
  recognises(record) {
    const chat = record.get('kind').value === SNAPSHOT ? record.get('v') : record;
    return chat.get('requests').isList && (chat.has('responderUsername') || chat.has('sessionId', 'creationDate'));
  },
  open(log) {
    const thread = log.open();
    const read: { request: unknown; start: number }[] = [];
    let chat: Json | undefined;
    const readChanged = () => {
      const requests = chat?.get('requests').items ?? [];
      const changed = read.findIndex(({ request }, index) => request !== requests[index]?.value);
      const [first] = changed < 0 ? [] : read.splice(changed);
      if (first) thread.rewind(first.start);
      for (const request of requests.slice(read.length)) {
        read.push({ request: request.value, start: thread.conversation.steps.length });
        readRequest(request, thread, log);
      }
    };
    return (record) => {
      const kind = record.get('kind').value;
      const path = record.get('k').items.map(({ value }) => value as Key);
      if (kind === undefined || kind === SNAPSHOT) chat = record.get('v').or(record);
      else if (kind !== SET && kind !== APPEND && kind !== DELETE) log.skip('patch');
      else if (chat && path[0] === 'requests') chat = patched(chat, path, record);
      log.defer(readChanged);
    };
  },
};

/** A copy of `target` that shares, with their places, all the values that the patch leaves alone. */
function patched(target: Json, [key, ...below]: Key[], patch: Json): Json {
  const origin = standIn('', patch.get('k').raw);
  if (key === undefined) {
    const added = patch.get('v');
    if (patch.get('kind').value !== APPEND) return added;
    return Json.of([...target.items.slice(0, patch.get('i').number), ...added.items], origin);
  }
  const member = patched(target.get(key), below, patch);
  if (typeof key === 'number') return Json.of(target.items.toSpliced(key, 1, member), origin);
  return Json.of(Object.fromEntries([...target.entries, [key, member]]), origin);
}
