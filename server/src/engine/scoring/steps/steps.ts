import type { Profile } from '../../../../../shared/src/config';
import type { Confidences, Forecast } from '../../../../../shared/src/report';
import { repliesOf, type Document, type Sentence, type Turn } from '../../documents/document';
import { isOfInput } from '../../documents/problem';
import type { RuleObservation } from '../../rules/rule';
import { groupBy } from '../../text/collections';
import { lastAtOrBefore, type Span } from '../../text/span';
import type { Result } from '../checker';
import { isFault, type Finding } from '../findings';
import { aspectOf, confidenceOf, isDoubted, isGrave, lowestOf, smoothedWith, unmeasured } from './confidences';
import { forecastOf } from './forecast';
import { stretchesOf, stretchesOfReply, type Stretch } from './stretches';

export interface Step {
  readonly span: Span;
  readonly confidences: Confidences;
  /** For the chart and the forecast only: it would hide a single step that scores 0. */
  readonly smoothed: Confidences;
  readonly atRisk: boolean;
  /** 1 for a doubt, and 2 for a rule's error or an objection of both heads. */
  readonly level: 0 | 1 | 2;
  /** Its errors and warnings. */
  readonly faults: readonly Finding[];
  /** Set only where it warns. */
  readonly forecast?: Forecast;
}

export interface Series {
  readonly profile: Profile;
  readonly threshold: number;
  readonly steps: readonly Step[];
}

/**
 * The four confidences of each step. They are read off a result on request, and cost a check nothing. What `counts`
 * turns down is passed over.
 */
export function seriesOf(result: Result, counts: (fault: Finding) => boolean = () => true): Series {
  const { document, settings, evidence } = result.snapshot;
  const profile = document.declarations.profile ?? settings.profile;
  const threshold = settings.thresholds.step[profile];
  const steps: Step[] = [];
  let conversation: object | undefined;
  let smoothed = unmeasured();
  for (const { span, held, faults, isComparable, thread } of gather(result, counts)) {
    const observed = [...held, ...faults];
    const confidences = { ...unmeasured(), consistency: isComparable ? 1 : null };
    for (const observation of observed) {
      const [aspect, confidence] = [aspectOf(observation), confidenceOf(observation)];
      if (confidence !== undefined) confidences[aspect] = Math.min(confidences[aspect] ?? 1, confidence);
    }
    if (thread && thread !== conversation) [conversation, smoothed] = [thread, unmeasured()];
    smoothed = smoothedWith(smoothed, confidences);
    const atRisk = lowestOf(confidences) < threshold;
    const hasDoubt = atRisk || observed.some((observation) => isDoubted(observation, threshold));
    const level = faults.some((fault) => isGrave(fault, threshold)) ? 2 : hasDoubt ? 1 : 0;
    // Without sources, as in a worked solution, the forecast does no better than the base rate.
    const forecast =
      document.kind === 'draft' && evidence.sources.length ? forecastOf({ confidences, smoothed }) : undefined;
    steps.push({ span, confidences, smoothed, atRisk, level, faults, forecast });
  }
  return { profile, threshold, steps };
}

/** What was observed of one step. */
interface Gathered {
  readonly span: Span;
  readonly held: RuleObservation[];
  readonly faults: Finding[];
  /** It makes a claim, and the rules have held that against what was said before. */
  isComparable?: boolean;
  readonly thread?: object;
}

/** Faults come from the findings, since only those leave out what is suppressed, resolved or said twice. */
function gather(result: Result, counts: (fault: Finding) => boolean): Gathered[] {
  const { claims, observations, findings, snapshot } = result;
  const steps = stepsIn(snapshot.document);
  const stepAt = ({ start, end }: Span) => {
    const index = lastAtOrBefore(steps, start, ({ span }) => span.start);
    const [step, next] = [steps[index], steps[index + 1]];
    // A span may start at the bullet or mark before its step.
    return step && start < step.span.end ? step : next && next.span.start < end ? next : undefined;
  };

  const bySentence = new Map<Sentence, Gathered>(steps.flatMap((step) => step.sentences.map((one) => [one, step])));
  for (const { sentence, observations: ofClaim } of claims) {
    const step = bySentence.get(sentence);
    step?.held.push(...ofClaim.filter(({ severity }) => !severity));
    if (step) step.isComparable = step !== steps[0];
  }

  // A constraint that the reply keeps is kept by each of its steps.
  const kept = new Map<Turn, RuleObservation>();
  for (const observation of observations) {
    const step = observation.severity ? undefined : stepAt(observation.span);
    step?.held.push(observation);
    if (step && observation.measure === 'context' && observation.verdict === 'supported')
      kept.set(step.turn, { ...observation, confidence: undefined, heads: undefined });
  }
  for (const { turn, held } of steps) if (kept.has(turn)) held.push(kept.get(turn) as RuleObservation);

  const faults = findings.filter((finding) => isFault(finding) && !isOfInput(finding) && counts(finding));
  const placed = groupBy(faults, ({ span }) => stepAt(span));
  for (const step of steps) step.faults.push(...(placed.get(step) ?? []));
  // A fault outside all prose, as in a tool call, is a step of its own.
  const strays = (placed.get(undefined) ?? []).map((fault) => ({ span: fault.span, held: [], faults: [fault] }));
  return [...steps, ...strays].sort(inOrder);
}

function stepsIn(document: Document): (Stretch & Gathered)[] {
  const threads = document.conversations.length ? document.conversations : [document];
  return threads
    .flatMap((thread) => {
      const turns = document.kind === 'prompt' ? thread.turns : repliesOf({ ...document, turns: thread.turns });
      const isDialogue = document.kind === 'transcript' && turns.length > 1;
      const stretches = turns.flatMap(isDialogue ? stretchesOfReply : stretchesOf);
      return stretches.map((stretch) => ({ ...stretch, thread, held: [], faults: [] }));
    })
    .sort(inOrder);
}

const inOrder = (a: { span: Span }, b: { span: Span }) => a.span.start - b.span.start;
