import { referTo, type Sentence } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import { hasArgumentCue } from '../../../text/arguments/cues';
import { inferencesOf, type Inference } from '../../../text/arguments/inferences';
import { sameItems } from '../../../text/collections';
import type { Message } from '../../../text/message';
import { perObject, type Prose } from '../../../text/prose';
import { cover, type Span } from '../../../text/span';
import type { DocumentRule, Observation } from '../../rule';
import { isOwnWords } from '../own-words';

/** A marked inference, with the sentences that lead up to it. */
export interface Argument extends Inference {
  readonly prose: Prose;
  /** Nearest first, within its section. */
  readonly before: readonly Prose[];
  /** The conclusion is offered as likely, not as certain. */
  readonly isHedged: boolean;
}

/** A part of the argument's own sentence, or of the one `distance` sentences before it. */
export interface Place extends Span {
  readonly distance: number;
}

export interface Assessment extends Pick<Observation, 'measure' | 'verdict' | 'severity'> {
  readonly message: Message;
  readonly premises: readonly Place[];
}

export type Assessor = (argument: Argument) => Assessment | undefined;

export interface Step {
  readonly sentence: Sentence;
  readonly argument: Argument;
}

/** A rule is often stated some way before it is used. */
const REACH = 10;

/** An argument stays the same object while its sentence and those before it do, so assessments can be kept on it. */
const known = new WeakMap<Inference, Argument>();

const withInferences = sentencesWith(inferencesOf);

export const stepsOf = perObject((sentences: readonly Sentence[]): Step[] => {
  const steps: Step[] = [];
  for (const sentence of withInferences(sentences)) {
    const { prose, block } = sentence;
    for (const inference of inferencesOf(prose)) {
      if (block.kind === 'quote' || block.kind === 'heading' || !isOwnWords(sentence, inference.cue)) continue;
      if (hasArgumentCue(prose, 'disclaimer')) continue;
      const before = proseBefore(sentence);
      let argument = known.get(inference);
      if (!argument || !sameItems(argument.before, before)) {
        const isHedged = hasArgumentCue(
          prose,
          'hedge',
          cover(inference.conclusion, inference.kind === 'reason' ? inference.conclusion : inference.cue),
        );
        known.set(inference, (argument = { ...inference, prose, before, isHedged }));
      }
      steps.push({ sentence, argument });
    }
  }
  return steps;
});

function proseBefore({ turn, index, cell }: Sentence): Prose[] {
  const before: Prose[] = [];
  for (let at = index - 1; !cell && at >= index - REACH; at--) {
    const sentence = turn.sentences[at];
    if (!sentence || sentence.block.kind === 'heading') break;
    before.push(sentence.prose);
  }
  return before;
}

/** Where the argument says its premises are: before the cue in its own sentence, or else in the sentence before. */
export function statedPremises({ premise, before: [previous] }: Argument): Place[] {
  if (premise) return [{ ...premise, distance: 0 }];
  return previous ? [{ ...previous.whole, distance: 1 }] : [];
}

/** The stated premises, and `count` sentences before the argument's own. */
export function recentPlaces({ premise, before }: Argument, count: number): Place[] {
  const earlier = before.slice(0, count).map(({ whole }, index) => ({ ...whole, distance: index + 1 }));
  return premise ? [{ ...premise, distance: 0 }, ...earlier] : earlier;
}

export const proseAt = ({ prose, before }: Argument, { distance }: Place): Prose => before[distance - 1] ?? prose;

export const sentenceAt = ({ sentence }: Step, { distance }: Place): Sentence =>
  sentence.turn.sentences[sentence.index - distance] ?? sentence;

/** The edge from an argument's premises to its conclusion. */
export function edgeOf(step: Step, { premises, ...assessment }: Assessment): Observation {
  const { cue, conclusion, kind, premise } = step.argument;
  const isReasonLast = kind === 'reason' && premise && premise.start > conclusion.start;
  const span =
    isReasonLast && assessment.severity
      ? cover(conclusion, premise)
      : kind === 'reason'
        ? conclusion
        : cover(cue, conclusion);
  const evidence = premises.map((place) => referTo(sentenceAt(step, place), { start: place.start, end: place.end }));
  return { ...assessment, span: step.sentence.locate(span), evidence };
}

/** The `check` of a rule that judges one argument at a time. A writer may reject an argument in the next sentence. */
export function eachArgument(assess: Assessor): DocumentRule['check'] {
  return ({ sentences }) =>
    stepsOf(sentences).flatMap((step) => {
      const assessment = assess(step.argument);
      if (!assessment) return [];
      const { turn, index, block } = step.sentence;
      const neighbours = [turn.sentences[index - 1], turn.sentences[index + 1]];
      const isRejected =
        assessment.severity &&
        neighbours.some((other) => other?.block === block && hasArgumentCue(other.prose, 'disclaimer'));
      return isRejected ? [] : edgeOf(step, assessment);
    });
}
