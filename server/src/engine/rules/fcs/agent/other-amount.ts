import { Json } from '../../../documents/transcripts/json';
import { isData } from '../../../evidence/results';
import { lastStepWith } from '../../../state/ledger/record';
import { patternOfNumber } from '../../../text/actions/ids';
import { amountsOf, namesAmount } from '../../../text/actions/records';
import { defineMessages } from '../../../text/message';
import { ledgerRule, refuted } from '../../ledger-rule';

const say = defineMessages('fcs/other-amount', {
  differs: {
    en: '{tool} returned {value} for {field}, not {figure}.',
    zh: '{tool} 返回的 {field} 是 {value}，而不是 {figure}。',
  },
});

/** A reply reports the last call's amount with a figure from elsewhere in the conversation: the order's total as the refund. */
export const otherAmount = ledgerRule(
  'fcs/other-amount',
  amountsOf,
  (amount, { ledger, step, sentence: { prose }, isLater }) => {
    const [result] = isLater ? [] : ledger.results(step, 1);
    const fields = (result && isData(result) && Json.parse(result)?.entries) || [];
    const named = fields.filter(([key, { number }]) => number !== undefined && namesAmount(prose, amount, key));
    const [field, value] = named[0] ?? [];
    if (!result || field === undefined || !value || named.length > 1) return undefined;
    const written = patternOfNumber(amount.value);
    // A figure that occurs nowhere is the draft rules' to find.
    if (written.test(result.text) || !lastStepWith(ledger.conversation, step, (text) => written.test(text)))
      return undefined;
    if (amountsOf(prose).some((other) => other.value === value.number)) return undefined;
    const message = say.differs({ tool: result.call.name, field, value: value.raw.text, figure: prose.slice(amount) });
    return refuted(message, [{ file: result.file, span: value.span, quote: `${field}: ${value.raw.text}` }], 'warning');
  },
  'figure',
);
