import type { Sentence } from '../../../documents/document';
import { datingOf } from '../../../state/facts-timeline';
import { opensWithPronoun } from '../../../text/fact-cues';
import type { Moment } from '../../../text/moments';
import { quantitiesOf } from '../../../text/quantities';
import { gap } from '../../../text/span';
import { hasTimeCue, type TimeCue } from '../../../text/time/cues';
import { clauseAround, datesOf, periodsOf, type Period } from '../../../text/time/dates';
import { elapsedBetween, fits, lengthColumnOf, lengthsOf, type Elapsed, type Length } from '../../../text/time/lengths';
import { statedLengthsOf, type StatedLength } from '../../../text/time/stated-lengths';
import type { Mention } from './years';

/** A stated length of time, with the two dates that it is said to lie between. */
export interface Measurement {
  readonly length: Length;
  readonly from: Mention;
  readonly to: Mention;
  /** There is no doubt that the length is of these dates. */
  readonly isSure: boolean;
  /** "Ten days later", which does not count the first day. */
  readonly isOffset?: boolean;
  /** Whether the text gives a reason for the length not to be the time between the dates. */
  readonly mayDiffer?: (elapsed: Elapsed) => boolean;
}

/** The least share of a period that is left without its weekends or breaks. */
const WORKING_SHARE = 0.65;
const NONE: readonly Measurement[] = [];
/** How many sentences back a start, a birth or a founding may be told. */
const REACH = 6;

export function measurementsIn(sentence: Sentence): readonly Measurement[] {
  const inRow = sentence.cell && ofRow(sentence);
  if (inRow) return [inRow];
  const stated = statedLengthsOf(sentence.prose);
  if (!stated.length) return NONE;
  return stated.flatMap(({ length, period, continues, isTotal, offset }) => {
    if (length.kind === 'age' || length.kind === 'anniversary') return ofAge(sentence, length) ?? [];
    if (offset) return ofOffset(sentence, length, offset) ?? [];
    const holder = period ? sentence : continues ? sentenceBefore(sentence) : undefined;
    const [own, ...others] = period ? [period] : holder ? periodsOf(holder.prose) : [];
    if (holder && own && !others.length) return ofPeriod(sentence, length, holder, own);
    return (isTotal ? ofStory(sentence, length) : undefined) ?? [];
  });
}

function sentenceBefore({ turn, index, block, cell }: Sentence): Sentence | undefined {
  const previous = turn.sentences[index - 1];
  const isNeighbour = previous?.block === block || (block.list !== undefined && previous?.block.list === block.list);
  return isNeighbour && !cell ? previous : undefined;
}

function ofPeriod(sentence: Sentence, length: Length, holder: Sentence, period: Period): Measurement {
  const { figure, days } = length;
  const hasGaps = [sentence, holder].some(({ prose }) => hasTimeCue(prose, 'gaps'));
  const all = periodsOf(holder.prose).map(({ from, to }) => elapsedBetween(from, to, length)?.exact ?? 0);
  const sum = all.reduce((a, b) => a + b, 0);
  const multiple = ({ exact }: Elapsed) => Number((figure.value / exact).toFixed(3));
  return {
    length,
    from: { sentence: holder, date: period.from },
    to: { sentence: holder, date: period.to },
    isSure: holder === sentence && length.start >= period.end && !hasGaps && all.length === 1,
    mayDiffer: (elapsed) =>
      (all.length > 1 && fits(figure, { exact: sum, low: sum, high: sum + (days < 1 ? 0 : all.length) })) ||
      (hasGaps && (days < 1 || figure.value < elapsed.exact || Number.isInteger(multiple(elapsed)))),
  };
}

/** "It began at 9:10. It was mended at 10:40. In all it lasted two hours." */
function ofStory(sentence: Sentence, length: Length): Measurement | undefined {
  const story = [sentence];
  for (let earlier; story.length <= REACH && (earlier = sentenceBefore(story[0] as Sentence));) story.unshift(earlier);
  const told = story
    .flatMap((holder) => datesOf(holder.prose).map((date) => ({ sentence: holder, date })))
    .filter(({ date }) => length.days < 1 === (date.time !== undefined));
  const says = ({ sentence: { prose }, date }: Mention, cue: TimeCue) =>
    hasTimeCue(prose, cue, clauseAround(prose, date));
  const [from, to] = [
    told.find((mention) => says(mention, 'start')) ?? told[0],
    told.findLast((mention) => says(mention, 'end') || says(mention, 'travel')),
  ];
  if (!from || !to || told.indexOf(from) >= told.indexOf(to) || told.length > REACH) return undefined;
  // A range has its own link to its length, and a length with no such link is of something inside it.
  if (periodsOf(to.sentence.prose).some(({ isRange }) => isRange)) return undefined;
  const fitsAnother = told.some((start, index) =>
    told.slice(index + 1).some((end) => {
      const elapsed = elapsedBetween(start.date, end.date, length);
      return elapsed && fits(length.figure, elapsed);
    }),
  );
  const hasGaps = story.some(({ prose }) => hasTimeCue(prose, 'gaps'));
  const isOnlyLength = story.flatMap(({ prose }) => lengthsOf(prose)).length === 1;
  const isOfAll = isOnlyLength && (says(from, 'start') || from.sentence === sentence);
  return { length, from, to, isSure: false, mayDiffer: () => fitsAnother || hasGaps || !isOfAll };
}

function ofOffset(sentence: Sentence, length: Length, offset: NonNullable<StatedLength['offset']>) {
  const { order, target, event } = offset;
  const here: Mention = { sentence, date: target };
  const measure = (origin: Mention): Measurement => {
    const [from, to] = order === 'after' ? [origin, here] : [here, origin];
    return { length, from, to, isSure: false, isOffset: true };
  };
  const previous = sentenceBefore(sentence);
  const mentions = (holder: Sentence | undefined, keep: (date: Moment) => boolean): Mention[] =>
    holder ? datesOf(holder.prose).flatMap((date) => (keep(date) ? { sentence: holder, date } : [])) : [];
  const dating = event && datingOf(sentence, event);
  // "After that sale" points back, as "later" does.
  const isNamed = event && (dating ?? !opensWithPronoun(sentence.prose, event));
  const origins = isNamed
    ? [dating?.from, dating?.to].flatMap((date) => (dating && date ? { sentence: dating.sentence, date } : []))
    : [...mentions(previous, () => true), ...mentions(sentence, (date) => date !== target && date.end <= length.start)];
  // Any date just mentioned may be the starting point; the last is the likeliest.
  const options = origins.filter(({ date }) => date !== target).map(measure);
  const elapsedOf = ({ from, to }: Measurement) => elapsedBetween(from.date, to.date, length);
  const measurable = options.filter(elapsedOf);
  const fitting = measurable.find((option) => fits(length.figure, elapsedOf(option) as Elapsed));
  return fitting ?? measurable.at(-1) ?? options.at(-1);
}

function ofAge(sentence: Sentence, length: Length): Measurement | undefined {
  const cues: TimeCue[] = length.kind === 'age' ? ['birth'] : ['founding', 'birth'];
  const recent = sentence.turn.sentences.slice(Math.max(0, sentence.index - REACH), sentence.index + 1);
  const origins = recent.flatMap((holder) =>
    datesOf(holder.prose)
      .filter(
        (date) => date.year && cues.some((cue) => hasTimeCue(holder.prose, cue, clauseAround(holder.prose, date))),
      )
      .map((date) => ({ sentence: holder, date }))
      .slice(0, 1),
  );
  const [from, ...rivals] = origins;
  const [date] = datesOf(sentence.prose)
    .filter((other) => other.year && other !== from?.date)
    .sort((a, b) => gap(a, length) - gap(b, length));
  if (!from || rivals.length || !date || hasTimeCue(sentence.prose, 'kin')) return undefined;
  const isAlone = datesOf(sentence.prose).filter((other) => other !== from.date).length === 1;
  const isBeside = gap(clauseAround(sentence.prose, date), length) <= 2;
  return isAlone || isBeside ? { length, from, to: { sentence, date }, isSure: false } : undefined;
}

/** A cell under "Duration", in a row that has a start and an end. */
function ofRow(sentence: Sentence): Measurement | undefined {
  const { cell, block, prose } = sentence;
  const header = cell?.row ? block.rows?.[0]?.[cell.column] : undefined;
  const column = header && lengthColumnOf(header.prose);
  const [figure, ...more] = column ? quantitiesOf(prose) : [];
  if (!cell || !column || !figure || more.length) return undefined;
  const bare: Length = { start: figure.start, end: figure.end, figure, days: column.days, kind: 'elapsed' };
  const length = lengthsOf(prose)[0] ?? (column.days && !figure.unit ? bare : undefined);
  const dates = (block.rows?.[cell.row] ?? [])
    .flatMap((holder) => datesOf(holder.prose).map((date) => ({ sentence: holder, date })))
    .filter(({ date }) => (length && length.days < 1 ? date.time : (date.month ?? date.year)) !== undefined);
  const [from, to] = dates;
  if (!length || !from || !to || dates.length > 2) return undefined;
  // A bare "Days" or "Hours" often leaves out weekends and breaks.
  const isNet = ({ exact }: Elapsed) =>
    length === bare && figure.value < exact && figure.value >= exact * WORKING_SHARE;
  return { length, from, to, isSure: false, mayDiffer: isNet };
}
