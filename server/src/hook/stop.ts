import type { Speech, Step } from '../engine/documents/conversation';
import type { Document } from '../engine/documents/document';
import { isOfInput } from '../engine/documents/problem';
import { keepsRecordsApart } from '../engine/documents/transcripts/formats';
import { spanOfStep } from '../engine/scoring/turns';
import { defineMessages } from '../engine/text/message';
import { Refusal } from '../engine/text/refusal';
import { recordGatedRun } from '../host/learning/recorder';
import type { Answer, StopEvent } from './event';
import { checkLatestTurn, isOurs, type LatestTurn } from './latest-turn';
import { objectionToStop, type Fault } from './objections';
import { hashOf, keepRounds, roundsOf, type Rounds } from './rounds';
import { termsIn } from './terms';

const say = defineMessages('hook', {
  noLog: { en: 'The host named no log of the session.', zh: '宿主没有提供会话日志。' },
  partly: {
    en: 'Plumbline checked only a part of this turn. {reason}',
    zh: 'Plumbline 只检查了本轮的一部分。{reason}',
  },
  gaveUp: {
    en: 'Plumbline sent the agent back twice, and this still stands: {fault}',
    zh: 'Plumbline 已将智能体退回两次，以下问题仍然存在：{fault}',
  },
});

const MOST_ROUNDS = 2;

/** Sends the agent back if its latest turn has an error. */
export async function check(event: StopEvent): Promise<Answer> {
  if (!event.log) throw new Refusal(say.noLog());
  const terms = await termsIn(event.folder);
  const turn = checkLatestTurn(event.log, event.lastMessage, terms);
  const answer = answerTo(turn, event, [event.session, event.log].join('\n'));
  const failure = await recordGatedRun({ rootOf: () => Promise.resolve(terms.root) }, turn.result);
  return { notice: terms.fault ?? failure, ...answer };
}

function answerTo(turn: LatestTurn, event: StopEvent, session: string): Answer {
  const start = turn.steps[0] ? spanOfStep(turn.steps[0]).start : 0;
  // A line that could not be read, or a rule that crashed.
  const gap = turn.result.findings.find((finding) => isOfInput(finding) && finding.span.start >= start);
  const errors = turn.faults.filter(({ finding }) => !isOfInput(finding));
  if (!errors.length) return gap ? { notice: say.partly({ reason: gap.message }) } : {};

  const { request, count, told } = roundsSoFar(turn, event, roundsOf(session));
  // What the agent was told of and has not said again is dealt with, in whatever words.
  const faults = errors.filter((fault) => !told.includes(fault.finding.fingerprint) || isSaidLast(fault, turn.steps));
  if (!faults[0]) return {};
  if (Math.max(count, event.rounds) >= MOST_ROUNDS) return { notice: say.gaveUp({ fault: faults[0].finding.message }) };
  const fingerprints = errors.map(({ finding }) => finding.fingerprint);
  keepRounds(session, { request, count: count + 1, told: [...new Set([...told, ...fingerprints])] });
  return { objection: objectionToStop(faults) };
}

function roundsSoFar({ result }: LatestTurn, { isContinued }: StopEvent, known?: Rounds): Rounds {
  const { document } = result.snapshot;
  const steps = document.conversations[0]?.steps ?? [];
  const last = steps.findLast((step): step is Speech => step.role === 'user');
  const request = hashOf(last ? recordOf(last, document) : '');
  // A host may log our objection inside a turn of its own wording, which is then no new request.
  const before = last && steps[steps.indexOf(last) - 1];
  const followsObjection = before?.role === 'aside' && isOurs(before);
  const goesOn = known && (known.request === request || isContinued || followsObjection);
  return goesOn ? { ...known, request } : { request, count: 0, told: [] };
}

/** With its id and time, which tell one "go on" from the next. Without lines of its own, all that leads up to it. */
function recordOf({ span }: Speech, { text, format }: Document): string {
  if (!keepsRecordsApart(format)) return text.slice(0, span.end);
  const end = text.indexOf('\n', span.end);
  return text.slice(text.lastIndexOf('\n', span.start) + 1, end < 0 ? undefined : end);
}

function isSaidLast({ sentence }: Fault, steps: readonly Step[]): boolean {
  const reply = steps.findLast((step): step is Speech => step.role === 'assistant');
  return reply?.sentences.some(({ prose }) => prose.text === sentence) ?? false;
}
