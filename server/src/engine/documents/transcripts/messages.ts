import type { JSONPath } from 'jsonc-parser';
import type { Role } from '../document';
import type { TranscriptFormat } from './format';
import { isRecord } from './json';
import { roleNamed } from './roles';

const TEXT_BLOCKS: readonly unknown[] = ['text', 'input_text', 'output_text', undefined];

/** `{"messages": [{role, content}]}` or the bare array, with an optional top-level `system`. */
export const messages: TranscriptFormat = {
  id: 'messages',
  read({ file, json }) {
    if (!json) return undefined;
    const root = isRecord(json.value) ? json.value : undefined;
    const list: unknown = root ? root.messages : json.value;
    if (!Array.isArray(list) || !list.some(isMessage)) return undefined;

    const turnOf = (role: Role | undefined, content: unknown, path: JSONPath) => {
      const mapped = role && json.textAt(textPaths(content, path));
      return role && mapped?.text ? [{ role, file, text: mapped.text, locate: mapped.locate.bind(mapped) }] : [];
    };
    const base = root ? ['messages'] : [];
    return [
      ...turnOf('system', root?.system, ['system']),
      ...list.flatMap((item: unknown, index) =>
        isRecord(item) ? turnOf(roleNamed(item.role), item.content, [...base, index, 'content']) : [],
      ),
    ];
  },
};

const isMessage = (item: unknown): boolean => isRecord(item) && !!roleNamed(item.role) && 'content' in item;

function textPaths(content: unknown, path: JSONPath): JSONPath[] {
  if (typeof content === 'string') return [path];
  if (Array.isArray(content)) return content.flatMap((block, index) => textPaths(block, [...path, index]));
  const isText = isRecord(content) && TEXT_BLOCKS.includes(content.type) && typeof content.text === 'string';
  return isText ? [[...path, 'text']] : [];
}
