import { isBound } from '../text/agreement';
import {
  conceptsWithin,
  factCuesOf,
  fillersOf,
  hasHan,
  isLabel,
  nounDescribedBy,
  weightOfKey,
  occasionIn,
  opensWithPastForm,
  opensWithPronoun,
  type Concept,
  type FactCue,
} from '../text/fact-cues';
import { framesOf, MODALS, QUANTIFIERS, wordingOf, type Frame, type Negation } from '../text/frames';
import type { Moment } from '../text/moments';
import type { Match } from '../text/phrases';
import { perProse, type Prose } from '../text/prose';
import type { Quantity } from '../text/quantity';
import { quotationsOf } from '../text/quotations';
import { contains, cover, overlaps, type Span } from '../text/span';
import { isAsserted, stanceOf } from '../text/stance';

/** What one clause settles, in the writer's own voice. */
export interface Fact extends Span {
  /** The keys of what it is about, apart from polarity, figures and dates. */
  readonly topic: ReadonlySet<string>;
  /** The same for every clause with this topic. */
  readonly signature: string;
  /** How much the topic says, in words. */
  readonly weight: number;
  readonly subject: readonly string[];
  /** A word of the predicate that another statement of the same thing will not leave out. */
  readonly head: string;
  /** It gives a figure in passing, as in "the two-year warranty". */
  readonly isMention?: boolean;
  /** The words of the predicate that have an opposite. */
  readonly poles: readonly Concept[];
  /** The signs of the other such words, which tell which thing is meant: "large files". */
  readonly attributes: readonly string[];
  /** Where or for whom it holds, from phrases before the clause: "On Linux, ...". */
  readonly scope: string;
  /** What the clauses before it in its sentence are about. */
  readonly setting: readonly string[];
  /** "During the trial". */
  readonly occasion: readonly string[];
  readonly isNegative: boolean;
  readonly isRequirement: boolean;
  /** It ranks one thing above another, so the two cannot change places. */
  readonly isComparative: boolean;
  /** `all` also for a denial that allows no exception; `some` also for a count. */
  readonly reach: 'all' | 'some' | 'plain';
  readonly tense?: 'past' | 'present' | 'future';
  /** The sentence says that it holds for a time: "now", "originally". */
  readonly marksChange: boolean;
  /** That time is the present. */
  readonly isOfNow: boolean;
  /** It tells of something that has one date. */
  readonly happensOnce: boolean;
  readonly figures: readonly Quantity[];
  readonly moments: readonly Moment[];
}

const VERDICT = '~approve';
const MIN_WEIGHT = 1;
/** Longer clauses say too much to recur, and run-on text would cost more than linear time. */
const MAX_CONCEPTS = 30;
const MAX_LENGTH = 1000;

export const factsOf = perProse((prose): Fact[] => {
  if (prose.text.length > MAX_LENGTH || stanceOf(prose) !== 'assertion') return [];
  const cues = factCuesOf(prose);
  const facts: Fact[] = [];
  const frames = framesOf(prose);
  if (frames.some(({ isConditional }) => isConditional)) return [];
  for (const [index, frame] of frames.entries()) {
    const isOthers = cues.some(({ value, start }) => (value === 'view' || value === 'aside') && start < frame.end);
    // A label before a colon, or a phrase after a comma, says nothing by itself.
    const isFragment = !frame.predicate && !hasHan(prose) && (index > 0 || isLabel(prose, frame));
    if (isOthers || isFragment || !isSettled(prose, frame)) continue;
    const fact = factOf(prose, frame, frames.slice(0, index));
    if (fact && fact.weight >= MIN_WEIGHT && fact.topic.size <= MAX_CONCEPTS)
      facts.push(fact, ...mentionsIn(prose, fact));
  }
  return facts;
});

function mentionsIn(prose: Prose, fact: Fact): Fact[] {
  return fact.figures.flatMap((figure) => {
    const noun = figure.unit && nounDescribedBy(prose, figure);
    const concepts = noun ? aboutWhat(prose, noun) : [];
    if (!noun || !concepts.length) return [];
    const bare = { poles: [], attributes: [], moments: [], isNegative: false, isRequirement: false, tense: undefined };
    const about = { ...topicOf(concepts), subject: keysOf(concepts), figures: [figure] };
    return { ...fact, ...cover(figure, noun), ...bare, ...about, reach: 'plain', isMention: true };
  });
}

function topicOf(concepts: readonly Concept[]): Pick<Fact, 'topic' | 'signature' | 'weight'> {
  const topic = new Set(concepts.map(({ key }) => key));
  return {
    topic,
    signature: [...topic].sort().join(' '),
    weight: [...topic].reduce((sum, key) => sum + weightOfKey(key), 0),
  };
}

function isSettled(prose: Prose, frame: Frame): boolean {
  const modality = frame.modality?.value;
  if (modality === 'possible' || modality === 'advised' || !isAsserted(prose, frame)) return false;
  if (frame.negations.some(({ value }) => value === 'local') || frame.negations.length > 2) return false;
  return !opensWithPronoun(prose, frame) && !quotationsOf(prose).some((quote) => contains(quote, frame));
}

function factOf(prose: Prose, frame: Frame, before: readonly Frame[]): Fact | undefined {
  const has = (cue: FactCue) => factCuesOf(prose).some((found) => found.value === cue && contains(frame, found));
  const occasion = occasionIn(prose, frame);
  const own = aboutWhat(prose, frame).filter((concept) => !occasion || !contains(occasion, concept));
  const subjectSpan = frame.subject && aboutWhat(prose, frame.subject).length ? frame.subject : undefined;
  const lender = frame.predicate && !subjectSpan ? before.findLast(({ subject }) => subject) : undefined;
  if (lender && opensWithPronoun(prose, lender)) return undefined;
  // A list item such as "Can be frozen" takes its subject from a lead-in.
  if (!lender && frame.predicate?.start === frame.start && !hasHan(prose)) return undefined;
  const borrowed = lender?.subject ? aboutWhat(prose, lender.subject) : [];
  const subject = [...borrowed, ...own.filter((concept) => subjectSpan && contains(subjectSpan, concept))];
  const concepts = [...borrowed, ...own];
  const said = own.filter((concept) => !subject.includes(concept));
  // Chinese shows no verb to cut at, so there any word but the first may be the predicate.
  const isPole = (concept: Concept) =>
    concept !== concepts[0] &&
    (hasHan(prose) ? said.includes(concept) : concept === said[0] || concept === said.at(-1));
  const signed = concepts.filter(({ sign }) => sign);
  const leads = before.filter((lead) => !lead.predicate && !lead.quantities.some(({ role }) => role === 'amount'));
  const labels = [...leads, frame].flatMap(({ quantities }) => quantities).filter(({ role }) => role !== 'amount');
  const figures = frame.quantities.filter(({ role }) => role === 'amount');
  const times = factCuesOf(prose).filter(({ value }) => value === 'change' || value === 'now');
  const isDenied = frame.negation !== undefined && !isVerdict(prose, frame.negation);
  const isNegative = has('optional') !== (isDenied || figures[0]?.value === 0);
  return {
    start: frame.start,
    end: frame.end,
    ...topicOf(concepts),
    subject: keysOf(subject),
    head: (hasHan(prose) ? said.at(-1) : said[0])?.key ?? '',
    poles: signed.filter(isPole),
    attributes: keysOf(signed.filter((concept) => !isPole(concept))),
    scope: [
      ...keysOf(leads.filter((lead) => !occasionIn(prose, lead)).flatMap((lead) => aboutWhat(prose, lead))),
      ...labels.map((label) => prose.slice(label)),
    ].join(' '),
    setting: keysOf(conceptsWithin(prose, { start: 0, end: frame.start })),
    occasion: keysOf(occasion ? aboutWhat(prose, occasion) : []),
    isNegative,
    isRequirement: has('optional') || (frame.modality?.value === 'required' && !has('forbidden')),
    reach: reachOf(frame, isNegative, has('sweeping')),
    tense: (['future', 'past', 'present'] as const).find(has) ?? pastTense(prose, frame),
    marksChange: times.length > 0,
    isOfNow: times.length > 0 && times.every(({ value }) => value === 'now'),
    happensOnce: has('once'),
    isComparative: has('than') && !figures.length,
    figures,
    moments: [...leads, frame].flatMap(({ moments }) => moments),
  };
}

function aboutWhat(prose: Prose, span: Span): Concept[] {
  const wording = wordingOf(prose);
  const frame = framesOf(prose).find((clause) => overlaps(clause, span));
  const grammar = [
    ...MODALS.findAll(wording, span),
    ...QUANTIFIERS.findAll(wording, span),
    ...fillersOf(prose),
    ...(frame
      ? [...frame.negations.filter((word) => !isVerdict(prose, word)), ...frame.quantities, ...frame.moments]
      : []),
  ];
  return conceptsWithin(prose, span).filter((concept) => !grammar.some((word) => contains(word, concept)));
}

/** "Rejected" and "voted against" are compared as the opposite of "approved", not as a bare "not". */
const isVerdict = (prose: Prose, negation: Match<Negation>) =>
  negation.value === 'implied' && conceptsWithin(prose, negation).some(({ key }) => key === VERDICT);

const keysOf = (concepts: readonly Concept[]) => concepts.map(({ key, sign = '' }) => sign + key);

const pastTense = (prose: Prose, { predicate }: Frame) =>
  predicate && opensWithPastForm(prose, predicate) ? 'past' : undefined;

function reachOf({ quantifier, quantities, negation }: Frame, isNegative: boolean, isSweeping: boolean): Fact['reach'] {
  if (quantifier?.value === 'all') return negation && negation.start < quantifier.start && !isSweeping ? 'some' : 'all';
  const isCounted = quantities.some(
    (figure) => figure.role === 'amount' && !figure.unit && figure.value > 0 && !isBound(figure),
  );
  if (quantifier ?? isCounted) return 'some';
  return isNegative && isSweeping ? 'all' : 'plain';
}
