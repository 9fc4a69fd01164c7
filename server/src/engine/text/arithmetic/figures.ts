import * as en from '../en/arithmetic';
import { chainsOf, sidesOf } from '../formulas/chains';
import { HAN_CHARACTER } from '../language';
import { blankOut, plainOf } from '../literals';
import { matchesIn } from '../matches';
import { momentsOf } from '../moments';
import { Phrases, type Match } from '../phrases';
import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import { contains, overlaps, slice, type Span } from '../span';
import { termsIn, wordsOf } from '../terms';
import { PERCENT, UNITS } from '../units';
import * as zh from '../zh/arithmetic';
import { chineseValue } from '../zh/numerals';
import { isRatio, type Cue, type Figure } from './figure';
import { nounsAt, ratesAfter, ratesBefore } from './rates';

const CUES = new Phrases(en.CUES, zh.CUES);
const CONCLUSIONS = new Phrases(en.CONCLUSIONS, zh.CONCLUSIONS);
const COMPARISONS = new Phrases(en.COMPARISONS, zh.COMPARISONS);

const CLAUSE_BREAK = /[,;:](?!\d)|[()（），；：、—–]| (?:and|but|while|whereas)(?= )|而/g;
const JOINTS = [
  ['bracket', /^ ?[(（]/],
  ['colon', /[:：]/],
  ['list', /[,，、;；和及与]|\b(?:and|plus)\b/],
] as const;
const CHINESE_DISCOUNT = /([一二三四五六七八九]{1,2}|\d\d|\d(?:\.\d)?) ?折(?![合算扣])|半价|对折/g;
const COPULA = /\b(?:is|are|was|were)\b|'s\b/;
const NAMES_THE_OTHER = /\b(?:the|our|its|their|your|my)\b|'s\b|的$/;
const NEGATION = /\b(?:not|no|never|if|unless|when|whether)\b|n't|不|未|没|如果|若|当/;
const COMPARATIVE = /(?:er|more|less|up|down)$/;
const VERB_CUES: Cue[] = ['measure', 'change', 'rise', 'fall', 'plus', 'minus'];
const NOUN_CUES: Cue[] = ['measure', 'rest', 'rate', 'surcharge', 'average', 'total', 'minus'];
const GRAMMAR = /[了的人个名位件台过着]/g;
/** "A 64-bit host", and the score 9：0. */
const NAMES_A_TYPE = /^(?:-[a-z]|：\d)/;
const WORKING = /[\\*×^]/;
const MAX_FIGURES = 16;
const MAX_NOUN_GAP = 40;

/** The amounts of a sentence, read for their parts in calculations. A formula gives only its result. */
export const figuresOf = perProse((prose): Figure[] => {
  const amounts = amountsOf(prose);
  if (!amounts.length || amounts.length > MAX_FIGURES || prose.folded.includes('|')) return [];
  const text = blankOut(plainOf(prose), momentsOf(prose));
  const breaks = matchesIn(text, CLAUSE_BREAK).map((hit) => ({
    start: hit.index,
    end: hit.index + hit[0].length,
  }));
  const cues = cuesIn(blankOut(text, amounts), prose);
  const reader = {
    prose,
    text,
    cues,
    breaks: breaks.filter((mark) => !amounts.some((amount) => contains(amount, mark))),
  };
  let previous: Tail | undefined;
  let last: Figure | undefined;
  return amounts.map((amount, index) => {
    const tail = tailOf(amount, amounts[index + 1]?.start ?? text.length, reader);
    last = withBorrowedUnit(read(amount, tail, previous, reader), last);
    previous = tail;
    return last;
  });
});

/** Whether the sentence says that a whole is about to be broken down. */
export const announcesParts = perProse((prose) =>
  CUES.findAll(plainOf(prose)).some(({ value }) => value.includes('breakdown') || value.includes('split')),
);

/** The ways in which the sentence says that it sums up what went before. */
export const conclusionsOf = perProse((prose) => CONCLUSIONS.findAll(plainOf(prose)).map(({ value }) => value));

type Amount = Quantity & { readonly isGiven?: boolean; readonly cue?: Cue };

interface Reader {
  readonly prose: Prose;
  readonly text: string;
  readonly cues: readonly Match<readonly Cue[]>[];
  readonly breaks: readonly Span[];
}

/** From the end of an amount to the end of the words that belong to it. */
type Tail = Span & Pick<Figure, 'nouns' | 'per' | 'after'>;

/** One Chinese character is a cue only as a word of its own, or among other cues: not the 中 of 中国. 率 ends words. */
function cuesIn(text: string, prose: Prose): Reader['cues'] {
  const cues = CUES.findAll(text);
  const isCharacter = (cue: Span) => cue.end - cue.start === 1 && HAN_CHARACTER.test(text.charAt(cue.start));
  if (!cues.some(isCharacter)) return cues;
  const rest = blankOut(text, cues);
  const others = wordsOf(prose).filter((word) => HAN_CHARACTER.test(slice(rest, word).replace(GRAMMAR, '')));
  return cues.filter(
    (cue) => !isCharacter(cue) || cue.value.includes('rate') || !others.some((word) => contains(word, cue)),
  );
}

function amountsOf(prose: Prose): Amount[] {
  const discounts = prose.folded.includes('折') || prose.folded.includes('半价') ? discountsIn(prose.folded) : [];
  const sides = chainsOf(prose).flatMap((chain) =>
    sidesOf(chain).some(({ literal }) => !literal) ? sidesOf(chain) : [],
  );
  const showsWorking = prose.folded.includes('=') && WORKING.test(prose.folded);
  const amounts = quantitiesOf(prose).flatMap((quantity): Amount[] => {
    const side = sides.find((candidate) => overlaps(candidate, quantity));
    const isOperand = side !== undefined && !side.literal;
    if (quantity.role !== 'amount' || isOperand || discounts.some((discount) => overlaps(discount, quantity)))
      return [];
    return [sides.length || showsWorking ? { ...quantity, isGiven: true, cue: side && 'outcome' } : quantity];
  });
  // Neither half of "5 feet 9 inches" is the whole measure.
  const isHalf = (a: Amount, b?: Amount) =>
    b?.unit !== undefined &&
    a.unit?.dimension === b.unit.dimension &&
    a.unit !== b.unit &&
    !prose.folded.slice(Math.min(a.end, b.end), Math.max(a.start, b.start)).trim();
  const marked = amounts.map((amount, at) =>
    isHalf(amount, amounts[at - 1]) || isHalf(amount, amounts[at + 1]) ? { ...amount, isGiven: true } : amount,
  );
  return [...marked, ...discounts].sort((a, b) => a.start - b.start);
}

/** 八折 is 20% off. */
function discountsIn(folded: string): Amount[] {
  return matchesIn(folded, CHINESE_DISCOUNT).map(({ 0: written, 1: digits = '5', index }) => {
    const paid = chineseValue(digits);
    const value = 100 - (paid < 10 ? paid * 10 : paid);
    const span = { start: index, end: index + written.length };
    const numeral = { ...span, value, step: 1, form: 'words' } as const;
    return {
      ...span,
      numeral,
      value,
      step: 1,
      scale: 1,
      unit: PERCENT,
      role: 'amount',
      isGiven: true,
      cue: 'discount',
    };
  });
}

function tailOf(amount: Amount, next: number, { text, cues, breaks }: Reader): Tail {
  const limit = Math.min(next, breaks.find(({ start }) => start >= amount.end)?.start ?? next);
  const following = cues.filter(({ start, end }) => start >= amount.end && end <= limit);
  const isHan = HAN_CHARACTER.test(text.slice(amount.end - 1, amount.end + 2));
  // The word straight after a bare number is its noun, even where it could be a cue: "3 seats", 3分.
  const isNoun = ({ start, end }: Span) => !amount.unit && (isHan ? end : start) <= amount.end + 1;
  const firstCue = following.find((cue) => cue.value.length && !isNoun(cue));
  const isCounted = !amount.unit || !isHan;
  const direct = ratesAfter(text, amount.end, isHan && !amount.unit);
  const { nouns, end } = nounsAt(text, amount.end, direct.per.length || !isCounted ? 0 : (firstCue?.start ?? limit));
  const rates = direct.per.length ? direct : ratesAfter(text, end, isHan && !amount.unit);
  // Up to the end of the clause the words are this figure's; with another figure to come, only the next one is.
  const owned =
    limit < next || next === text.length ? following : following.filter(({ start }) => start <= rates.end + 1);
  const near = owned.filter(({ start }) => start - rates.end <= 16).slice(0, 2);
  const after = new Set(near.flatMap(({ value }) => value));
  // In "150 g of sugar" the words after "of" belong to this figure too.
  const stuff = text.startsWith(' of ', rates.end)
    ? nounsAt(
        text,
        rates.end + ' of'.length,
        following.find(({ start, value }) => value.length && start > rates.end + 1)?.start ?? limit,
      )
    : undefined;
  const last = stuff?.nouns.length && stuff.end < next - 1 ? stuff.end : rates.end;
  return { start: amount.end, end: Math.min(last, next), nouns, per: rates.per, after };
}

function read(amount: Amount, tail: Tail, previous: Tail | undefined, { prose, text, cues, breaks }: Reader): Figure {
  const clause = breaks.findLastIndex(({ end }) => end <= amount.start);
  const clauseStart = breaks[clause]?.end ?? 0;
  const lead = { start: Math.max(clauseStart, previous?.end ?? 0), end: amount.start };
  const leading = cues.filter((cue) => contains(lead, cue));
  // In "the rest (25%)" the words before the bracket are about the figure in it.
  const isOpened = '(（'.includes(text.charAt(clauseStart - 1)) && clauseStart > (previous?.end ?? 0) + 1;
  const opening = isOpened
    ? cues.filter(({ start, end }) => start >= (previous?.end ?? 0) && end >= clauseStart - 2 && end < clauseStart)
    : [];
  const rates = ratesBefore(text, lead);
  const comparison = previous && COMPARISONS.find(text, lead);
  // "Costs" is a cue before an amount, and a subject of its own before "rose".
  const isChange = leading.some(({ value }) => value.includes('rise') || value.includes('fall'));
  const plain =
    isChange && previous ? leading.filter(({ value }) => !NOUN_CUES.some((cue) => cue === value[0])) : leading;
  const known = [...plain, ...rates, ...(comparison ? [comparison] : [])].sort((a, b) => a.start - b.start);
  const between = previous && slice(text, { start: previous.end, end: amount.start });
  const wholeClause = { start: clauseStart, end: breaks[clause + 1]?.start ?? text.length };
  const speed = amount.unit?.dimension === 'speed' ? amount.unit : undefined;
  return {
    ...amount,
    prose,
    ...(speed && { unit: { dimension: 'length', factor: speed.factor * 1000 } }),
    hedge:
      amount.hedge === 'over' && amount.unit?.dimension === 'time' && text.endsWith('over ', amount.start)
        ? undefined
        : amount.hedge,
    kind: speed ? 'length' : kindOf(amount, tail),
    nouns: tail.nouns,
    per: speed
      ? [{ nouns: [], unit: UNITS.get('hour') }]
      : [...rates.filter(({ nouns }) => !tail.per.some((per) => per.nouns[0] === nouns[0])), ...tail.per],
    clause,
    before: new Set([
      ...opening.flatMap(({ value }) => value),
      ...leading.flatMap((cue) => partsOf(cue, leading)),
      ...(amount.cue ? [amount.cue] : []),
    ]),
    after: tail.after,
    subject: termsIn(slice(blankOut(text.slice(0, lead.end), known), lead)).map(({ key }) => key),
    joint: between === undefined ? undefined : jointOf(between),
    isDated: momentsOf(prose).some((moment) => overlaps(moment, wholeClause)),
    isGiven:
      amount.isGiven === true ||
      NAMES_A_TYPE.test(text.slice(amount.numeral.end, amount.numeral.end + 2)) ||
      amount.rangeEnd !== undefined,
    trend: trendOf(leading, text),
    comparison: comparison && isCompared(comparison, previous.end, amount, text) ? comparison.value : undefined,
  };
}

/** The "of" in "a total of" or "a rise of" names no whole, and an early "to" is that of an infinitive. */
function partsOf(cue: Reader['cues'][number], leading: Reader['cues']): readonly Cue[] {
  const at = leading.indexOf(cue);
  const previous = leading[at - 1];
  const isAttached = previous?.end === cue.start - 1 && previous.value.length > 0 && !previous.value.includes('is');
  const isOverruled = leading.slice(at + 1).some(({ value }) => value.some((part) => VERB_CUES.includes(part)));
  return (cue.value[0] === 'of' && isAttached) || (cue.value[0] === 'to' && isOverruled) ? [] : cue.value;
}

function trendOf(leading: Reader['cues'], text: string): Figure['trend'] {
  const [verb, last] = [leading.at(-2), leading.at(-1)];
  const isBeforeFrom =
    verb && last?.value.includes('from') && last.start - verb.end <= 1 && !COMPARATIVE.test(slice(text, verb));
  const cues = [...(isBeforeFrom ? verb.value : []), ...(last?.value.includes('to') ? last.value : [])];
  return cues.find((cue) => cue === 'rise' || cue === 'fall');
}

/** In "45 minutes and another 15" the second figure is minutes too. */
function withBorrowedUnit(figure: Figure, last?: Figure): Figure {
  const isBorrowing =
    last?.unit && !figure.unit && !figure.nouns.length && figure.before.has('again') && !isRatio(last);
  return isBorrowing ? { ...figure, unit: last.unit, kind: last.kind } : figure;
}

/** "Three times a week" counts occasions. */
const kindOf = ({ unit }: Amount, { per }: Tail): string =>
  !unit || (unit.dimension === 'multiple' && per.length) ? 'count' : unit.dimension;

const jointOf = (between: string): Figure['joint'] =>
  between.length > MAX_NOUN_GAP ? undefined : (JOINTS.find(([, mark]) => mark.test(between))?.[0] ?? 'words');

/** Not so in "5 more than 12", or in "3,000 people, more than 500 of them children". */
function isCompared(comparison: Span, from: number, amount: Span, text: string): boolean {
  const [before, after] = [text.slice(from, comparison.start), text.slice(comparison.end, amount.start)];
  const rest = blankOut(before, CUES.findAll(before));
  if (
    termsIn(rest).length ||
    NEGATION.test(text.slice(0, comparison.start)) ||
    after.length > 24 ||
    after.includes(' by ')
  )
    return false;
  const isSetOff = /[,，]/.test(before) || HAN_CHARACTER.test(slice(text, comparison));
  const isDirect = !/[,，]/.test(before) && HAN_CHARACTER.test(slice(text, comparison));
  return COPULA.test(before) || isDirect || (isSetOff && NAMES_THE_OTHER.test(after));
}
