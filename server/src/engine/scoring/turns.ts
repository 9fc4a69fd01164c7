import type { Settings, Task } from '../../../../shared/src/config';
import type { Scores } from '../../../../shared/src/report';
import type { Conversation, Step } from '../documents/conversation';
import { spanOf } from '../documents/transcripts/raw';
import type { Span } from '../text/span';
import { isFault, type Finding } from './findings';
import { gateOf, isStricter, type Coverage, type Gate } from './gate';
import type { Pass } from './pass';
import { scoresOf } from './scores';

/** A request, with all that the agent said and did about it. */
export interface Exchange {
  readonly conversation: Conversation;
  /** From 1, in its conversation. */
  readonly number: number;
  /** Its steps are `[from, to)`. */
  readonly from: number;
  readonly to: number;
  readonly pass: Pass;
}

export interface TurnResult extends Omit<Exchange, 'pass'> {
  /** Of its first step. */
  readonly span: Span;
  readonly findings: readonly Finding[];
  readonly scores: Scores;
  readonly coverage: Coverage;
  readonly gate: Gate;
}

export interface Turns {
  /** Empty unless the document is a transcript. */
  readonly turns: readonly TurnResult[];
  /** The last turn that the agent has answered. */
  readonly latest?: TurnResult;
  /** The turn with the strictest decision and then the highest risk, among those with a fault that is not resolved. */
  readonly worst?: TurnResult;
}

/** Scores and gates each turn, and remembers those that have not changed. */
export class TurnScorer {
  private readonly known = new WeakMap<Exchange, { task: Task; result: TurnResult }>();

  score(exchanges: readonly Exchange[], task: Task, settings: Settings): Turns {
    const turns = exchanges.map((exchange) => {
      let known = this.known.get(exchange);
      if (known?.task !== task)
        this.known.set(exchange, (known = { task, result: resultOf(exchange, task, settings) }));
      return known.result;
    });
    let worst: TurnResult | undefined;
    for (const turn of turns) if (turn.findings.some(isFault) && !(worst && isWorse(worst, turn))) worst = turn;
    const latest = turns.findLast((turn) => !turn.conversation.isSubagent && isAnswered(turn)) ?? turns.at(-1);
    return { turns, latest, worst };
  }
}

/** The turn whose gate is the transcript's. */
export const decidingTurn = ({ latest, worst }: Turns): TurnResult | undefined =>
  worst && latest && isStricter(worst.gate.decision, latest.gate.decision) ? worst : latest;

function resultOf({ pass, ...exchange }: Exchange, task: Task, settings: Settings): TurnResult {
  const { claims, observations, findings, decided } = pass;
  const scores = scoresOf(claims, observations, task, settings);
  const coverage = { checked: decided.length, total: claims.length };
  return {
    ...exchange,
    get span() {
      return spanOfStep(exchange.conversation.steps[exchange.from] as Step);
    },
    findings,
    scores,
    coverage,
    gate: gateOf(scores, findings, coverage, settings),
  };
}

export const spanOfStep = (step: Step): Span => (step.role === 'aside' ? spanOf(step) : step.span);

const isAnswered = ({ conversation, from, to }: TurnResult): boolean =>
  conversation.steps.slice(from, to).some(({ role }) => role === 'assistant' || role === 'call');

const isWorse = (a: TurnResult, b: TurnResult): boolean =>
  a.gate.decision === b.gate.decision
    ? (a.scores.hri ?? 0) > (b.scores.hri ?? 0)
    : isStricter(a.gate.decision, b.gate.decision);
