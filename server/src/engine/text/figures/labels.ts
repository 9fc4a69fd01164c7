import * as en from '../en/figures';
import { LETTER_SCALES } from '../en/numbers';
import { momentsOf, type When } from '../moments';
import { Phrases, type Match } from '../phrases';
import { Prose } from '../prose';
import { overlaps, type Span } from '../span';
import { termsOf } from '../terms';
import { CURRENCY_SIGNS, isCurrency, SCALES, UNITS, type Unit } from '../units';
import * as zh from '../zh/figures';
import { isAboutRatio, rateIn } from './cues';
import { CURRENT, EARLIER, isPeriod, tagsOf, type Tag } from './tags';

/** What a column header, row label or caption says about the numbers under it. */
export interface Label {
  readonly text: string;
  /** Without units and periods. */
  readonly words: readonly Tag[];
  readonly periods: readonly Tag[];
  readonly when?: When;
  /** −1 for "last year" and 1 for "this year". */
  readonly recency: number;
  readonly unit?: Unit;
  readonly unitText?: string;
  /** What its numbers are counted against, as in "per month". */
  readonly rate?: Unit;
  readonly scale?: number;
  readonly scaleText?: string;
  readonly isTotal: boolean;
  /** Its cells hold units, as under "Currency". */
  readonly namesUnit: boolean;
  /** Of it, more is better. */
  readonly isBenefit: boolean;
  /** It numbers the rows, as "Year" and "Week" do. */
  readonly isIndex: boolean;
  /** Its numbers are changes, with a sign. */
  readonly isChange: boolean;
  /** A caption's unit does not reach it. */
  readonly isCount: boolean;
  /** A caption's "in thousands" does not reach it. */
  readonly isUnscaled: boolean;
  /** Its numbers may be shares of one. */
  readonly isRatio: boolean;
  /** It is a share or a rate of any kind. */
  readonly isRelative: boolean;
  /** Less of it is better. */
  readonly isBurden: boolean;
}

const TOTALS = Phrases.of(en.TOTAL_LABELS, zh.TOTAL_LABELS);
const RATIOS = Phrases.of(en.RATIO_LABELS, zh.RATIO_LABELS);
const BURDENS = Phrases.of(en.BURDENS, zh.BURDENS);
const UNIT_FIELDS = Phrases.of(en.UNIT_LABELS, zh.UNIT_LABELS);
const BENEFITS = Phrases.of(en.BENEFITS, zh.BENEFITS);
const LEVELS = Phrases.of(en.LEVEL_LABELS, zh.LEVEL_LABELS);
const INDEXES = Phrases.of(en.INDEX_LABELS, zh.INDEX_LABELS);
const INDEX_SUFFIX = / (?:id|no\.?|year)$|(?:编号|年份)$/;
const CHANGES = Phrases.of(en.CHANGE_LABELS, zh.CHANGE_LABELS);
const COUNTS = Phrases.of(en.COUNT_LABELS, zh.COUNT_LABELS);
const UNSCALED = Phrases.of(en.UNSCALED_LABELS, zh.UNSCALED_LABELS);
const HEADER_SCALES = new Phrases(en.HEADER_SCALES);

const JOINERS = /_|(?<=[a-z])\.(?=[a-z])|(?<=[a-z]{2})(?=[A-Z][a-z])/g;
const BRACKETED = /[(（[][^()（）[\]]{1,30}[)）\]]|(?:单位[:：]?|\bin |, ?)[^,，;；.。:]{1,30}/g;
const MONEY_LETTER = /(?:[$£€¥]|\b(?:usd|eur|gbp|cny|rmb) ?)([mb])\b|\b([mb]) ?(?:usd|eur|gbp)\b/;
/** Outside brackets these are ordinary words, or say how often and not how much. */
const DOUBTFUL_UNIT = /^(?:[stlwxh]|min|times|second|day|week|month|year|foot|mi|ha|pp|bp|[\u3400-\u9fff])$/;

export function readLabel(text: string): Label {
  const prose = new Prose(text.replace(JOINERS, ' '));
  const { folded } = prose;
  const notes = Array.from(folded.matchAll(BRACKETED), ({ 0: note, index }) => ({
    start: index,
    end: index + note.length,
  }));
  const scale = scaleIn(folded, notes);
  const unit = unitIn(prose, notes, scale);
  const marks = [scale, unit].filter((mark) => mark !== undefined);
  const tags = tagsOf(prose);
  const periods = tags.filter(({ key }) => isPeriod(key));
  // A label's numbers name things, as in "Under 18" or "Line 2".
  const numbers = termsOf(prose).filter((term) => term.kind === 'number' && !tags.some((tag) => overlaps(tag, term)));
  const words = [...tags, ...numbers].filter((tag) => !isPeriod(tag.key) && !marks.some((mark) => overlaps(mark, tag)));
  const has = (key: string) => Number(periods.some((tag) => tag.key === key));
  const total = TOTALS.find(folded);
  return {
    text,
    words: words.length || periods.length ? words : tags,
    periods,
    when: momentsOf(prose).reduce<When | undefined>((all, when) => merge(all, when), undefined),
    recency: has(CURRENT) - has(EARLIER),
    unit: unit?.value,
    unitText: unit && prose.slice(unit),
    rate: rateIn(folded, prose.whole),
    scale: scale?.value,
    isTotal: total !== undefined && (total.start === 0 || total.end === folded.length),
    scaleText: scale && prose.slice(scale),
    namesUnit: UNIT_FIELDS.get(folded.trim()) === true,
    isBenefit: BENEFITS.find(folded) !== undefined,
    isIndex: INDEXES.get(folded.trim()) ?? INDEX_SUFFIX.test(folded),
    isChange: CHANGES.find(folded) !== undefined,
    isCount: COUNTS.find(folded) !== undefined,
    isUnscaled: UNSCALED.find(folded) !== undefined,
    isRatio: RATIOS.find(folded) !== undefined,
    isRelative: isAboutRatio(prose, prose.whole) || folded.includes('/') || LEVELS.find(folded) !== undefined,
    isBurden: BURDENS.find(folded) !== undefined,
  };
}

/** The parts of `inner`, completed from `outer`. */
export function merge(inner: When | undefined, outer: When | undefined): When | undefined {
  if (!inner || !outer) return inner ?? outer;
  return { ...outer, ...Object.fromEntries(Object.entries(inner).filter(([, part]) => part !== undefined)) };
}

function scaleIn(folded: string, notes: Span[]): Match<number> | undefined {
  const letter = MONEY_LETTER.exec(folded);
  const size = LETTER_SCALES[letter?.[1] ?? letter?.[2] ?? ''];
  if (letter && size) {
    const start = letter[1] ? letter.index + letter[0].length - 1 : letter.index;
    return { start, end: start + 1, value: size };
  }
  const isNote = (scale: Span) =>
    !/[\d每] ?$|per $/.test(folded.slice(Math.max(0, scale.start - 4), scale.start)) &&
    (scale.end === folded.length || notes.some((note) => overlaps(note, scale)) || UNITS.startingAt(folded, scale.end));
  return HEADER_SCALES.find(folded) ?? SCALES.findAll(folded).find(isNote);
}

function unitIn(prose: Prose, notes: Span[], scale: Span | undefined): Match<Unit> | undefined {
  const { folded } = prose;
  const isSure = (unit: Match<Unit>) => {
    const before = folded.slice(Math.max(0, unit.start - 6), unit.start);
    if (/(?:(?<![a-z\d])\d+ ?|per |[/每])$/.test(before) || momentsOf(prose).some((moment) => overlaps(moment, unit)))
      return false;
    if (scale && overlaps(scale, unit) && !isCurrency(unit.value)) return false;
    if (!DOUBTFUL_UNIT.test(folded.slice(unit.start, unit.end)) || scale?.end === unit.start) return true;
    const standsAlone = /[(（[:： ]$/.test(before) && /^(?:[)）\]/]|$)/.test(folded.slice(unit.end, unit.end + 1));
    const isSuffix =
      unit.start > 0 && unit.end === folded.length && /^(?:[stlh]|min|ha)$/.test(folded.slice(unit.start));
    return standsAlone && (isSuffix || notes.some((note) => overlaps(note, unit)));
  };
  const units = [...UNITS.findAll(folded), ...CURRENCY_SIGNS.findAll(folded)].filter(isSure);
  return units.find((unit) => notes.some((note) => overlaps(note, unit))) ?? units.at(-1);
}
