import { referToRaw, type ToolCall } from '../../../documents/conversation';
import type { Json } from '../../../documents/transcripts/json';
import { follows, numbersBefore, PRICING } from '../../../state/ledger/amounts';
import { deedsOf } from '../../../state/ledger/deeds';
import type { Ledger } from '../../../state/ledger/ledger';
import { isOnRecord, lastStepWith, originOfId, stepsBefore, textOf } from '../../../state/ledger/record';
import {
  idsInCommand,
  idsLike,
  isoDaysIn,
  kindOfArgument,
  numbersIn,
  patternOfNumber,
  VALUE,
} from '../../../text/actions/ids';
import { kindOfTool } from '../../../text/actions/tools';
import { defineMessages, type Message } from '../../../text/message';
import { momentsOf } from '../../../text/moments';
import type { Reference } from '../../../text/reference';
import { slice, type Span } from '../../../text/span';
import type { Observation } from '../../rule';
import { callRule } from '../../ledger-rule';

const say = defineMessages('fcs/invented-argument', {
  id: {
    en: '{value} occurs nowhere earlier: neither the user nor a tool gave it.',
    zh: '{value} 此前从未出现：用户和工具都没有给出过它。',
  },
  otherId: {
    en: '{value} occurs nowhere earlier. The tool returned {other}.',
    zh: '{value} 此前从未出现，工具返回的是 {other}。',
  },
  amount: {
    en: 'The amount {value} occurs nowhere earlier, and does not follow from the figures there.',
    zh: '金额 {value} 此前从未出现，也无法由之前的数字算出。',
  },
  date: {
    en: '{value} was not asked for, and lies {days} days from the nearest date in the conversation.',
    zh: '没有人提到过 {value}，它与对话中最近的日期相差 {days} 天。',
  },
});

interface Argument {
  readonly kind: 'id' | 'amount' | 'date';
  readonly value: string;
  readonly place: { readonly span: Span };
}

interface Invention {
  readonly message: Message;
  readonly evidence?: Reference[];
}

/** Ids, amounts and dates in a call must come from the conversation. New names and search words need no origin. */
export const inventedArgument = callRule('fcs/invented-argument', function* (call, ledger, step) {
  for (const argument of argumentsOf(call)) {
    const invention = JUDGES[argument.kind](argument.value, ledger, step);
    if (!invention || !isOnRecord(ledger.conversation, step) || isOffered(argument, call, ledger)) continue;
    yield {
      ...invention,
      measure: 'argument',
      verdict: 'unsupported',
      severity: 'warning',
      span: argument.place.span,
    } satisfies Observation;
  }
});

function argumentsOf(call: ToolCall): Argument[] {
  const deeds = deedsOf(call);
  const line = deeds.find(({ isCommand }) => isCommand)?.written?.raw;
  if (line)
    return idsInCommand(line.text).map((id) => ({
      kind: 'id',
      value: slice(line.text, id),
      place: { span: line.locate(id) },
    }));
  const kind = kindOfTool(call.name);
  if (kind === 'notes' || kind === 'delegate' || deeds.some(({ target }) => target)) return [];
  const within = (json: Json, key: string): Argument[] => {
    const found = key === 'id' && kind === 'create' ? undefined : kindOfArgument(key, json.value);
    if (found) return [{ kind: found, value: String(json.value), place: json }];
    return [
      ...json.items.flatMap((item) => within(item, key)),
      ...json.entries.flatMap(([name, value]) => within(value, name)),
    ];
  };
  return within(call.args, '');
}

/** The tool's own schema may list the value, or give it as the default. */
const isOffered = ({ value }: Argument, { name }: ToolCall, { conversation }: Ledger): boolean =>
  JSON.stringify(conversation.tools.get(name)?.value ?? '').includes(JSON.stringify(value));

const RECENT_STEPS = 40;

const JUDGES: Record<Argument['kind'], (value: string, ledger: Ledger, step: number) => Invention | undefined> = {
  id(value, ledger, step) {
    // A value that an earlier call or reply made up was reported there.
    if (originOfId(ledger.conversation, step, value)) return undefined;
    for (const result of ledger.results(step, RECENT_STEPS)) {
      const [like] = idsLike(value, result.text);
      if (like)
        return {
          message: say.otherId({ value, other: slice(result.text, like) }),
          evidence: [referToRaw(result, like)],
        };
    }
    return { message: say.id({ value }) };
  },
  amount(value, { conversation }, step) {
    const amount = numbersIn(value)[0] ?? 0;
    const patterns = [amount, amount / 100].map(patternOfNumber);
    if (lastStepWith(conversation, step, (text) => patterns.some((pattern) => pattern.test(text)))) return undefined;
    const numbers = numbersBefore(conversation, step);
    return [amount, amount / 100].some((each) => numbers.includes(each) || follows(each, numbers, PRICING))
      ? undefined
      : { message: say.amount({ value }) };
  },
  date(value, { conversation }, step) {
    const steps = [...stepsBefore(conversation, step)];
    const [day = NaN] = isoDaysIn(value);
    const days = Math.min(...steps.flatMap((found) => isoDaysIn(textOf(found)).map((other) => Math.abs(other - day))));
    if (!Number.isFinite(days) || days < FAR_IN_DAYS) return undefined;
    const said = steps.flatMap((found) =>
      'sentences' in found ? found.sentences.map(({ prose }) => ({ prose, role: found.role })) : [],
    );
    const [year, month] = value.split('-').map(Number);
    const isAsked = said.some(
      ({ prose, role }) =>
        (role === 'user' && VALUE.LONG_TIME.test(prose.folded)) ||
        momentsOf(prose).some((when) => when.month === month || (when.year === year && when.month === undefined)),
    );
    return isAsked ? undefined : { message: say.date({ value, days: Math.round(days) }) };
  },
};

/** A week or a month ahead needs no more than "soon". */
const FAR_IN_DAYS = 100;
