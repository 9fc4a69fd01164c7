import * as en from '../en/instructions/forms';
import { ORDINALS } from '../en/numbers';
import { Phrases, type Match } from '../phrases';
import { slice } from '../span';
import * as zh from '../zh/instructions/forms';
import { numberOf, rangeOf } from './amounts';
import {
  isLengthUnit,
  NONE,
  SOME,
  type Constraint,
  type MarkUnit,
  type Part,
  type Range,
  type Unit,
} from './constraint';
import type { Hit } from './cue';
import { FORM, isForbiddenAt, SENTENCE, type Clause } from './wording';

export const UNITS = new Phrases(en.UNITS, zh.UNITS);

/** These mean something else without a number: "use simple words", "no ideas". */
const NEEDS_NUMBER: readonly Unit[] = ['things', 'sections', 'versions', 'columns', 'rows', 'codeLines'];
/** Asking for these is too vague to hold a reply to; they can only be counted or forbidden. */
const NEVER_ASKED_FOR: readonly Unit[] = [
  ...(['markdown', 'digits', 'questions', 'commas', 'colons', 'periods', 'quotes', 'brackets'] as const),
  ...(['punctuation', 'dashes', 'semicolons', 'contractions', 'firstPerson', 'links', 'latin'] as const),
];
/** A number of these is as often part of a story or a sum as of an order. */
const NEEDS_ASKING: readonly Unit[] = [
  'things',
  'items',
  'questions',
  'tables',
  'lines',
  'rows',
  'columns',
  'links',
  'sections',
];
const REPLACEABLE: readonly Unit[] = ['punctuation', 'periods', 'commas'];
const EDGE_MARKS: readonly Unit[] = ['emoji', 'questions', 'exclamations', 'punctuation', 'periods', 'hashtags'];
const PARTS: Partial<Record<Unit, Part['of']>> = {
  sentences: 'sentence',
  paragraphs: 'paragraph',
  sections: 'section',
  lines: 'line',
};
const NEAR = 24;
/** "Three words" without a bound mostly names some words, not the reply's length. */
const FEWEST_LOOSE = 10;

/** Lengths, counts, and things that a reply must have or do without. */
export function readCounts(clause: Clause): Constraint[] {
  const amounts = FORM.AMOUNT.findAll(clause.text);
  const highlights = readHighlights(clause, amounts);
  if (highlights) return [highlights];
  const units = UNITS.findAll(clause.text);
  return units.flatMap((unit, index) => {
    const amount = amountOf(clause, unit, amounts, units[index - 1], units[index + 1]);
    return amount ? counted(clause, unit, amount) : uncounted(clause, unit);
  });
}

/** The part that `text` singles out: "each bullet", "the last paragraph", 第二段. */
export function partIn(text: string): Part | undefined {
  const nth = FORM.NTH.find(text)?.parts;
  const each = nth ? undefined : FORM.EACH.find(text)?.parts;
  const name = (nth?.of ?? nth?.numbered ?? each?.of ?? each?.plural)?.text;
  const unit = UNITS.get(name ?? '');
  const of = (unit && PARTS[unit]) ?? 'item';
  if (!nth) return each && { of };
  const word = nth.nth?.text ?? '';
  return {
    of,
    nth: nth.number ? numberOf(nth.number.text) : ORDINALS.split(' ').indexOf(word) + 1 || parseInt(word) || -1,
  };
}

function amountOf(clause: Clause, unit: Match<Unit>, amounts: Hit[], previous?: Match<Unit>, next?: Match<Unit>) {
  const { text } = clause;
  const before = amounts.findLast(({ end }) => end <= unit.start);
  // In "three short bullet points" and 三条建议 the number goes to the last unit of the phrase.
  const isModifier = next && next.start - unit.end <= 1 && ['items', 'markdown'].includes(unit.value);
  const isTaken = before && previous && previous.start >= before.end && !['items', 'markdown'].includes(previous.value);
  if (before && !isModifier && !isTaken && FORM.UNIT_GAP.test(text.slice(before.end, unit.start))) return before;
  const isAnnounced =
    FORM.COUNT_FOLLOWS.test(text.slice(unit.end)) ||
    FORM.COUNT_LEADS.test(text.slice(0, unit.start)) ||
    FORM.COUNT_LEADS.test(text.slice(0, unit.end));
  const after = amounts.find(({ start }) => start >= unit.end);
  const isOfQuote = clause.quotes.some(({ start }) => start >= unit.end && after && start < after.start);
  const isNextUnits = after && next && next.start >= after.end && next.start - after.end <= 2;
  return isAnnounced && !isOfQuote && !isNextUnits ? after : undefined;
}

function counted(clause: Clause, found: Match<Unit>, amount: Hit): Constraint[] {
  const { text, original } = clause;
  const end = Math.max(found.end, amount.end);
  const [before, after] = [text.slice(0, Math.min(amount.start, found.start)), text.slice(end)];
  const { bound, ...stated } = rangeOf(clause, amount, end);
  const unit = found.value;
  // "Under one heading" says where, not how many.
  if (!(stated.min <= stated.max) || (bound === 'under' && stated.max === 0) || FORM.POINTS_AT_INPUT.test(before))
    return [];
  if (SENTENCE.QUESTION.test(clause.sentence.text) && unit !== 'things' && !FORM.LENGTH_LEAD.test(before)) return [];
  if (NEEDS_ASKING.includes(unit) && !bound && before && !FORM.ASKS_FOR_THINGS.test(before))
    return edgeMark(clause, found);
  if (isForbiddenAt(clause, amount) && !bound) return amount.text.endsWith('single') ? uncounted(clause, found) : [];
  if (['title', 'subjectLine', 'digits', 'markdown', 'brackets'].includes(unit)) return [];

  const isVague = !bound && !FORM.UNIT_GAP.find(text.slice(amount.end, found.start))?.text.trim().replace('-', '');
  // 写一段文案 and "a one-line fix" name a kind of text more than its length.
  if (isVague && stated.max === 1 && amount.text.length === 1 && Number.isNaN(Number(amount.text)))
    if (!['sentences', 'paragraphs'].includes(unit) || !FORM.LENGTH_LEAD.test(before))
      return EDGE_MARKS.includes(unit) ? uncounted(clause, found) : [];

  const isFine = ['words', 'characters', 'hanzi'].includes(unit);
  if (isFine && !bound && stated.max < FEWEST_LOOSE && !FORM.WHOLE_IN_WORDS.test(`${before}|${after}`)) return [];
  const range: Range =
    isFine && !bound
      ? { ...stated, isLoose: true }
      : (isFine && bound === 'only') || FORM.AT_A_TIME.test(clause.text)
        ? { ...stated, min: 0 }
        : stated;
  const nextAmount = FORM.AMOUNT.find(after)?.start ?? Infinity;
  const trailing = after.slice(0, Math.min(NEAR, nextAmount));
  const part =
    (isLengthUnit(unit) && FORM.TITLE_PART.test(before.slice(-NEAR * 2)) ? ({ of: 'title' } as const) : undefined) ??
    partIn(before) ??
    (isFine || ['sentences', 'bullets'].includes(unit) ? partIn(trailing) : undefined);
  const isPiece = FORM.PIECE_BEFORE.test(before) || FORM.PIECE_AFTER.test(after);
  if (isPiece && isLengthUnit(unit) && part?.of !== 'title') return [{ kind: 'unread', wording: original }];
  if (FORM.PER_THING.test(after) || (part?.of === 'item' && unit === 'paragraphs'))
    return [{ kind: 'unread', wording: original }];
  // "Add an emoji" is not broken by a second one.
  if (unit === 'emoji' && !bound && !edgeMark(clause, found).length)
    return [{ kind: 'count', unit, range: { min: range.min, max: Infinity }, part }];
  const noun = unit === 'things' ? slice(original, found) : undefined;
  const edge = edgeMark(clause, found, range.min);
  // Two emoji at the end leave room for others before.
  return edge.length ? edge : [{ kind: 'count', unit, range, part, noun }];
}

function uncounted(clause: Clause, found: Match<Unit>): Constraint[] {
  const { text } = clause;
  const unit = found.value;
  const before = text.slice(0, found.start);
  const name = slice(text, found);
  if (
    unit === 'headings' &&
    UNITS.findAll(clause.sentence.text).some(({ value }) => value === 'columns' || value === 'tables') &&
    !clause.negation
  )
    return [];
  if (isLengthUnit(unit) || NEEDS_NUMBER.includes(unit) || (unit === 'items' && !FORM.LIST.test(name))) return [];
  const edge = edgeMark(clause, found);
  if (edge.length) return edge;
  if (isForbiddenAt(clause, found)) {
    const between = text.slice(clause.negation?.end ?? found.start, found.start);
    const isObject = FORM.DOES_WITHOUT.test(between) && !FORM.NARROWED.test(text.slice(found.end));
    return isObject
      ? [{ kind: 'count', unit, range: NONE, part: FORM.TITLE_PART.test(before) ? { of: 'title' } : undefined }]
      : [];
  }
  if (REPLACEABLE.includes(unit) && FORM.REPLACED.test(text) && clause.quotes.length)
    return [{ kind: 'count', unit, range: NONE }];
  const isAsked = FORM.ASKS_FOR.test(before) || FORM.ASKED_AFTER.test(text.slice(found.end));
  if (!isAsked || NEVER_ASKED_FOR.includes(unit) || SENTENCE.QUESTION.test(clause.sentence.text)) return [];
  if (FORM.OPTIONAL.test(text) || (unit === 'title' && FORM.ANGLE_TITLE.test(clause.sentence.text))) return [];
  return [{ kind: 'count', unit, range: SOME }];
}

/** "End with a question", 以表情结尾. */
function edgeMark(clause: Clause, found: Match<Unit>, times = 1): Constraint[] {
  if (!EDGE_MARKS.includes(found.value) || clause.quotes.length) return [];
  const before = clause.text.slice(0, found.start);
  const hit = FORM.EDGE_MARK.find(before) ?? FORM.EDGE_MARK_AFTER.find(clause.text.slice(found.end));
  if (!hit) return [];
  const [edge, mark] = [hit.parts.start ? 'start' : 'end', found.value as MarkUnit] as const;
  const part = FORM.EACH.test(before) ? partIn(before) : undefined;
  return [{ kind: 'edge', edge, phrases: [], mark, times, part, isForbidden: isForbiddenAt(clause, found) }];
}

/** In "highlight three sections" the sections are stretches of emphasis. */
function readHighlights(clause: Clause, amounts: Hit[]): Constraint | undefined {
  const hit = FORM.HIGHLIGHTS.find(clause.text);
  if (!hit || clause.negation || !(FORM.MARKUP_MEANT.test(clause.sentence.text) || clause.original.includes('*')))
    return undefined;
  const amount =
    amounts.findLast(({ end }) => end <= hit.start && hit.start - end < NEAR * 1.5) ??
    amounts.find(({ start }) => start >= hit.end && start - hit.end < NEAR);
  const isExample = FORM.EXAMPLE.test(clause.text.slice(0, hit.start).replace('*', ''));
  if (!amount && (isExample || hit.start > 0)) return undefined;
  const stated = amount && rangeOf(clause, amount, amount.end);
  const range = stated?.bound ? { min: stated.min, max: stated.max } : { min: stated?.min ?? 1, max: Infinity };
  return { kind: 'count', unit: hit.parts.bold ? 'bold' : 'highlights', range };
}
