import type { Conversation, Step, ToolCall } from '../../documents/conversation';
import { isRecord } from '../../documents/transcripts/json';
import { patternOfId } from '../../text/actions/ids';
import { perObject } from '../../text/prose';

/** In characters. No model sees much further back, and a search must not grow with the log. */
const REACH = 600_000;
/** What a step costs to look at, however short it is. */
const STEP_COST = 200;

/** The steps before a place that a search covers, latest first, with those of subagents. */
export function* stepsBefore({ steps }: Conversation, place: number): Generator<Step> {
  let left = REACH;
  for (let index = place - 1; index >= 0 && left > 0; index--) {
    const step = steps[index] as Step;
    left -= STEP_COST + ('text' in step ? step.text.length : 0);
    yield step;
    if (step.role === 'call' && step.subagent) yield* stepsBefore(step.subagent, step.subagent.steps.length);
  }
}

/** A step's text; for a call, the values of its arguments. */
export const textOf = (step: Step): string => (step.role === 'call' ? argumentTextOf(step) : step.text);

const argumentTextOf = perObject(({ args }: ToolCall) => valuesIn(args.value).join('\n'));

function valuesIn(value: unknown): unknown[] {
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(valuesIn) : [value];
}

/** The latest step before a place whose text passes a test. */
export function lastStepWith(
  conversation: Conversation,
  place: number,
  has: (text: string, step: Step) => boolean,
): Step | undefined {
  for (const step of stepsBefore(conversation, place)) if (has(textOf(step), step)) return step;
  return undefined;
}

const isCut = perObject((step: Step) => step.role === 'tool' && step.isCut === true);

/** Whether all that the agent saw before a place is on record and within reach. If not, absence proves nothing. */
export function isOnRecord(conversation: Conversation, place: number): boolean {
  if (conversation.isPartial) return false;
  // Calls that are made together have no results yet.
  let isPending = conversation.steps[place]?.role === 'call';
  let earliest: Step | undefined;
  for (const step of stepsBefore(conversation, place)) {
    earliest = step;
    isPending &&= step.role === 'call';
    const isLost = step.role === 'call' ? !step.result && !isPending : step.role === 'aside' && step.kind === 'summary';
    if (isLost || isCut(step)) return false;
  }
  return earliest === conversation.steps[0] || place === 0;
}

/** The latest step before a place that has an id. Other spellings of it are slow to find, and are sought only if it is not there as written. */
export function originOfId(conversation: Conversation, place: number, id: string): Step | undefined {
  const exact = lastStepWith(conversation, place, (text) => text.includes(id));
  const pattern = exact ? undefined : patternOfId(id);
  return pattern ? lastStepWith(conversation, place, (text) => pattern.test(text)) : exact;
}
