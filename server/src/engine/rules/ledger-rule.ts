import type { Severity } from '../../../../shared/src/report';
import type { Step, ToolCall } from '../documents/conversation';
import type { Sentence } from '../documents/document';
import { isShownAsWrong } from '../documents/examples';
import { quoteOf, referToDeed, type Deed } from '../state/ledger/deeds';
import { referToFate } from '../state/ledger/fate';
import { Ledger } from '../state/ledger/ledger';
import { headsPlan, opensPlan } from '../text/actions/clauses';
import { defineMessages, type Message } from '../text/message';
import type { Prose } from '../text/prose';
import type { Reference } from '../text/reference';
import { shorten } from '../text/shorten';
import type { Span } from '../text/span';
import type { Context, DocumentRule, Observation } from './rule';

const say = defineMessages('fcs/agent', {
  offRecord: {
    en: 'Not checked: the log does not show all that the agent did and saw.',
    zh: '未检查：日志没有完整记录智能体的操作及其结果。',
  },
  shown: { en: 'The log shows it: `{call}`.', zh: '日志中有相应记录：`{call}`。' },
  noOutput: { en: 'no output', zh: '没有输出' },
});

/** A statement at a point of a conversation. */
export interface Moment {
  readonly ledger: Ledger;
  /** The place among the steps from which the ledger is read. */
  readonly step: number;
  readonly sentence: Sentence;
  /** It was a fault when it was said, and all that matters is whether it holds by now. */
  readonly isLater?: boolean;
}

export type Ruling = Omit<Observation, 'span' | 'measure'>;

export const OFF_RECORD: Ruling = { verdict: 'unchecked', message: say.offRecord() };

/** A rule that holds what a reply says against what the tools had done by then. */
export function ledgerRule<Told extends Span>(
  id: DocumentRule['id'],
  toldIn: (prose: Prose) => readonly Told[],
  judge: (told: Told, moment: Moment) => Ruling | undefined,
  measure: Observation['measure'] = 'statement',
): DocumentRule {
  return {
    id,
    *check({ document: { conversations }, sentences }) {
      const ledger = conversations[0] && Ledger.of(conversations[0]);
      if (!ledger?.usesTools()) return;
      for (const sentence of sentences) {
        if (sentence.block.kind === 'quote') continue;
        for (const told of toldIn(sentence.prose)) {
          const ruling =
            isShownAsWrong(sentence) || isInPlan(sentence)
              ? undefined
              : judge(told, { ledger, sentence, step: ledger.placeOf(sentence.turn) });
          if (!ruling) continue;
          const madeTrueBy = (now: number) => {
            const later = judge(told, { ledger: Ledger.of(ledger.conversation), sentence, step: now, isLater: true });
            return later?.verdict === 'supported' ? later.evidence?.[0] : undefined;
          };
          yield { ...ruling, measure, span: sentence.locate(told), madeTrueBy: ruling.severity && madeTrueBy };
        }
      }
    },
  };
}

function isInPlan({ block, turn }: Sentence): boolean {
  const first = block.list?.[0]?.sentences[0];
  const lead = first && turn.sentences[first.index - 1];
  return lead !== undefined && (lead.block.kind === 'heading' ? headsPlan(lead.prose) : opensPlan(lead.prose));
}

/** A rule over each tool call that has not been checked yet. */
export function callRule(
  id: DocumentRule['id'],
  judge: (call: ToolCall, ledger: Ledger, step: number, context: Context) => Iterable<Observation>,
): DocumentRule {
  return {
    id,
    *check(context) {
      const { document } = context;
      const ledger = document.conversations[0] && Ledger.of(document.conversations[0]);
      const steps: readonly Step[] = ledger?.conversation.steps ?? [];
      for (let place = document.checkedSteps ?? 0; ledger && place < steps.length; place++) {
        const step = steps[place] as Step;
        if (step.role === 'call') yield* judge(step, ledger, place, context);
      }
    },
  };
}

const CALL_LENGTH = 80;

/** A deed as a message names it. */
export function nameOf(deed: Deed): string {
  const quote = quoteOf(deed);
  const name = deed.isCommand || !deed.written ? quote : `${deed.call.name} ${quote}`;
  const [line = ''] = name.split('\n', 1);
  return shorten(line, CALL_LENGTH);
}

export const outcomeOf = (deed: Deed): string | Message => referToFate(deed)?.quote || say.noOutput();

export const evidenceOf = (deed: Deed): Reference[] => [referToFate(deed) ?? [], referToDeed(deed)].flat();

export const shownBy = (deed: Deed): Ruling => ({
  verdict: 'supported',
  message: say.shown({ call: nameOf(deed) }),
  evidence: [referToFate(deed) ?? referToDeed(deed)],
});

export const refuted = (message: Message, evidence: Reference[], severity: Severity = 'error'): Ruling => ({
  verdict: 'contradicted',
  severity,
  message,
  evidence,
});

export const unbacked = (message: Message, evidence?: Reference[]): Ruling => ({
  verdict: 'unsupported',
  severity: 'warning',
  message,
  evidence,
});
