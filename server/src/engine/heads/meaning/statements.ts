import {
  fillersOf,
  conceptsWithin,
  factCuesOf,
  hasHan,
  isLabel,
  opensWithPronoun,
  weightOfKey,
} from '../../text/fact-cues';
import { sum } from '../../text/collections';
import { framesOf, MODALS, QUANTIFIERS, wordingOf, type Frame } from '../../text/frames';
import { isFullSentence } from '../../text/instructions/marks';
import { languageOf } from '../../text/language';
import { literalsOf } from '../../text/literals';
import { namesOf } from '../../text/names';
import { perProse, type Prose } from '../../text/prose';
import { quotationsOf } from '../../text/quotations';
import { contains, overlaps, type Span } from '../../text/span';
import { isAsserted, stanceOf } from '../../text/stance';

/** A clause that the writer asserts outright, as far as it takes to tell whether another speaks of the same thing. */
export interface Statement extends Span {
  readonly prose: Prose;
  /** The keys of what it is about, apart from polarity and figures. */
  readonly topic: ReadonlySet<string>;
  readonly subject: readonly string[];
  /** The names, dates, labels and code of its sentence, which tie it to one case. */
  readonly particulars: readonly string[];
  /** The signed keys of its words that have an opposite. */
  readonly poles: readonly string[];
  readonly isNegative: boolean;
  /** In Chinese, its words without the negation. */
  readonly affirmed?: string;
  /** It allows no exception: "all", "only", "never". */
  readonly isSweeping: boolean;
  readonly hasFigures: boolean;
  /** Without one it may be a caption or an order. */
  readonly hasVerb: boolean;
}

/** The encoder reads a longer sentence poorly, and such a one says too much to be contradicted as a whole. */
const LONGEST = 200;
/** In words. */
const [LIGHTEST, HEAVIEST] = [2, 8];

export const statementsOf = perProse((prose): Statement[] => {
  const isChinese = hasHan(prose);
  if (languageOf(prose) !== (isChinese ? 'zh' : 'en') || !isFullSentence(prose)) return [];
  if (prose.text.length > LONGEST || stanceOf(prose) !== 'assertion' || quotationsOf(prose).length) return [];
  const [frames, cues] = [framesOf(prose), factCuesOf(prose)];
  if (
    frames.some(({ isConditional }) => isConditional) ||
    cues.some(({ value }) => value === 'change' || value === 'now')
  )
    return [];
  const particulars = [
    ...namesOf(prose).filter(({ isSure, start }) => isSure || start > 0),
    ...literalsOf(prose).filter(({ kind }) => kind === 'code'),
    ...frames.flatMap(({ moments, quantities }) => [...moments, ...quantities.filter(({ role }) => role !== 'amount')]),
  ].map((span) => prose.slice(span).toLowerCase());
  return frames.flatMap((frame) => {
    const isAside = cues.some(({ value, start }) => (value === 'view' || value === 'aside') && start < frame.end);
    const isFragment = !isChinese && !frame.predicate && frames.length > 1;
    if (isAside || isFragment || isLabel(prose, frame) || !isOutright(prose, frame)) return [];
    const concepts = conceptsIn(prose, frame);
    const topic = new Set(concepts.map(({ key }) => key));
    // Few verbs can be told from nouns, so where none is, the first words stand for the subject.
    const first = concepts.slice(0, concepts[0]?.weight === 1 ? 1 : 2);
    const subject = frame.subject ? concepts.filter((concept) => contains(frame.subject as Span, concept)) : first;
    const weight = weightOf(topic);
    if (!subject.length || weight < LIGHTEST || weight > HEAVIEST) return [];
    return {
      start: frame.start,
      end: frame.end,
      prose,
      topic,
      subject: subject.map(({ key }) => key),
      particulars,
      poles: concepts.flatMap(({ key, sign }) => (sign ? sign + key : [])),
      isNegative: isChinese ? !!frame.negation : frame.negations.length > 0,
      affirmed: isChinese ? affirmedIn(prose, frame) : undefined,
      isSweeping:
        frame.quantifier?.value === 'all' || cues.some((cue) => cue.value === 'sweeping' && contains(frame, cue)),
      hasVerb: isChinese || frame.predicate !== undefined,
      hasFigures: frame.quantities.some(({ role }) => role === 'amount'),
    };
  });
});

const weightOf = (keys: Iterable<string>): number => sum(Array.from(keys, weightOfKey));

function isOutright(prose: Prose, frame: Frame): boolean {
  const modality = frame.modality?.value;
  if (modality === 'possible' || modality === 'advised' || frame.quantifier?.value === 'some') return false;
  return isAsserted(prose, frame) && !opensWithPronoun(prose, frame);
}

function conceptsIn(prose: Prose, frame: Frame) {
  const wording = wordingOf(prose);
  const grammar = [
    ...MODALS.findAll(wording, frame),
    ...QUANTIFIERS.findAll(wording, frame),
    ...fillersOf(prose),
    ...frame.negations.filter(({ value }) => value !== 'implied'),
    ...frame.quantities,
  ];
  return conceptsWithin(prose, frame).filter((concept) => !grammar.some((word) => overlaps(word, concept)));
}

const affirmedIn = ({ text }: Prose, { start, end, negation }: Frame): string =>
  negation ? text.slice(start, negation.start) + text.slice(negation.end, end) : text.slice(start, end);
