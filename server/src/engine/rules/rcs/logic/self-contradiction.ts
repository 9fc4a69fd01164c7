import { referTo, repliesOf, type Block, type Sentence } from '../../../documents/document';
import { comparedPairs, type ComparedPair } from '../../../state/facts-index';
import { headingKindOf, isBareName } from '../../../text/fact-cues';
import { wordingOf } from '../../../text/frames';
import { defineMessages } from '../../../text/message';
import { momentsOf } from '../../../text/moments';
import type { Prose } from '../../../text/prose';
import { quantitiesOf } from '../../../text/quantities';
import { lastAtOrBefore, slice } from '../../../text/span';
import { keysOf } from '../../../text/terms';
import type { DocumentRule, Observation } from '../../rule';

export const selfContradiction: DocumentRule = {
  id: 'rcs/self-contradiction',
  *check({ document }) {
    for (const turn of repliesOf(document)) yield* contradictionsIn(turn.sentences);
  },
};

export function* contradictionsIn(sentences: readonly Sentence[]): Generator<Observation> {
  const reported = new Set<Sentence>();
  for (const pair of comparedPairs(sentences)) {
    // Saying a thing twice does not check it, so an agreement is no observation.
    if (pair.outcome === 'agreement' || reported.has(pair.later.sentence) || !isOneScope(pair)) continue;
    reported.add(pair.later.sentence);
    yield observationOf(pair);
  }
}

const messages = defineMessages('self-contradiction', {
  statement: {
    en: 'This contradicts an earlier statement. Here: “{later}”. Earlier: “{earlier}”.',
    zh: '这与前文矛盾。此处：“{later}”；前文：“{earlier}”。',
  },
  value: {
    en: 'This says {later}, but earlier the text gives {earlier}: “{context}”.',
    zh: '此处是{later}，但前文是{earlier}：“{context}”。',
  },
});

function observationOf({ outcome, earlier, later, first, second }: ComparedPair): Observation {
  const { prose } = earlier.sentence;
  const sides = { earlier: prose.slice(first), later: later.sentence.prose.slice(second) };
  const message =
    outcome === 'value' ? messages.value({ ...sides, context: prose.slice(earlier.fact) }) : messages.statement(sides);
  const evidence = [referTo(earlier.sentence, earlier.fact)];
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span: later.sentence.locate(second),
    message,
    evidence,
  };
}

/** Whether time and layout leave both statements speaking of the same case. */
function isOneScope(pair: ComparedPair): boolean {
  const { earlier, later, outcome } = pair;
  // Two values that each hold "now" are steps of a calculation.
  const areOfNow = earlier.fact.isOfNow && later.fact.isOfNow && outcome !== 'value';
  if ((earlier.fact.marksChange || later.fact.marksChange) && !areOfNow) return false;
  const [a, b] = [earlier.sentence.block, later.sentence.block];
  // Neighbours that differ are a contrast, or steps of a story: the writer sees both at once.
  if (outcome === 'value' && (a === b || (a.list && a.list === b.list))) return false;
  return isOneCase(earlier.sentence, later.sentence, isParallel(pair));
}

/** Whether the layout leaves two sentences speaking of the same case. */
export function isOneCase(earlier: Sentence, later: Sentence, areParallel: boolean): boolean {
  const [a, b] = [earlier.block, later.block];
  if (a !== b && (followsCode(earlier) || followsCode(later))) return false;
  const titles = [titleOf(a), titleOf(b)];
  const kinds = titles.map((title) => title && headingKindOf(title));
  if (a.heading === b.heading) return !(a.list && b.list && a.list !== b.list && areParallel);
  if (kinds.includes('case') || titles.some((title) => title && isNumbered(title))) return false;
  const [first, second] = titles;
  if (!first || !second || kinds.includes('summary') || b.heading?.heading === a.heading) return true;
  if (isBareName(first) && isBareName(second)) return false;
  return !areParallel && ![...keysOf(first)].some((key) => keysOf(second).has(key) && !isDigits(key));
}

const titleOf = ({ heading }: Block) =>
  heading?.heading || heading?.level !== 1 ? heading?.sentences[0]?.prose : undefined;

/** A paragraph under a code block, or under the notes on one, describes that example. */
function followsCode({ block, turn: { blocks } }: Sentence): boolean {
  let at = lastAtOrBefore(blocks, block.span.start, ({ span }) => span.start) - 1;
  at -= blocks[at]?.list?.length ?? 0;
  return blocks[at]?.kind === 'code';
}

const isDigits = (key: string) => !Number.isNaN(Number(key));

/** A date or a version in a heading; its own number in the outline does not count. */
const isNumbered = (title: Prose) =>
  momentsOf(title).length > 0 || quantitiesOf(title).some(({ start, role }) => start > 1 && role !== 'ordinal');

/** The same wording around different values is a form, filled in once for each of several things. */
function isParallel({ earlier, later, outcome }: ComparedPair): boolean {
  const opening = ({ sentence, fact }: ComparedPair['later']) =>
    slice(wordingOf(sentence.prose), { start: fact.start, end: (fact.figures[0] ?? fact.moments[0] ?? fact).start });
  return outcome === 'value' && opening(earlier) === opening(later);
}
