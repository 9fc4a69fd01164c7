import * as en from '../en/arguments';
import { plainOf } from '../literals';
import { matchesIn } from '../matches';
import { momentsOf } from '../moments';
import { Phrases, type Match } from '../phrases';
import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/arguments';

/** A step marked by "therefore" or "because". */
export interface Inference {
  readonly cue: Span;
  /** `proof` claims that the conclusion follows strictly; with a `reason` the cue stands before the premise. */
  readonly kind: 'proof' | 'plain' | 'reason';
  readonly conclusion: Span;
  /** The part of the same sentence that it is drawn from. Without one, it is drawn from the sentences before. */
  readonly premise?: Span;
}

const CONCLUSIONS = new Phrases(en.CONCLUSION_CUES, zh.CONCLUSION_CUES);
const OPENING_CONCLUSIONS = new Phrases(en.OPENING_CONCLUSION_CUES, zh.OPENING_CONCLUSION_CUES);
const REASONS = new Phrases([
  [`${en.REASON_CUES}|${en.OPENING_REASON_CUES}|${zh.REASON_CUES}`, true],
  [`${en.NOT_REASON_CUES}|${zh.NOT_REASON_CUES}`, null],
]);
const ANY_CUE = new RegExp([CONCLUSIONS, OPENING_CONCLUSIONS, REASONS].map(({ pattern }) => pattern).join('|'));
const CLAUSE_MARKS = ',;:，；：—';
const EDGE_MARKS = ` .!。！${CLAUSE_MARKS}`;
const JOINT = new RegExp(`[,;，；]?(?: ${en.AND} )|[,;，；]`, 'g');
const QUESTION = /[?？] *$/;
const MAX_LENGTH = 800;
/** "The cache therefore must be cold": this much of the conclusion may stand before its cue. */
const MAX_SUBJECT = 30;
const BEFORE_CUE = /^(?:and|this|that|which|it|we|i|so|这|那)?$/;

export const inferencesOf = perProse((prose): Inference[] => {
  if (prose.text.length > MAX_LENGTH || !ANY_CUE.test(prose.folded) || QUESTION.test(prose.text)) return [];
  const text = plainOf(prose);
  const cues = conclusionCues(text);
  const drawn = cues.flatMap((cue, index): Inference | [] => {
    const clauseStart = startOfClause(text, cue.start);
    const subject = text.slice(clauseStart, cue.start).trim();
    const isInside = !BEFORE_CUE.test(subject) && subject.length <= MAX_SUBJECT && isAdverb(text, cue);
    const cut = isInside ? clauseStart : cue.start;
    const conclusion = tidy(text, { start: isInside ? cut : cue.end, end: cues[index + 1]?.start ?? text.length });
    const premise = tidy(text, { start: 0, end: BEFORE_CUE.test(subject) ? clauseStart : cut });
    return conclusion ? { cue, kind: cue.value, conclusion, premise } : [];
  });
  const reasonCues = REASONS.findAll(text);
  const bounds = reasonCues.map((cue, index) => boundBetween(text, cue, reasonCues[index + 1]));
  const reasons = reasonCues.flatMap((cue, index) => {
    const statement = { start: bounds[index - 1] ?? 0, end: bounds[index] ?? text.length };
    return reasonAt(prose, cue, statement, cues) ?? [];
  });
  return [...drawn, ...reasons].sort((a, b) => a.cue.start - b.cue.start);
});

const ADVERBS = Phrases.of(en.INNER_CONCLUSION_CUES, zh.INNER_CONCLUSION_CUES);

const isAdverb = (text: string, { start, end }: Span) => ADVERBS.get(text.slice(start, end)) !== undefined;

/** Cues that stand together, as in "so it follows that", are one. */
function conclusionCues(text: string): Match<'proof' | 'plain'>[] {
  const openers = OPENING_CONCLUSIONS.findAll(text).filter((cue) => opensClause(text, cue));
  const cues: Match<'proof' | 'plain'>[] = [];
  for (const cue of [...CONCLUSIONS.findAll(text), ...openers].sort((a, b) => a.start - b.start)) {
    const last = cues.at(-1);
    if (!last || cue.start - last.end > 2) cues.push(cue);
    else {
      const value = cue.value === 'proof' ? cue.value : last.value;
      cues[cues.length - 1] = { start: last.start, end: Math.max(last.end, cue.end), value };
    }
  }
  return cues;
}

/** "A because B, and C because D" makes two statements; "A because B, and because C" makes one. */
function boundBetween(text: string, cue: Span, next: Span | undefined): number | undefined {
  const joints = next ? matchesIn(text.slice(cue.end, next.start), JOINT) : [];
  const joint = joints.findLast(({ index, 0: words }) =>
    tidy(text, { start: cue.end + index + words.length, end: next?.start ?? 0 }),
  );
  return joint && cue.end + joint.index;
}

function reasonAt(prose: Prose, cue: Span, statement: Span, conclusions: readonly Span[]): Inference | undefined {
  const text = plainOf(prose);
  const isSince = text.slice(cue.start, cue.end) === en.OPENING_REASON_CUES;
  const isDated = momentsOf(prose).some(({ start }) => start >= cue.end && start <= cue.end + 5);
  if (isSince && (isDated || !opensClause(text, cue))) return undefined;
  const from = conclusions.findLast(({ end }) => end <= cue.start)?.end ?? 0;
  const next = conclusions.find(({ start }) => start >= cue.end);
  const stated = tidy(text, { start: Math.max(from, statement.start), end: cue.start });
  if (stated && !(next && opensClause(text, cue))) {
    const premise = tidy(text, { start: cue.end, end: Math.min(next?.start ?? text.length, statement.end) });
    return premise && { cue, kind: 'reason', conclusion: stated, premise };
  }
  // In "Because P, therefore Q" the second cue already makes the step.
  const comma = startOfClause(text, text.length - 1);
  const [premise, conclusion] = [
    tidy(text, { start: cue.end, end: comma }),
    tidy(text, { start: comma, end: text.length }),
  ];
  return !next && premise && conclusion ? { cue, kind: 'reason', conclusion, premise } : undefined;
}

function startOfClause(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !CLAUSE_MARKS.includes(text.charAt(start - 1))) start--;
  return start;
}

const opensClause = (text: string, { start }: Span) => !text.slice(startOfClause(text, start), start).trim();

/** Without the spaces and punctuation at its ends; `undefined` if nothing else is there. */
export function tidy(text: string, { start, end }: Span): Span | undefined {
  while (start < end && EDGE_MARKS.includes(text.charAt(start))) start++;
  while (end > start && EDGE_MARKS.includes(text.charAt(end - 1))) end--;
  return end > start ? { start, end } : undefined;
}
