import type { Prose } from '../prose';
import { blankOut } from '../literals';
import { contains, slice, type Span } from '../span';
import { termsIn } from '../terms';
import type { Condition } from './constraint';
import { firstCue } from './cue';
import { OCCASIONS } from './dialogue';
import { LANGUAGE_NAMES } from './languages';
import { instructionWordingOf, SENTENCE } from './wording';

/** A stretch of a sentence that gives orders, and the condition under which they hold. */
export interface Branch extends Span {
  readonly condition?: Condition;
}

const LABEL = /^([^:：,，.。\uE001]{2,24})[:：]/;
const PART_BREAK = /[;；]|$/g;

/** Cuts a sentence at its conditions. An "if" governs what follows it, up to a semicolon or the next "if". */
export function branchesOf(prose: Prose): Branch[] {
  const { text } = instructionWordingOf(prose);
  const branches: Branch[] = [];
  let start = 0;
  for (const { index: end } of text.matchAll(PART_BREAK)) {
    branches.push(...branchesIn(prose, { start, end }));
    start = end + 1;
  }
  return branches;
}

/** In a list of rules, "Annual meetings: …" narrows its rule to that case. */
export function labelCondition(prose: Prose): Condition | undefined {
  const label = LABEL.exec(instructionWordingOf(prose).text)?.[1];
  if (!label || SENTENCE.GENERAL_LABEL.test(label) || SENTENCE.ORDER.test(label)) return undefined;
  return conditionIn(prose, { start: 0, end: label.length });
}

function branchesIn(prose: Prose, part: Span): Branch[] {
  const { text: whole } = instructionWordingOf(prose);
  const text = blankOut(slice(whole, part), SENTENCE.DEFAULT.findAll(slice(whole, part)));
  const placed = ({ start, end }: Span) => ({ start: part.start + start, end: part.start + end });
  const branches: Branch[] = [];
  let open: { start: number; condition?: Condition } = { start: 0 };
  const closeAt = (end: number) => {
    if (end > open.start) branches.push({ ...placed({ start: open.start, end }), condition: open.condition });
  };
  for (const hit of SENTENCE.CONDITION.findAll(text)) {
    const test = hit.parts.test ?? hit.parts.stage;
    if (!test || hit.start < open.start || SENTENCE.EMPTY_CONDITION.test(test.text)) continue;
    if (hit.parts.stage && (open.condition ?? SENTENCE.NEGATION.find(test.text)?.start === 0)) continue;
    closeAt(hit.start);
    // Two conditions on one order cannot both be told from a few words.
    const isNested = open.condition && hit.start - open.start <= 1;
    open = { start: hit.end, condition: isNested ? { kind: 'unknown' } : conditionIn(prose, placed(test)) };
  }
  const trailing = open.condition ? undefined : SENTENCE.TRAILING_CONDITION.find(text);
  const test = trailing?.parts.test;
  if (!trailing || !test || SENTENCE.EMPTY_CONDITION.test(test.text) || SENTENCE.TASK.test(text)) closeAt(text.length);
  else {
    const governed = SENTENCE.CLAUSE_BREAK.findAll(text.slice(0, trailing.start)).at(-1);
    if (governed) closeAt(governed.start);
    const condition: Condition = SENTENCE.UNJUDGEABLE.test(trailing.text)
      ? { kind: 'unknown' }
      : conditionIn(prose, placed(test));
    open = { start: governed?.end ?? open.start, condition };
    closeAt(trailing.start);
    open = { start: trailing.end };
    closeAt(text.length);
  }
  return branches;
}

function conditionIn(prose: Prose, span: Span): Condition {
  const { text: whole, quotes } = instructionWordingOf(prose);
  const text = slice(whole, span);
  if (SENTENCE.ON_REFUSAL.test(text)) return { kind: 'refusal' };
  const { over, limit } = SENTENCE.ON_LENGTH.find(text)?.parts ?? {};
  const length = Number(limit?.text);
  if (limit) return { kind: 'length', range: over ? { min: length + 1, max: Infinity } : { min: 0, max: length } };
  if (SENTENCE.UNJUDGEABLE.test(text)) return { kind: 'unknown' };
  const subject = SENTENCE.ON_OWN_WORDS.test(text) ? 'reply' : 'user';
  const phrases = quotes.filter((quote) => contains(span, quote)).map((quote) => quote.text);
  if (phrases.length && subject === 'user') return { kind: 'quotes', phrases };
  const occasion = firstCue(OCCASIONS, text);
  if (occasion) return { kind: 'occasion', occasion };
  if (SENTENCE.ON_FIRST_REPLY.test(text)) return { kind: 'firstReply' };
  const language = LANGUAGE_NAMES.find(text);
  const keys = termsIn(blankOut(text, SENTENCE.CONDITION_FILLER.findAll(text))).map(({ key }) => key);
  if (language && keys.length <= 3 && SENTENCE.ON_USER_LANGUAGE.test(text))
    return { kind: 'language', language: language.value };
  return keys.length ? { kind: 'about', subject, keys, wording: matterIn(prose, span, text) } : { kind: 'unknown' };
}

/** From the first word that is no filler: "pricing" of "the user asks about pricing". */
function matterIn(prose: Prose, span: Span, folded: string): string {
  const start = termsIn(blankOut(folded, SENTENCE.CONDITION_FILLER.findAll(folded)))[0]?.start ?? 0;
  return prose.slice({ start: span.start + start, end: span.end });
}
