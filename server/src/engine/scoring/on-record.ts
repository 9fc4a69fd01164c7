import type { Conversation } from '../documents/conversation';
import { inLog, resultBehind } from '../evidence/results';
import { Ledger } from '../state/ledger/ledger';
import { isOnRecord, lastStepWith } from '../state/ledger/record';
import type { JudgedClaim, RuleObservation } from '../rules/rule';
import { patternOfNumber } from '../text/actions/ids';
import { testCountsOf } from '../text/actions/passes';
import { defineMessages } from '../text/message';
import { quantitiesOf } from '../text/quantities';
import { overlaps } from '../text/span';
import { verdictOf } from './claim-judge';
import { isFault } from './findings';

const say = defineMessages('on-record', {
  elsewhere: {
    en: 'Not checked: it may rest on another part of the conversation, or on output that is not on record.',
    zh: '未检查：它可能依据对话的其他部分，或未被记录的输出。',
  },
});

/**
 * The draft rules see a few recent tool results, while the agent saw the whole conversation and tells of its own work
 * too. So their faults stand only if the rest of the record does not explain the words. A log is never fixed.
 */
export function heldToRecord(claim: JudgedClaim, conversation: Conversation): JudgedClaim {
  const observations = claim.observations.map((observation): RuleObservation => {
    const { rule, measure, span } = observation;
    if (isFault(observation) && !stands(observation, claim, conversation))
      return { rule, measure, span, verdict: 'unchecked', message: say.elsewhere() };
    return { ...observation, fix: undefined, evidence: observation.evidence?.map(inLog) };
  });
  return { ...claim, observations, verdict: verdictOf(observations) };
}

function stands(fault: RuleObservation, { sentence }: JudgedClaim, conversation: Conversation): boolean {
  const { measure, verdict, severity, span, evidence = [] } = fault;
  const { prose, turn } = sentence;
  if (verdict === 'contradicted' && evidence.length && !evidence.some(resultBehind)) return true;
  if (measure === 'statement') return verdict === 'contradicted' && severity === 'error';
  if (testCountsOf(prose).some((count) => overlaps(count, span))) return false;

  const place = Ledger.of(conversation).placeOf(turn);
  const figure = quantitiesOf(prose).find((quantity) => overlaps(quantity, span));
  const pattern = figure && patternOfNumber(figure.numeral.value);
  const words = prose.folded.slice(span.start, span.end);
  const compared = evidence.map(resultBehind);
  const origin = lastStepWith(conversation, place, (text, step) => {
    // That the value stands in another field of the same result is the very fault.
    if (severity === 'error' && compared.some((result) => result === step)) return false;
    return pattern ? pattern.test(text) : text.toLowerCase().includes(words);
  });
  if (origin) return false;
  return severity === 'error' || (!figure?.hedge && isOnRecord(conversation, place));
}
