import type { Severity } from '../../../../../shared/src/report';
import type { Sentence, Turn } from '../../documents/document';
import type { Meanings } from '../../heads/encoder/meanings';
import { isMetInMeaning } from '../../heads/meaning/conditions';
import type { Opinion } from '../../heads/meaning/opinion';
import { byEncoder } from '../../heads/meaning/scales';
import { isAtWork } from '../../state/ledger/work';
import { bindingsOf, type Binding, type InForce } from '../../state/preferences';
import type { Constraint } from '../../text/instructions/constraint';
import { describe } from '../../text/instructions/describe';
import { defineMessages, type Message } from '../../text/message';
import { overlaps, trim, type Span } from '../../text/span';
import type { DocumentRule, Fix, Observation } from '../rule';

const say = defineMessages('sas', {
  broken: { en: '{fault}, but the instruction is: {rule}.', zh: '{fault}，而要求是：{rule}。' },
  kept: { en: 'Kept: {rule}.', zh: '已遵守：{rule}。' },
  unchecked: { en: 'Not checked: {rule} ({reason}).', zh: '未检查：{rule}（{reason}）。' },
  says: { en: 'The text says "{words}"', zh: '文中写了“{words}”' },
  condition: { en: 'whether its condition is met cannot be told', zh: '无法判断其条件是否成立' },
  overruled: { en: 'another instruction overrules it', zh: '另一条指令优先' },
  noAnswer: { en: 'this turn is not yet the answer', zh: '本轮尚不是正式回答' },
  undecided: { en: 'the rules cannot judge it', zh: '规则无法判断' },
});

/** One place where a reply breaks a constraint. Spans are in the file. */
export interface Breach extends Pick<Observation, 'confidence' | 'heads'> {
  /** What the reply does: "The text has 112 words". */
  readonly fault: Message;
  /** Left out for a fault of the whole reply, which is shown on its first sentence. */
  readonly span?: Span;
  readonly severity?: Severity;
  readonly fix?: Fix;
}

export const saying = (sentence: Sentence, part: Span): Breach => ({
  fault: say.says({ words: sentence.prose.slice(part) }),
  span: sentence.locate(part),
  severity: 'warning',
});

/** No breaches means that the constraint was kept; `undefined`, that it could not be judged. */
export type Judgement = readonly Breach[] | undefined;

/** The first few show the fault; underlining every comma of a long text helps nobody. */
const MAX_BREACHES = 20;

/** A rule that holds each reply against the constraints in force that it `takes`. `weigh` is the encoder's part. */
export function constraintRule<Taken extends Constraint>(
  id: DocumentRule['id'],
  takes: (constraint: Constraint) => constraint is Taken,
  judge: (constraint: Taken, binding: Binding) => Judgement,
  weigh?: (constraint: Taken, binding: Binding, meanings: Meanings) => Opinion,
): DocumentRule {
  return {
    id,
    *check({ document, instructions, meanings }) {
      for (const binding of bindingsOf(document, instructions)) {
        const { reply } = binding;
        const encoder = meanings && !isAtWork(reply, document.conversations[0]) ? meanings : undefined;
        for (const order of binding.orders) {
          const { constraint, doubt } = order;
          if (!takes(constraint)) continue;
          const isMet = encoder && doubt === 'condition' && isMetInMeaning(order, binding, encoder);
          const binds = (isMet || !doubt) && reply.text.trim() !== '';
          const opinion = (binds && encoder && weigh?.(constraint, binding, encoder)) || {};
          const judgement = binds ? joined(judge(constraint, binding), opinion) : undefined;
          // A conversation is a record, and is never changed.
          yield* observationsOf(
            judgement,
            isMet ? { ...order, doubt: undefined } : order,
            reply,
            document.kind !== 'transcript',
          );
          for (const { span, confidence } of opinion.passed ?? [])
            yield { measure: 'context', verdict: 'unchecked', span, ...byEncoder(confidence) };
        }
      }
    },
  };
}

export function ofKind<Kind extends Constraint['kind']>(...kinds: Kind[]) {
  return (constraint: Constraint): constraint is Extract<Constraint, { kind: Kind }> =>
    (kinds as string[]).includes(constraint.kind);
}

export function openingOf(reply: Turn): Span {
  const sentence = reply.sentences.find(({ prose }) => prose.text);
  if (sentence && sentence.block === reply.blocks[0]) return sentence.span;
  const { start, end } = trim(reply.text, { start: 0, end: reply.text.length });
  const lineEnd = reply.text.indexOf('\n', start);
  return reply.locate({ start, end: lineEnd < 0 ? end : lineEnd });
}

/** The encoder adds to what the rule found, and can take back a warning that the rule puts to it, but never an error. */
function joined(judgement: Judgement, { breaches = [], isKept, withdraws }: Opinion): Judgement {
  if (withdraws && judgement?.every(({ severity }) => severity === 'warning')) return undefined;
  const ruled = judgement?.slice(0, MAX_BREACHES) ?? [];
  const added = breaches.filter(
    (breach) => !ruled.some(({ span }) => !span || !breach.span || overlaps(span, breach.span)),
  );
  return added.length ? [...ruled, ...added] : (judgement ?? (isKept ? [] : undefined));
}

function observationsOf(judgement: Judgement, order: InForce, reply: Turn, canFix: boolean): Observation[] {
  const rule = describe(order.constraint);
  const base = { measure: 'context', span: openingOf(reply), evidence: [order.origin] } as const;
  if (!judgement)
    return [
      { ...base, verdict: 'unchecked', message: say.unchecked({ rule, reason: say[order.doubt ?? 'undecided']() }) },
    ];
  if (!judgement.length) return [{ ...base, verdict: 'supported', message: say.kept({ rule }) }];
  // Whether a condition is met is told from a few words, so what rests on one is likely, not proved.
  const isProved = !order.condition || order.condition.kind === 'language';
  return judgement.slice(0, MAX_BREACHES).map(({ fault, span = base.span, severity = 'error', fix, ...rest }) => ({
    ...base,
    ...rest,
    verdict: 'contradicted',
    span,
    severity: isProved ? severity : 'warning',
    message: say.broken({ fault, rule }),
    fix: canFix ? fix : undefined,
  }));
}
