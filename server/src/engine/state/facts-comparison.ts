import { agrees, isBound } from '../text/agreement';
import { weightOfKey } from '../text/fact-cues';
import type { When } from '../text/moments';
import { baseValue, type Quantity } from '../text/quantity';
import type { Span } from '../text/span';
import type { Fact } from './facts';

/** How two facts about one thing stand to each other. The spans are what to show of each, in its own Prose. */
export interface Comparison {
  readonly outcome: 'agreement' | 'polarity' | 'opposite' | 'value';
  readonly first: Span;
  readonly second: Span;
}

/** Topics lighter than this recur by chance. */
const MIN_WEIGHT = 2;
/** How many more words a particular case may have than the sweeping statement that it breaks. */
const MAX_DETAIL = 5;
const HEDGE_TOLERANCE = 0.1;
const FIELDS = ['year', 'half', 'quarter', 'month', 'day', 'weekday', 'time'] as const;

/** `undefined` where they speak of different things, times or scopes. Words such as "now" are left to the caller. */
export function compareFacts(a: Fact, b: Fact): Comparison | undefined {
  if (a.isRequirement !== b.isRequirement || !shareOccasion(a, b)) return undefined;
  if (areRankedBothWays(a, b)) return { outcome: 'opposite', first: a, second: b };
  const isSameTopic = a.signature === b.signature && a.scope === b.scope && !areSwapped(a, b);
  if (!isSameTopic && !covers(a, b) && !covers(b, a)) return undefined;
  if (a.attributes.some((word) => !b.attributes.includes(word) && b.attributes.some(isSameWordAs(word)))) return;

  if (breaksBound(a, b) || breaksBound(b, a)) return { outcome: 'polarity', first: a, second: b };

  const flips = a.poles.filter((pole) => b.poles.some(({ key, sign }) => key === pole.key && sign !== pole.sign));
  const differs = a.isNegative !== b.isNegative;
  if (!differs && !flips.length) return isSameTopic && !a.isNegative ? compareValues(a, b) : undefined;
  const isOpposite = flips.length === 1 && !a.isNegative && !b.isNegative;
  if ((flips.length && !isOpposite) || !canClash(a, b)) return undefined;
  return { outcome: isOpposite ? 'opposite' : 'polarity', first: a, second: b };
}

const isSameWordAs = (word: string) => (other: string) => other.slice(1) === word.slice(1);

const shareOccasion = ({ occasion: a }: Fact, { occasion: b }: Fact) =>
  a.every((key) => b.includes(key)) || b.every((key) => a.includes(key));

/** "The client calls the server" and "The server does not call the client". */
function areSwapped(a: Fact, b: Fact): boolean {
  if (a.subject.length && b.subject.length) return !a.subject.some((key) => b.subject.includes(key));
  const [first, second] = [[...a.topic], [...b.topic]];
  return first.length > 2 && first[0] === second.at(-1) && second[0] === first.at(-1);
}

/** "The bus is slower than the tram" and "The tram is slower than the bus". */
function areRankedBothWays(a: Fact, b: Fact): boolean {
  const isPlain = ({ isComparative, isNegative, reach }: Fact) => isComparative && !isNegative && reach === 'plain';
  const signs = ({ poles, attributes }: Fact) =>
    [...poles.map(({ key, sign = '' }) => sign + key), ...attributes].sort().join();
  const isSameCase =
    a.signature === b.signature && a.scope === b.scope && a.tense === b.tense && areSameMoments(a.moments, b.moments);
  return isPlain(a) && isPlain(b) && isSameCase && signs(a) === signs(b) && areSwapped(a, b);
}

/** Whether `general` allows no exception, and `particular` is one of its cases. */
function covers(general: Fact, particular: Fact): boolean {
  if (general.reach !== 'all' || (general.scope && general.scope !== particular.scope)) return false;
  if (particular.weight - general.weight > MAX_DETAIL) return false;
  let missing = 0;
  for (const key of general.topic) if (!particular.topic.has(key)) missing += weightOfKey(key);
  if (!missing) return true;
  const shared = general.weight - missing;
  return missing <= 1 && shared >= MIN_WEIGHT && isLeftOut(general, particular);
}

/**
 * A particular case may leave a word out, but not put another in its place: "complained about the noise" is no case of
 * "nobody complained about the food". A word that narrows the subject must at least stand earlier in the sentence.
 */
function isLeftOut(general: Fact, particular: Fact): boolean {
  const [words, others] = [[...general.topic], [...particular.topic]];
  const isForeign = (key: string | undefined) => key !== undefined && !general.topic.has(key);
  return words.every((key, index) => {
    if (particular.topic.has(key) || particular.setting.includes(key)) return true;
    if (general.subject.includes(key) || key === general.head) return false;
    const [before, after] = [others.indexOf(words[index - 1] ?? ''), others.indexOf(words[index + 1] ?? '')];
    return !(before >= 0 && isForeign(others[before + 1])) && !(after >= 0 && isForeign(others[after - 1]));
  });
}

/** "Every class has at most 20 pupils", and one that has 24. */
function breaksBound(general: Fact, particular: Fact): boolean {
  const [bound, ...more] = general.figures;
  if (!bound || !isBound(bound) || more.length || particular.isNegative || !covers(general, particular)) return false;
  const [figure, ...rivals] = particular.figures.filter(({ unit }) => unit?.dimension === bound.unit?.dimension);
  if (!figure || rivals.length || isBound(figure) || general.weight < MIN_WEIGHT || general.moments.length)
    return false;
  // The scanner reads "none has more than" as "at most". Any other denied bound could go either way.
  const isPlain = !general.isNegative || bound.hedge === 'atMost' || bound.hedge === 'atLeast';
  return isPlain && !agrees(bound, baseValue(figure) / (bound.unit?.factor ?? 1), 0);
}

function canClash(a: Fact, b: Fact): boolean {
  // "Nobody was hurt" needs only one word to clash with "Two riders were hurt".
  const isOfNobody = (fact: Fact, other: Fact) =>
    fact.isNegative && fact.tense === 'past' && !fact.subject.length && other.figures.length > 0 && covers(fact, other);
  if (Math.min(a.weight, b.weight) < MIN_WEIGHT && !isOfNobody(a, b) && !isOfNobody(b, a)) return false;
  const general = [a, b].find((fact) => covers(fact, fact === a ? b : a));
  const isSameTime = (a.tense ?? b.tense) === (b.tense ?? a.tense) && (a.tense === 'future') === (b.tense === 'future');
  // "Never" in the present tense is a standing rule, which binds the future too.
  const isStanding = general?.tense === 'present' && general.isNegative && ![a.tense, b.tense].includes('past');
  if (!isSameTime && !isStanding) return false;
  if (!general && (a.reach === 'some' || b.reach === 'some')) return false;
  // "Shut on Sundays" rules out every hour of that day.
  const isAllDay = Math.min(a.weight, b.weight) > MIN_WEIGHT && [a, b].some(({ moments }) => !moments.some(isClock));
  const [first = [], second = []] = [a, b].map(({ moments }) => moments.filter((when) => !isAllDay || !isClock(when)));
  if (!(general && !general.moments.length) && !areSameMoments(first, second)) return false;
  // Each side has a case of its own: "free over $50", "costs $4".
  if (!a.isNegative && !b.isNegative && !general && a.figures.length && b.figures.length) return false;
  // "It does not cost $5" leaves room for every other price.
  const [denial, other] = a.isNegative ? [a, b] : [b, a];
  const limits = denial.isNegative
    ? denial.figures.filter(({ value, unit }) => value !== 0 && (unit ?? general !== other))
    : [];
  return limits.every((limit) => other.figures.some((figure) => areAlike(limit, figure) && !differ(limit, figure)));
}

function compareValues(a: Fact, b: Fact): Comparison | undefined {
  if (
    (a.isMention && b.isMention) ||
    a.figures.length !== b.figures.length ||
    (a.tense && b.tense && (a.tense === 'past') !== (b.tense === 'past'))
  ) {
    return undefined;
  }
  const pairs = a.figures.map((first, index) => ({ first, second: b.figures[index] ?? first }));
  if (!pairs.every(({ first, second }) => areAlike(first, second))) return undefined;
  const [clash, ...more] = pairs.filter(({ first, second }) => differ(first, second));
  if (areSameMoments(a.moments, b.moments)) {
    if (!clash) return a.weight >= MIN_WEIGHT ? { outcome: 'agreement', first: a, second: b } : undefined;
    // Of several figures one may be the condition of another: "10 seats cost $50", "20 seats cost $90".
    const isTelling =
      a.weight >= MIN_WEIGHT || (clash.first.unit !== undefined && a.subject.length + b.subject.length > 0);
    return more.length || !isTelling ? undefined : { outcome: 'value', ...clash };
  }
  const [first, second] = [a.moments[0], b.moments[0]];
  const isOneDate = a.moments.length === 1 && b.moments.length === 1 && !pairs.length;
  if (!first || !second || !isOneDate || !(a.happensOnce || b.happensOnce)) return undefined;
  const areDates = [first, second].every(({ month, year }) => (month ?? year) !== undefined);
  const isTelling = a.weight >= MIN_WEIGHT || (a.subject.length > 0 && b.subject.length > 0);
  return areDates && isTelling && areApart(first, second) ? { outcome: 'value', first, second } : undefined;
}

const areAlike = (a: Quantity, b: Quantity) =>
  a.unit?.dimension === b.unit?.dimension && ![a, b].some((figure) => figure.rangeEnd ?? false) && isSameBound(a, b);

const isSameBound = (a: Quantity, b: Quantity) => (!isBound(a) && !isBound(b)) || a.hedge === b.hedge;

function differ(a: Quantity, b: Quantity): boolean {
  const says = (figure: Quantity, other: Quantity) =>
    agrees(
      isBound(figure) ? { ...figure, hedge: undefined } : figure,
      (other.value * (other.unit?.factor ?? 1)) / (figure.unit?.factor ?? 1),
      HEDGE_TOLERANCE,
    );
  return !says(a, b) && !says(b, a);
}

const isClock = ({ time }: When) => time !== undefined;

const areApart = (a: When, b: When) =>
  FIELDS.some((field) => a[field] !== undefined && b[field] !== undefined && a[field] !== b[field]);

const areSameMoments = (a: readonly When[], b: readonly When[]) =>
  a.length === b.length &&
  a.every((when, index) => {
    const other = b[index] ?? when;
    const isSameGrain = FIELDS.every(
      (field) =>
        field === 'year' || field === 'weekday' || (when[field] === undefined) === (other[field] === undefined),
    );
    return isSameGrain && !areApart(when, other);
  });
