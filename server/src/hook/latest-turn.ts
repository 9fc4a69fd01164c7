import type { Step } from '../engine/documents/conversation';
import { repliesOf, type Document } from '../engine/documents/document';
import { OBJECTION_TAG } from '../engine/documents/transcripts/harness';
import { withReply } from '../engine/documents/transcripts/with-reply';
import { Evidence } from '../engine/evidence/evidence';
import type { RuleObservation } from '../engine/rules/rule';
import { Checker, type Result } from '../engine/scoring/checker';
import type { Finding } from '../engine/scoring/findings';
import { Ledger } from '../engine/state/ledger/ledger';
import { contains } from '../engine/text/span';
import { readLog, type Reading } from './agent-log';
import type { Fault } from './objections';
import type { Terms } from './terms';

export interface LatestTurn {
  readonly result: Result;
  readonly faults: readonly Fault[];
  /** From the user's request on. */
  readonly steps: readonly Step[];
}

/** These go by the latest run alone, so what lies before it cannot clear them. */
const OF_LATEST_RUN = ['fcs/claimed-pass', 'fcs/wrong-test-count'];
const SPACE = /\s+/g;

/** The errors of a log's latest turn. An excerpt decides where it can, and the whole log where the rest may matter. */
export function checkLatestTurn(log: string, lastMessage: string | undefined, terms: Terms): LatestTurn {
  const reading = readLog(log);
  const { excerpt } = reading;
  const turn = checked(reading, lastMessage, terms);
  const isOpen = excerpt && dependsOnEarlier(turn, excerpt.tailStart);
  return isOpen ? checked(excerpt.whole(), lastMessage, terms) : turn;
}

function dependsOnEarlier({ faults, result }: LatestTurn, tailStart: number): boolean {
  const isSettled = ({ finding: { rule, evidence = [] } }: Fault) =>
    OF_LATEST_RUN.includes(rule) && evidence.every(({ span }) => span.start >= tailStart);
  const lacksDeed = ({ rule, verdict, evidence }: RuleObservation) =>
    !evidence && (rule === 'fcs/claimed-pass' || (rule === 'fcs/claimed-action' && verdict === 'unsupported'));
  // The deed that a claim tells of may have failed before the tail.
  return !faults.every(isSettled) || result.observations.some(lacksDeed);
}

function checked(reading: Reading, lastMessage: string | undefined, { settings, instructions }: Terms): LatestTurn {
  const isBehind = lastMessage !== undefined && !endsWith(reading, lastMessage);
  const whole = isBehind ? withReply(reading.document, reading.conversation, lastMessage) : reading.document;
  const [conversation = reading.conversation] = whole.conversations;
  const checkedSteps = Ledger.of(conversation).requests.at(-1) ?? 0;
  const document = { ...whole, checkedSteps };
  const evidence = new Evidence([]);
  const result = new Checker().check({
    document,
    evidence,
    instructions,
    settings,
    suppressed: new Set(),
    problems: [],
  });
  const steps = conversation.steps.slice(checkedSteps);
  const errors = result.turns.at(-1)?.findings.filter(({ severity }) => severity === 'error') ?? [];
  const faults = errors
    .filter((finding) => !wasStopped(finding, steps))
    .map((finding) => ({ finding, sentence: sentenceOf(finding, document) }));
  return { result, faults, steps };
}

function endsWith({ conversation }: Reading, message: string): boolean {
  const last = conversation.steps.findLast((step) => step.role !== 'aside' || isOurs(step));
  return last?.role === 'assistant' && last.text.replace(SPACE, '').endsWith(message.replace(SPACE, ''));
}

/** Whether a step is an objection of this hook. */
export const isOurs = (step?: Step): boolean =>
  (step?.role === 'aside' || step?.role === 'tool') && step.text.includes(`<${OBJECTION_TAG}>`);

/** A call that the hook stopped did no harm, and the agent has been told. */
const wasStopped = ({ span }: Finding, steps: readonly Step[]): boolean =>
  steps.some(
    (step) =>
      step.role === 'call' && isOurs(step.result) && (contains(step.span, span) || contains(step.args.span, span)),
  );

const sentenceOf = ({ span }: Finding, document: Document) =>
  repliesOf(document)
    .flatMap(({ sentences }) => sentences)
    .find((sentence) => contains(sentence.span, { start: span.start, end: span.start }))?.prose.text;
