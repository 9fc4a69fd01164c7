import type { ToolResult } from '../documents/conversation';
import type { Sentence } from '../documents/document';
import { inLog, isData, isPage, resultBehind } from '../evidence/results';
import type { JudgedClaim, RuleObservation } from '../rules/rule';
import { follows, numbersBefore, PLAIN, PRICING, SHARES } from '../state/ledger/amounts';
import type { Ledger } from '../state/ledger/ledger';
import { isOnRecord, lastStepWith, textOf } from '../state/ledger/record';
import { isFactual } from '../text/actions/clauses';
import {
  holdsMinorUnits,
  holdsMoments,
  mayBeSpeltOtherwise,
  numbersIn,
  patternOfNumber,
  VALUE,
} from '../text/actions/ids';
import { testCountsOf } from '../text/actions/passes';
import { defineMessages } from '../text/message';
import { quantitiesOf } from '../text/quantities';
import type { Quantity } from '../text/quantity';
import { overlaps } from '../text/span';
import { isCurrency, PERCENT } from '../text/units';
import { verdictOf } from './claim-judge';
import { isFault } from './findings';

const say = defineMessages('on-record', {
  elsewhere: {
    en: 'Not checked: it may rest on another part of the conversation, or on output that is not on record.',
    zh: '未检查：它可能依据对话的其他部分，或未被记录的输出。',
  },
  absent: {
    en: '{figure} is nowhere in the conversation, and does not follow from the figures there.',
    zh: '对话中没有 {figure}，也无法由其中的数字算出。',
  },
});

interface Setting {
  readonly sentence: Sentence;
  readonly ledger: Ledger;
  readonly place: number;
  /** Those that the sentence was held against. */
  readonly results: readonly ToolResult[];
}

/**
 * The draft rules see a few recent tool results, while the agent saw the whole conversation and tells of its own work
 * too. So their faults stand only if the rest of the record does not explain the words. A log is never fixed.
 */
export function heldToRecord(claim: JudgedClaim, ledger: Ledger, results: readonly ToolResult[]): JudgedClaim {
  const { sentence } = claim;
  const setting = { sentence, ledger, results, place: ledger.placeOf(sentence.turn) };
  const observations = claim.observations.map((observation): RuleObservation => {
    const { rule, measure, span } = observation;
    if (isFault(observation) && !stands(observation, setting))
      return { rule, measure, span, verdict: 'unchecked', message: say.elsewhere() };
    if (isFromNowhere(observation, setting))
      return {
        ...observation,
        verdict: 'unsupported',
        severity: 'warning',
        message: say.absent({ figure: sentence.prose.slice(span) }),
      };
    return { ...observation, fix: undefined, evidence: observation.evidence?.map(inLog) };
  });
  return { ...claim, observations, verdict: verdictOf(observations) };
}

const figureAt = ({ span }: RuleObservation, { sentence }: Setting) =>
  quantitiesOf(sentence.prose).find((figure) => overlaps(figure, span));

function stands(fault: RuleObservation, setting: Setting): boolean {
  const { measure, verdict, severity, span, evidence = [] } = fault;
  const { sentence, ledger, place, results } = setting;
  const { prose } = sentence;
  if (verdict === 'contradicted' && evidence.length && !evidence.some(resultBehind)) return true;
  if (measure === 'statement') return verdict === 'contradicted' && severity === 'error';
  if (testCountsOf(prose).some((count) => overlaps(count, span))) return false;

  const figure = figureAt(fault, setting);
  if (figure && isExplained(figure, fault, setting)) return false;
  const isName = measure === 'name';
  const isLookedUp = (result: ToolResult) =>
    ledger.placeOf(result) > ledger.requestBefore(place) &&
    (isData(result) || (isPage(result) && result.text.length < SHORT_PAGE));
  if (isName && verdict !== 'contradicted' && !results.some(isLookedUp)) return false;
  if (isName && results.some(({ text }) => mayBeSpeltOtherwise(prose, span, text))) return false;
  const pattern = figure && patternOfNumber(figure.numeral.value);
  const words = prose.folded.slice(span.start, span.end);
  const compared = evidence.map(resultBehind);
  const origin = lastStepWith(ledger.conversation, place, (text, step) => {
    // That the value stands in another field of the same result is the very fault.
    if (severity === 'error' && compared.some((result) => result === step)) return false;
    return pattern ? pattern.test(text) : text.toLowerCase().includes(words);
  });
  return !origin && (severity === 'error' || (!figure?.hedge && isOnRecord(ledger.conversation, place)));
}

/** The reply works the figure out, or counts lines of output or the time between two dates, or announces the call that comes next. */
function isExplained(
  figure: Quantity,
  { verdict, evidence = [] }: RuleObservation,
  { sentence, ledger, place, results }: Setting,
): boolean {
  const { value, unit, step } = figure;
  // Services give money in cents.
  if (isCurrency(unit) && results.some(({ text }) => patternOfNumber(value * 100).test(text) && holdsMinorUnits(text)))
    return true;
  const beside = numbersIn(sentence.turn.text).filter((other) => other !== value);
  const operands = [...new Set([...beside, ...evidence.flatMap(({ quote = '' }) => numbersIn(quote))])];
  const mayBeWorkedOut = verdict !== 'contradicted' || VALUE.WORKED_OUT.test(sentence.prose.folded);
  if (mayBeWorkedOut && value > SMALL && operands.length > 1 && follows(value, operands, PLAIN, Math.min(step, 0.01)))
    return true;
  const next = ledger.conversation.steps[place + 1];
  if (next?.role === 'call' && verdict === 'unsupported' && patternOfNumber(figure.numeral.value).test(textOf(next)))
    return true;
  if (verdict === 'contradicted') return false;
  return unit
    ? unit.dimension === 'time' && results.some(({ text, call }) => holdsMoments(text) || holdsMoments(textOf(call)))
    : Number.isInteger(value) && results.some(({ text }) => text.split('\n').length >= value);
}

/** A summary of a long page coins titles of its own, which read like names. */
const SHORT_PAGE = 2000;

/** Some sum or difference gives any small number. */
const SMALL = 20;

/** A price or a percentage that the rules could not tie to a field, as across languages, must still occur somewhere. */
function isFromNowhere(observation: RuleObservation, setting: Setting): boolean {
  const figure =
    observation.measure === 'figure' && observation.verdict === 'unchecked'
      ? figureAt(observation, setting)
      : undefined;
  const isShare = figure?.unit?.dimension === PERCENT.dimension;
  if (!figure || figure.hedge || figure.numeral.form !== 'digits' || !(isShare || isCurrency(figure.unit)))
    return false;
  const { sentence, ledger, place, results } = setting;
  const isAtHand = results.some((result) => (isShare ? result.text.includes('%') : isData(result)));
  if (!isAtHand || figure.value === 0 || figure.value === 100 || !isFactual(sentence.prose, figure)) return false;
  const numbers = numbersBefore(ledger.conversation, place);
  const step = figure.step;
  if (
    numbers.some((number) => Math.abs(number - figure.value) <= step / 2) ||
    follows(figure.value, numbers, isShare ? SHARES : PRICING, isShare ? step / 10 : 0.01)
  )
    return false;
  return stands({ ...observation, verdict: 'unsupported', severity: 'warning' }, setting);
}
