import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const FIXTURES = resolve('test/fixtures/transcripts');

export const fixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');

export const jsonLines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** Writes the lines of a Claude Code log. Each follows the one before, unless `parentUuid` is given. */
export function claudeLog(cwd = '/home/ann/tides') {
  let count = 0;
  const line = (type, content, more) =>
    jsonLines({
      parentUuid: count ? `u${count}` : null,
      uuid: `u${++count}`,
      sessionId: 's',
      cwd,
      type,
      message: { role: type, content },
      ...more,
    });
  const call = (id, name, input, more) => line('assistant', [{ type: 'tool_use', id, name, input }], more);
  const result = (id, content, isError = false, more) =>
    line('user', [{ type: 'tool_result', tool_use_id: id, content, is_error: isError }], more);
  return {
    call,
    result,
    user: (text, more) => line('user', text, more),
    say: (text, more) => line('assistant', [{ type: 'text', text }], more),
    run(command, output, isError) {
      const id = `t${count}`;
      return call(id, 'Bash', { command }) + result(id, output, isError);
    },
  };
}
