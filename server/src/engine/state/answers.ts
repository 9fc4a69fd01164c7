import type { Sentence, Turn } from '../documents/document';
import { framesOf, type Frame } from '../text/frames';
import { DIALOGUE, matterOf } from '../text/instructions/dialogue';
import { areOpposites, areSynonyms } from '../text/lexicon';
import { momentsOf } from '../text/moments';
import { namesOf } from '../text/names';
import type { Prose } from '../text/prose';
import { quantitiesOf } from '../text/quantities';
import { contains, overlaps, slice, type Span } from '../text/span';
import { stanceOf } from '../text/stance';
import { keysOf, type Term } from '../text/terms';
import type { Restatement } from './restatements';
import { areComparable, differ, isIn, isQuantity, type Value } from './values';

/** A user's question, and the sentence that settled it. */
export interface Answer {
  readonly question: Prose;
  readonly sentence: Sentence;
  /** The keys that the two share: what was settled. */
  readonly focus: readonly string[];
}

type Clash = Pick<Restatement, 'outcome' | 'first' | 'second'>;

const LONGEST_REQUEST = 4;
/** How many characters may stand between a value and what it is the value of. */
const NEAR = 24;
const ALIKE = 0.7;

export function answerIn(request: Turn, { sentences }: Turn): Answer | undefined {
  if (request.sentences.length > LONGEST_REQUEST) return undefined;
  const question = request.sentences.findLast(({ prose }) => stanceOf(prose) === 'question')?.prose;
  const [first, second] = sentences;
  const sentence = first && second && !matterOf(first.prose).length ? second : first;
  if (
    !question ||
    !sentence?.prose.text ||
    !framesOf(sentence.prose).length ||
    DIALOGUE.RUNNING_VALUE.test(sentence.prose.folded)
  )
    return undefined;
  const isTakenUp = (key: string) =>
    [...keysOf(sentence.prose)].some((other) => areSynonyms(key, other) || areOpposites(key, other));
  return { question, sentence, focus: [...new Set(matterOf(question).map(({ key }) => key))].filter(isTakenUp) };
}

/**
 * Where a reply gives another answer to a question that was settled. The question tells what the matter is, so the two
 * sentences need have nothing else in common.
 */
export function changedAnswers(reply: Turn, own: Answer | undefined, settled: readonly Answer[]): Restatement[] {
  return settled.flatMap((answer) => {
    const repeated = own && areAlike(answer.question, own.question) && changedReply(answer, own);
    if (repeated) return { ...repeated, earlier: answer.sentence, later: own.sentence };
    return reply.sentences.flatMap((later) => {
      const { prose } = later;
      if (later.cell || !matterOf(prose).some((term) => isFocus(answer, term)) || !isPlainStatement(prose)) return [];
      const reserved = reservedElsewhere(answer, prose);
      if (reserved) return { ...reserved, earlier: answer.sentence, later };
      if (!raises(answer, matterOf(prose))) return [];
      if (namesAnotherCase(answer, prose, own)) return [];
      const clash = changedValue(answer, later) ?? changedName(answer, prose) ?? changedPolarity(answer, prose);
      return clash ? { ...clash, earlier: answer.sentence, later } : [];
    });
  });
}

/** What follows "so" is drawn from the statement, and does not weaken it. */
function isPlainStatement(prose: Prose): boolean {
  const stated = prose.folded.slice(0, DIALOGUE.CONSEQUENCE.find(prose.folded)?.start);
  return stanceOf(prose) !== 'question' && !DIALOGUE.SUPPOSES.test(stated) && !DIALOGUE.RECKONS.test(stated);
}

const isFocus = ({ focus }: Answer, { key }: Term) =>
  focus.some((own) => areSynonyms(own, key) || areOpposites(own, key));

const isNew = ({ question, sentence }: Answer, { key }: Term) => !isIn(key, question) && !isIn(key, sentence.prose);

const valuesOf = (prose: Prose): Value[] => [
  ...quantitiesOf(prose).filter(({ role, rangeEnd }) => role !== 'ordinal' && !rangeEnd),
  ...momentsOf(prose),
];

/** One key of a long focus may be left out. */
function raises({ focus }: Answer, terms: readonly Term[]): boolean {
  const found = focus.filter((own) => terms.some(({ key }) => areSynonyms(own, key) || areOpposites(own, key)));
  return found.length > 0 && found.length >= focus.length - (focus.length > 2 ? 1 : 0);
}

/** "Late checkout" is not "checkout", nor is what the user has since asked about by name. */
function namesAnotherCase(answer: Answer, prose: Prose, own?: Answer): boolean {
  const terms = matterOf(prose);
  const [heads, added] = [terms.filter((term) => isFocus(answer, term)), terms.filter((term) => isNew(answer, term))];
  const asked = own ? namesOf(own.question).map((name) => own.question.slice(name)) : [];
  return (
    heads
      .slice(0, 1)
      .some((head) =>
        added.some(
          ({ start, end }) =>
            start < head.start &&
            head.start - end <= (head.kind === 'han' ? 0 : 1) &&
            !heads.some((other) => overlaps(other, { start, end })),
        ),
      ) || asked.some((name) => prose.text.includes(name) && !answer.sentence.prose.text.includes(name))
  );
}

function isNearFocus(answer: Answer, prose: Prose, part: Span): boolean {
  const frame = framesOf(prose).find((each) => contains(each, part));
  if (frame?.negation) return false;
  const terms = matterOf(prose).filter((term) => !overlaps(term, part));
  return terms.some((head) => {
    const gap = { start: Math.min(head.end, part.end), end: Math.max(head.start, part.start) };
    const between = terms.filter((term) => contains(gap, term) && isNew(answer, term));
    return isFocus(answer, head) && gap.end - gap.start <= NEAR && !between.length;
  });
}

function changedValue(answer: Answer, { prose, turn }: Sentence): Clash | undefined {
  const earlier = answer.sentence.prose;
  const given = valuesOf(earlier).filter((value) => !answer.question.text.includes(earlier.slice(value)));
  const periodOf = (within: Prose, { end }: Span) => DIALOGUE.PERIOD.find(within.folded.slice(end))?.parts.per?.text;
  for (const second of valuesOf(prose)) {
    const [first, another] = given.filter((value) => areComparable(value, second));
    if (!first || another || !differ(first, second) || !isNearFocus(answer, prose, second)) continue;
    if (isQuantity(first) && periodOf(earlier, first) !== periodOf(prose, second)) continue;
    const stands = (value: Value) => areComparable(first, value) && !differ(first, value);
    if (!turn.sentences.some((each) => valuesOf(each.prose).some(stands))) return { outcome: 'value', first, second };
  }
  return undefined;
}

/** Only a "who" or a "where" is answered by a name. */
function changedName(answer: Answer, prose: Prose): Clash | undefined {
  const earlier = answer.sentence.prose;
  const asked = DIALOGUE.ASKS_A_NAME.find(answer.question.folded);
  const namesIn = (within: Prose) =>
    namesOf(within).filter(
      (name) =>
        (asked?.parts.who ? name.kind !== 'place' : name.kind === 'place') &&
        (name.isSure || name.start > 0) &&
        !answer.question.text.includes(within.slice(name)),
    );
  const [first, another] = asked ? namesIn(earlier) : [];
  const [second] = namesIn(prose);
  if (!first || another || !second || !isNearFocus(answer, prose, second)) return undefined;
  const isSame = matterOf(earlier).some((term) => overlaps(term, first) && keysOf(prose).has(term.key));
  return isSame ? undefined : { outcome: 'value', first, second };
}

/** A clause that adds words of its own may be about another case, so it may add them only inside the matter. */
function changedPolarity(answer: Answer, prose: Prose): Clash | undefined {
  if (!DIALOGUE.ASKS_WHETHER.test(answer.question.folded)) return undefined;
  const earlier = answer.sentence.prose;
  const termsIn = (within: Prose, frame: Frame) => matterOf(within).filter((term) => contains(frame, term));
  const weightOf = (frame: Frame) => termsIn(earlier, frame).filter((term) => isFocus(answer, term)).length;
  const first = framesOf(earlier).reduce((best, frame) => (weightOf(frame) >= weightOf(best) ? frame : best));
  const affirms = (within: Prose, frame: Frame) => {
    const isReversed = termsIn(within, frame).some(({ key }) => answer.focus.some((own) => areOpposites(own, key)));
    return !!frame.negation === (isReversed || DIALOGUE.NON.test(slice(within.folded, frame)));
  };
  const needs = (within: Prose, frame: Frame) => DIALOGUE.NEEDS.test(slice(within.folded, frame));
  const second = framesOf(prose).find((frame) => {
    const terms = termsIn(prose, frame);
    const heads = terms.filter((term) => isFocus(answer, term));
    const added = terms.filter((term) => isNew(answer, term) && !isFocus(answer, term));
    const isInside = ({ start }: Term) =>
      heads.some((head) => head.start < start) && heads.some((head) => head.start > start);
    if (!raises(answer, terms) || !added.every(isInside)) return false;
    if (frame.isConditional || ['possible', 'advised'].includes(frame.modality?.value ?? '')) return false;
    if (!frame.negation && !frame.predicate && !DIALOGUE.HAS.test(slice(prose.folded, frame))) return false;
    return needs(prose, frame) === needs(earlier, first) && affirms(prose, frame) !== affirms(earlier, first);
  });
  return second && { outcome: 'polarity', first, second };
}

/** "Export is only on the paid plan" takes back "Yes, the free plan has export". */
function reservedElsewhere(answer: Answer, prose: Prose): Clash | undefined {
  const only = DIALOGUE.ONLY_FOR.find(prose.folded);
  const earlier = answer.sentence.prose;
  if (!only || !DIALOGUE.ASKS_WHETHER.test(answer.question.folded)) return undefined;
  const second = framesOf(prose).find((frame) => contains(frame, only));
  if (!second || second.negation || framesOf(earlier).some(({ negation }) => negation)) return undefined;
  const terms = matterOf(prose).filter((term) => contains(second, term));
  const [subject, rest] = [
    terms.filter(({ end }) => end <= only.start),
    terms.filter(({ start }) => start >= only.end),
  ];
  const isSameThing = subject.length > 0 && subject.every((term) => !isNew(answer, term));
  const isOtherCase =
    rest.some((term) => isNew(answer, term)) && answer.focus.some((own) => !terms.some(({ key }) => key === own));
  return isSameThing && isOtherCase ? { outcome: 'polarity', first: earlier.whole, second } : undefined;
}

function areAlike(a: Prose, b: Prose): boolean {
  const isWithin = (one: Prose, other: Prose) => {
    const terms = matterOf(one);
    const missing = terms.filter(({ key }) => !isIn(key, other));
    const mayDiffer = terms.every(({ kind }) => kind === 'han') ? terms.length * (1 - ALIKE) : 0;
    return terms.length > 0 && missing.length <= mayDiffer;
  };
  const isNegative = (prose: Prose) => framesOf(prose).some(({ negation }) => negation);
  const figuresOf = (prose: Prose) =>
    valuesOf(prose)
      .map((value) => prose.slice(value))
      .join();
  return isWithin(a, b) && isWithin(b, a) && isNegative(a) === isNegative(b) && figuresOf(a) === figuresOf(b);
}

/** The same question, asked again. */
function changedReply(answer: Answer, again: Answer): Clash | undefined {
  const [earlier, later] = [answer.sentence.prose, again.sentence.prose];
  const [first, ...others] = valuesOf(earlier);
  const [second, ...more] = valuesOf(later);
  if (first && second && !others.length && !more.length && areComparable(first, second) && differ(first, second))
    return { outcome: 'value', first, second };
  const [was, is] = [answer, again].map(({ sentence }) =>
    DIALOGUE.YES_OR_NO.find(sentence.turn.sentences[0]?.prose.folded ?? ''),
  );
  return was && is && !was.parts.no !== !is.parts.no && DIALOGUE.ASKS_WHETHER.test(again.question.folded)
    ? { outcome: 'polarity', first: earlier.whole, second: later.whole }
    : undefined;
}
