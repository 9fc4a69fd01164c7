import { readFileSync, writeSync } from 'node:fs';
import { HOOK_HOSTS, isHookHost } from '../../../shared/src/hook-hosts';
import { defineMessages, render, type Message } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { userLocale } from '../host/locale';
import { loadCheck } from './compiled';
import { callerOf, eventOf, type Input } from './event';
import { DIALECTS, type Dialect } from './dialects';

const say = defineMessages('hook', {
  host: {
    en: 'There is no hook for "{name}". The hosts are {hosts}.',
    zh: '没有适用于“{name}”的钩子。可用的宿主有 {hosts}。',
  },
  input: { en: 'The hook’s input is not a JSON object.', zh: '钩子的输入不是 JSON 对象。' },
  failed: { en: 'Plumbline did not check this: {reason}', zh: 'Plumbline 未能完成检查：{reason}' },
});

const [STDIN, STDOUT, STDERR] = [0, 1, 2];

/**
 * `plumbline hook HOST`. Hosts take a failing exit code for an order to block, so it is always 0. Where there is no
 * objection it prints nothing: a spoken "allow" would skip the host's own question to the user.
 */
async function answer(host = ''): Promise<void> {
  let dialect: Dialect | undefined;
  try {
    if (!isHookHost(host)) throw new Refusal(say.host({ name: host, hosts: Object.keys(HOOK_HOSTS).join(', ') }));
    dialect = DIALECTS[host];
    const input = readInput();
    const caller = callerOf(input, host);
    dialect = DIALECTS[caller];
    const event = eventOf(input, caller);
    if (!event) return;
    const { check, keepCompiled } = loadCheck(event.kind);
    const { objection, notice } = await check(event);
    if (objection) send(dialect[event.kind](objection));
    else if (notice) tell(notice, dialect);
    keepCompiled();
  } catch (error) {
    tell(say.failed({ reason: reasonFor(error) }), dialect);
  }
}

function readInput(): Input {
  try {
    const input: unknown = JSON.parse(readFileSync(STDIN, 'utf8').trim());
    if (typeof input === 'object' && input && !Array.isArray(input)) return input as Input;
  } catch {
    // Told below.
  }
  throw new Refusal(say.input());
}

/** A check is a bundle of its own, with its own Refusal class. */
const reasonFor = (error: unknown) => (error as Partial<Refusal>).reason ?? String(error);

const send = (output: object) => writeSync(STDOUT, `${JSON.stringify(output)}\n`);

function tell(message: Message, dialect?: Dialect): void {
  const words = render(message, userLocale());
  writeSync(STDERR, `${words}\n`);
  if (dialect?.notice) send(dialect.notice(words));
}

// Not waiting for the runtime to tidy up.
void answer(process.argv[3]).finally(() => process.exit(0));
