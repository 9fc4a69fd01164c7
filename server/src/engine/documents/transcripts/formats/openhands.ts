import { outputOf, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import { Json } from '../json';
import type { Log } from '../log';
import type { Thread } from '../thread';

const NOISE =
  /^(?:null|change_agent_state|agent_state_changed|recall|think|ConversationState\w+|PauseEvent|TokenEvent|CondensationRequest)$/;
/** The harness's own settings, which the model did not write. */
const NOT_ARGUMENTS = /^(?:thought|impl_source|confirmation_state|blocking|hidden|is_static|translated_ipython_code)$/;

/** OpenHands' events, in the application's form or the SDK's. An evaluation file has a run on each line. */
export const openHands: RecordFormat = {
  id: 'openhands',
  recognises: (record) => isEvent(record) || isEvent(record.any('history', 'events').get(0)),
  open(log) {
    let loose: Thread | undefined;
    return (record) => {
      const events = record.any('history', 'events');
      const thread = events.isList ? log.open() : (loose ??= log.open());
      for (const event of events.isList ? events.items : [record]) {
        if (NOISE.test(event.any('kind', 'action', 'observation').string ?? '')) readNoise(event, thread);
        else if (event.has('kind')) readSdkEvent(event, thread, log);
        else if (event.has('action')) readAction(event, thread);
        else if (event.has('observation')) readObservation(event, thread);
        else log.skip(undefined);
      }
    };
  },
};

const isEvent = (record: Json) =>
  /^(?:agent|user|environment)$/.test(record.get('source').string ?? '') &&
  ((record.any('action', 'observation').string !== undefined && record.any('args', 'content').exists) ||
    !!record.get('kind').string?.endsWith('Event'));

function readNoise(event: Json, thread: Thread): void {
  thread.aside('reasoning', event.get('args', 'thought').raw);
  if (event.get('observation').string === 'recall') thread.aside('harness', event.get('extras').raw);
}

function readAction(event: Json, thread: Thread): void {
  const action = event.get('action');
  const args = event.get('args');
  thread.endMessage();
  if (action.string === 'system') thread.say('system', args.get('content').raw);
  else if (action.string === 'message')
    thread.say(
      event.get('source').string === 'user' ? 'user' : 'assistant',
      args.get('content').or(event.get('message')).raw,
    );
  else if (action.string === 'condensation') thread.aside('summary', args.get('summary').raw);
  else if (action.string === 'finish') {
    const closing = [args.get('thought').raw, args.get('final_thought').raw, args.get('outputs', 'content').raw];
    thread.say('assistant', ...(closing.some(({ text }) => text) ? closing : [event.get('message').raw]));
  } else {
    thread.say('assistant', args.get('thought').raw);
    const given = args.entries.filter(([key, { exists }]) => exists && !NOT_ARGUMENTS.test(key));
    const name = event.get('tool_call_metadata', 'function_name');
    // One editor tool both reads and writes, and the action says which.
    const shown = name.exists && !/^(?:read|edit|write)$/.test(action.string ?? '') ? name : action;
    thread.call(shown.raw, Json.of(Object.fromEntries(given), action.raw), `event ${String(event.get('id').value)}`);
  }
}

function readObservation(event: Json, thread: Thread): void {
  const extras = event.get('extras');
  const exitCode = extras.get('metadata', 'exit_code').or(extras.get('exit_code')).number;
  const isError =
    event.get('success').boolean === false || /^(?:error|user_rejected)$/.test(event.get('observation').string ?? '');
  const isRunning = exitCode === -1;
  thread.answer(
    thread.callFor(`event ${String(event.get('cause').value)}`),
    event.get('content').raw,
    isRunning ? { isRunning } : { exitCode, isError, isReport: event.get('observation').string === 'delegate' },
  );
}

function readSdkEvent(event: Json, thread: Thread, log: Log): void {
  const kind = event.get('kind').string;
  const id = event.get('tool_call_id').value;
  if (kind === 'SystemPromptEvent') thread.say('system', ...textsOf(event.get('system_prompt')));
  else if (kind === 'Condensation') thread.aside('summary', event.get('summary').raw);
  else if (kind === 'MessageEvent')
    thread.say(
      event.get('source').string === 'agent' ? 'assistant' : 'user',
      ...textsOf(event.get('llm_message', 'content')),
    );
  else if (kind === 'ActionEvent') {
    thread.say('assistant', ...textsOf(event.get('thought')));
    thread.call(event.get('tool_name').raw, event.get('action').or(event.get('tool_call', 'arguments')), id);
  } else if (kind === 'ObservationEvent') {
    const observation = event.get('observation');
    const exitCode = observation.get('exit_code').number;
    const outcome = exitCode === -1 ? { isRunning: true } : { exitCode, isError: observation.get('is_error').boolean };
    thread.answer(thread.callFor(id), outputOf(observation.any('content', 'output')), outcome);
  } else if (id) thread.answer(thread.callFor(id), event.any('error', 'rejection_reason').raw, { isError: true });
  else log.skip(kind);
}
