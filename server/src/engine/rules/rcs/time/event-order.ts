import { referTo, type Sentence, type Turn } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import { datingAt, datingIn, datingOf, relationBetween } from '../../../state/facts-timeline';
import { isSymbolic } from '../../../text/arguments/cues';
import { defineMessages } from '../../../text/message';
import { cover } from '../../../text/span';
import type { Relation } from '../../../text/time/calendar';
import { hasTimeCue, type Order } from '../../../text/time/cues';
import { hasTwoSubjects, mayEndAfterNoon, periodsOf, type Period } from '../../../text/time/dates';
import { eventKeysOf, ordersOf, type StatedOrder } from '../../../text/time/orders';
import { keepsSubject, stagesOf, type Stage } from '../../../text/time/stages';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { isOwnWords } from '../own-words';
import { Precedence } from './precedence';

export const eventOrder: DocumentRule = {
  id: 'rcs/event-order',
  check({ sentences }) {
    const observations: Observation[] = [];
    let precedence = new Precedence<Sentence>();
    let turn: Turn | undefined;
    for (const sentence of withOrderings(sentences)) {
      const add = (found: Observation | undefined) => found && observations.push(placeIn(sentence, found));
      if (sentence.turn !== turn) [turn, precedence] = [sentence.turn, new Precedence()];
      for (const period of periodsOf(sentence.prose)) add(judgePeriod(sentence, period));
      for (const stage of stagesOf(sentence.prose)) add(judgeStage(sentence, stage));
      for (const order of ordersOf(sentence.prose)) {
        if (isOwnWords(sentence, order.cue))
          add(judgeByDates(sentence, order) ?? judgeByOthers(sentence, order, precedence));
      }
    }
    return observations;
  },
};

const withOrderings = sentencesWith(periodsOf, stagesOf, ordersOf);

const messages = defineMessages('event-order', {
  backwards: { en: 'This ends on {to}, before it starts on {from}.', zh: '结束时间{to}早于开始时间{from}。' },
  wrong: {
    en: 'The text says “{cue}”, but {event} is {relation} {reference}.',
    zh: '文中写的是“{cue}”，但{event}{relation}{reference}。',
  },
  right: { en: '{event} is {relation} {reference}.', zh: '{event}{relation}{reference}。' },
  circle: { en: 'This order cannot hold together with “{others}”.', zh: '这个先后顺序与“{others}”不能同时成立。' },
  stage: {
    en: '“{later}” is dated before “{earlier}”, which must come first.',
    zh: '“{later}”的时间早于理应在先的“{earlier}”。',
  },
  before: { en: 'before', zh: '早于' },
  after: { en: 'after', zh: '晚于' },
  during: { en: 'within', zh: '处于' },
});

const MAX_STORY = 12;

/** The relations that rule each order out. Intervals that overlap settle nothing. */
const RULED_OUT: Record<Order, readonly Relation[]> = {
  before: ['after'],
  after: ['before'],
  during: ['before', 'after'],
};

function judgePeriod(sentence: Sentence, period: Period): Observation | undefined {
  const { prose } = sentence;
  const { from, to, isRange } = period;
  const [start, end] = [datingAt(sentence, from), datingAt(sentence, to)];
  // Years and bare months are often compared backwards, and a date can be moved to an earlier one.
  const isDated = (from.day ?? from.time) !== undefined && (to.day ?? to.time) !== undefined;
  if (!isDated || relationBetween(end, start) !== 'before' || hasTimeCue(prose, 'foresight')) return undefined;
  if (mayEndAfterNoon(prose, period)) return undefined;
  if (isSymbolic(prose) || !isOwnWords(sentence, period) || (!isRange && hasTwoSubjects(prose, period)))
    return undefined;
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span: cover(from, to),
    message: messages.backwards({ from: prose.slice(from), to: prose.slice(to) }),
    evidence: [referTo(sentence, from)],
  };
}

/** Within a paragraph that names each stage once. */
function judgeStage(sentence: Sentence, stage: Stage): Observation | undefined {
  const { sentences } = sentence.block;
  if (sentence.cell ?? sentences.length > MAX_STORY) return undefined;
  const told = sentences.flatMap((holder) =>
    stagesOf(holder.prose).flatMap((other) => (other.course === stage.course ? { ...other, holder } : [])),
  );
  if (new Set(told.map(({ rank }) => rank)).size < told.length || !isOwnWords(sentence, stage)) return undefined;
  const own = datingAt(sentence, stage.date);
  const earlier = told.find(
    ({ rank, holder, date }) => rank < stage.rank && relationBetween(own, datingAt(holder, date)) === 'before',
  );
  // A start and an end in one sentence are reported as a period.
  const isPeriod = periodsOf(sentence.prose).some(
    (period) => period.to === stage.date && judgePeriod(sentence, period),
  );
  if (!earlier || isPeriod) return undefined;
  const isOneThing =
    earlier.holder.index <= sentence.index
      ? keepsSubject(sentence.prose, stage, earlier.holder.prose)
      : keepsSubject(earlier.holder.prose, earlier, sentence.prose);
  if (!isOneThing) return undefined;
  const span = { start: stage.start, end: stage.end };
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span,
    message: messages.stage({ later: sentence.prose.slice(span), earlier: earlier.holder.prose.slice(earlier) }),
    evidence: [referTo(earlier.holder, { start: earlier.start, end: earlier.end })],
  };
}

function judgeByDates(sentence: Sentence, { cue, event, reference, isSequel }: StatedOrder): Observation | undefined {
  const previous = sentence.turn.sentences[sentence.index - 1];
  const own = datingIn(sentence, event);
  const other = reference
    ? (isSequel ? datingIn : datingOf)(sentence, reference)
    : own && previous?.block === sentence.block && !sentence.cell && datingIn(previous, previous.prose.whole);
  const dating = other ? (own ?? (reference && !isSequel ? datingOf(sentence, event) : undefined)) : undefined;
  if (!dating || !other || dating.from === other.from) return undefined;
  const relation = relationBetween(dating, other);
  const isWrong = relation !== undefined && RULED_OUT[cue.value].includes(relation);
  if (relation !== 'before' && relation !== 'after' && relation !== 'during') return undefined;
  if (!isWrong && relation !== cue.value) return undefined;
  // One date for an event says when it started or ended, not all that lies within it.
  if (cue.value === 'during' && other.from === other.to && other.from.day !== undefined) return undefined;

  const evidence = [dating, other].map((found) => referTo(found.sentence, found.span));
  const [first = '', second = ''] = evidence.map(({ quote }) => quote);
  const sides = { event: first, reference: second, relation: messages[relation]() };
  const edge = {
    measure: 'logic',
    span: cover(cue, (isSequel ? undefined : reference) ?? dating.span),
    evidence,
  } as const;
  if (!isWrong) return { ...edge, verdict: 'supported', message: messages.right(sides) };
  if (hasTimeCue(sentence.prose, 'foresight') && dating.sentence !== other.sentence) return undefined;
  const message = messages.wrong({ ...sides, cue: sentence.prose.slice(cue) });
  return { ...edge, verdict: 'contradicted', severity: 'warning', message };
}

/** With no dates, orders can still form a circle: A before B, B before C, C before A. */
function judgeByOthers(sentence: Sentence, order: StatedOrder, known: Precedence<Sentence>): Observation | undefined {
  const { cue, event, reference } = order;
  if (!reference || order.isSequel || cue.value === 'during') return undefined;
  const [a = '', b = ''] = [event, reference].map((span) => eventKeysOf(sentence.prose, span).sort().join(' '));
  const circle = a && b && a !== b && (cue.value === 'before' ? known.add(a, b, sentence) : known.add(b, a, sentence));
  if (!circle || circle.includes(sentence)) return undefined;
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span: cover(cue, reference),
    message: messages.circle({ others: circle.map(({ prose }) => prose.text).join(' ') }),
    evidence: circle.map((other) => referTo(other)),
  };
}
