import { alignmentOf, contextOf, type Pair } from '../../../evidence/alignment';
import type { Passage } from '../../../evidence/passages';
import type { Frame } from '../../../text/frames';
import { defineMessages, type Message } from '../../../text/message';
import type { Proposition } from '../../../text/propositions';
import { sidesOf } from '../../../text/qualifiers';
import type { Replacement } from '../../../text/restate';
import { overlaps, type Span } from '../../../text/span';
import { contentWordsOf, nearest, SYNONYM, type Word } from '../../../text/words';
import type { ClaimRule, Measure, Observation } from '../../rule';

const say = defineMessages('fcs/statements', {
  disputed: {
    en: 'The sources disagree: one has “{agreeing}”, but another has “{differing}”.',
    zh: '各来源说法不一：一处是“{agreeing}”，另一处是“{differing}”。',
  },
});

/** How a clause of a claim differs from its counterpart. */
export interface Conflict {
  readonly span: Span;
  readonly message: Message;
  readonly fix?: Replacement;
  /** Our word that the conflict turns on. A clause without it clears the text only if it fits better. */
  readonly pivot?: Word;
  /** The source leaves room for the text to be true, so that the conflict is never an error. */
  readonly isOpen?: boolean;
  /** Too unsure to underline, but enough to keep the claim from counting as supported. */
  readonly isDoubt?: boolean;
}

/** `agrees` is a counterpart that says what the text says; `undefined`, one that does not speak to the point. */
export type Comparison = (pair: Pair) => Conflict | 'agrees' | undefined;

/** A conflict counts only with a counterpart that fits about as well as the best one. */
const NEAR_BEST = 0.12;
/** A counterpart that agrees clears the text even if it fits somewhat less well. */
const BENEFIT_OF_DOUBT = 0.15;
const GOOD_FIT = 0.65;
const PROVED = 0.9;

/** A rule that compares each clause with its counterparts in the evidence. */
export function clauseRule(id: ClaimRule['id'], compare: Comparison): ClaimRule {
  return {
    id,
    judge: (claim, earlier) =>
      alignmentOf(claim).flatMap((pairs) => {
        const ours = pairs[0]?.ours;
        if (!ours || ours.frame.isConditional || isFaulted(earlier, ours)) return [];
        return decide(inSourcesOfFigures(pairs, ours, earlier), compare) ?? [];
      }),
  };
}

/** A clause whose figures were found in one source was written from that one, whatever another says in like words. */
function inSourcesOfFigures(pairs: readonly Pair[], clause: Span, earlier: readonly Observation[]): readonly Pair[] {
  const paths = earlier
    .filter(({ measure, verdict, span }) => measure === 'figure' && verdict === 'supported' && overlaps(span, clause))
    .flatMap(({ evidence = [] }) => evidence.map(({ file }) => file.path));
  return paths.length ? pairs.filter(({ passage }) => paths.includes(passage.source.path)) : pairs;
}

/** One underline a fault: a clause that an earlier rule objects to is left alone. */
export const isFaulted = (earlier: readonly Observation[], span: Span): boolean =>
  earlier.some((found) => found.severity && found.severity !== 'info' && overlaps(found.span, span));

function decide(pairs: readonly Pair[], compare: Comparison): Observation | undefined {
  const results = pairs
    .filter(({ ours, theirs }) => !theirs.frame.isConditional && !areDifferentCases(ours, theirs))
    .map((pair) => ({ pair, result: compare(pair) }));
  const allAgreeing = results.filter(({ result }) => result === 'agrees').map(({ pair }) => pair);
  const conflicts = results.flatMap(({ pair, result }) => (result && result !== 'agrees' ? { pair, result } : []));
  for (const { pair, result } of conflicts.sort((a, b) => Number(!!a.result.isDoubt) - Number(!!b.result.isDoubt))) {
    const { pivot } = result;
    const agreeing = allAgreeing.find(
      (other) =>
        !pivot ||
        (other.passage === pair.passage
          ? nearest(pivot, other.theirs.words).likeness >= SYNONYM
          : other.fit >= pair.fit || nearest(pivot, other.theirs.words).word),
    );
    const evidence = [pair.passage.refer(pair.theirs)];
    if (agreeing && agreeing.fit >= Math.min(GOOD_FIT + BENEFIT_OF_DOUBT, pair.fit - BENEFIT_OF_DOUBT)) {
      const isDisputed =
        agreeing.passage.source.path !== pair.passage.source.path && Math.min(pair.fit, agreeing.fit) >= GOOD_FIT;
      return isDisputed ? disputed('statement', result.span, agreeing.passage, pair.passage) : undefined;
    }
    if (pairs.some((other) => other.passage !== pair.passage && other.fit > pair.fit + NEAR_BEST)) return undefined;
    const { span, message, fix, isOpen, isDoubt } = result;
    if (isDoubt) return { measure: 'statement', verdict: 'unchecked', span, message, evidence };
    const severity = !isOpen && Math.min(pair.forward, pair.backward) >= PROVED ? 'error' : 'warning';
    return {
      measure: 'statement',
      verdict: 'contradicted',
      severity,
      span,
      message,
      evidence,
      fix: fix && { ...fix, safe: false },
    };
  }
  return undefined;
}

/** One source supports the text and another contradicts it. */
export function disputed(measure: Measure, span: Span, agreeing: Passage, differing: Passage): Observation {
  const message = say.disputed({ agreeing: agreeing.text, differing: differing.text });
  return {
    measure,
    verdict: 'supported',
    severity: 'info',
    span,
    message,
    evidence: [agreeing.refer(), differing.refer()],
  };
}

export const quoted = (clause: Proposition): string => clause.prose.slice(clause);

/** "Before May" and "after May", or "model 5" and "model 7": what holds of one says nothing of the other. */
function areDifferentCases(ours: Proposition, theirs: Proposition): boolean {
  const hasOwn = (a: unknown[], b: unknown[]) => a.some((item) => item !== undefined && !b.includes(item));
  const differ = (a: unknown[], b: unknown[]) => hasOwn(a, b) && hasOwn(b, a);
  const parts: ((frame: Frame) => (number | undefined)[])[] = [
    ({ quantities }) => quantities.map(({ role, value }) => (role === 'ordinal' ? value : undefined)),
    ({ quantities }) => quantities.map(({ role, value }) => (role === 'ordinal' ? undefined : value)),
    ({ moments }) => moments.map(({ year }) => year),
    ({ moments }) => moments.map(({ month }) => month),
    ({ moments }) => moments.map(({ weekday }) => weekday),
  ];
  return differ(sidesOf(ours), sidesOf(theirs)) || parts.some((part) => differ(part(ours.frame), part(theirs.frame)));
}

/** Each clause opens with a word that the other sentence lacks: "full-time staff" and "agency staff". */
export function haveOtherSubjects({ ours, theirs, passage, around }: Pair): boolean {
  const isStranger = (clause: Proposition, other: Proposition, context: readonly Word[]) => {
    const end = clause.frame.predicate?.start ?? clause.negations[0]?.start ?? clause.words[1]?.start ?? 0;
    const known = [...contentWordsOf(other.prose), ...context];
    return clause.words.some((word) => word.end <= end && !nearest(word, known).word);
  };
  return isStranger(ours, theirs, contextOf(passage)) && isStranger(theirs, ours, around);
}
