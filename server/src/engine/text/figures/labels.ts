import * as en from '../en/figures';
import { LETTER_SCALES } from '../en/numbers';
import { matchesIn } from '../matches';
import { momentsOf, type When } from '../moments';
import { Phrases, type Match } from '../phrases';
import { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { overlaps, type Span } from '../span';
import { CURRENCY_SIGNS, isCurrency, SCALES, UNITS, type Unit } from '../units';
import * as zh from '../zh/figures';
import { rateIn } from './rates';
import { CURRENT, EARLIER, isPeriod, tagsOf, type Tag } from './tags';

const TRAITS = {
  /** Its numbers may be shares of one. */
  ratio: Phrases.of(en.RATIO_LABELS, zh.RATIO_LABELS),
  /** Its numbers do not add up: shares, averages, prices. */
  relative: Phrases.of(en.RATIO_LABELS, zh.RATIO_LABELS, en.LEVEL_LABELS, zh.LEVEL_LABELS, en.PER, zh.PER),
  /** Its numbers are changes, with a sign. */
  change: Phrases.of(en.CHANGE_LABELS, zh.CHANGE_LABELS),
  /** Less of it is better. */
  burden: Phrases.of(en.BURDENS, zh.BURDENS),
  /** As a header: its cells name measures. */
  measures: Phrases.of(en.MEASURE_LABELS, zh.MEASURE_LABELS),
  /** Its numbers are placings. */
  rank: Phrases.of(en.RANK_LABELS, zh.RANK_LABELS),
  money: Phrases.of(en.MONEY_LABELS, zh.MONEY_LABELS),
  benefit: Phrases.of(en.BENEFITS, zh.BENEFITS),
  /** A caption's unit does not reach it. */
  count: Phrases.of(en.COUNT_LABELS, zh.COUNT_LABELS),
  /** A caption's "in thousands" does not reach it. */
  unscaled: Phrases.of(en.UNSCALED_LABELS, zh.UNSCALED_LABELS),
  /** What it numbers follows in time: weeks, versions, rounds. */
  sequence: Phrases.of(en.SEQUENCE_LABELS, zh.SEQUENCE_LABELS),
};

export type Trait = keyof typeof TRAITS;

/** What a column header, row label or caption says about the numbers under it. */
export class Label {
  /** Without units and periods. */
  readonly words: readonly Tag[];
  readonly periods: readonly Tag[];
  readonly when?: When;
  readonly unit?: Unit;
  readonly unitText?: string;
  readonly scale?: number;
  readonly scaleText?: string;
  /** What its numbers are counted against, as in "per month". */
  readonly rate?: Unit;
  readonly isTotal: boolean;
  private readonly folded: string;
  private readonly traits: Partial<Record<Trait, boolean>> = {};

  constructor(readonly text: string) {
    const prose = new Prose(
      text.slice(0, LONGEST).replace(YEAR_JOINER, ', ').replace(JOINERS, ' ').replace(TEMPERATURE, '$1°'),
    );
    const { folded } = prose;
    const notes = matchesIn(folded, BRACKETED).map(({ 0: note, index }) => ({
      start: index,
      end: index + note.length,
    }));
    const scale = scaleIn(folded, notes);
    const unit = unitIn(prose, notes, scale);
    const tags = tagsOf(prose);
    const isMark = (tag: Span) => [scale, unit].some((mark) => mark && overlaps(mark, tag));
    const words = tags.filter((tag) => !isPeriod(tag.key) && !isMark(tag));
    const total = TOTALS.find(folded);

    this.folded = folded;
    this.periods = tags.filter(({ key }) => isPeriod(key));
    this.words = words.length || this.periods.length ? words : tags;
    this.when = momentsOf(prose).reduce<When | undefined>(merge, undefined);
    this.unit = unit?.value;
    this.unitText = unit && prose.slice(unit);
    this.scale = scale?.value;
    this.scaleText = scale && prose.slice(scale);
    this.rate = rateIn(folded, prose.whole);
    this.isTotal = total !== undefined && (total.start === 0 || total.end === folded.length);
  }

  is(trait: Trait): boolean {
    return (this.traits[trait] ??= TRAITS[trait].find(this.folded) !== undefined);
  }

  /** −1 for "last year" and 1 for "this year". */
  get recency(): number | undefined {
    return this.periods.some(({ key }) => key === EARLIER)
      ? -1
      : this.periods.some(({ key }) => key === CURRENT)
        ? 1
        : undefined;
  }

  /** As a header: its cells number the rows, as under "Year" and "Week". */
  get isIndex(): boolean {
    return INDEXES.get(this.folded.trim()) ?? INDEX_SUFFIX.test(this.folded);
  }

  /** As a header: its cells hold units, as under "Currency". */
  get namesUnit(): boolean {
    return UNIT_FIELDS.get(this.folded.trim()) === true;
  }

  /** Its place in a sequence, for "Sprint 12" or "v5.2", or for a plain number under such a header. */
  placeUnder(header: Label | undefined): number | undefined {
    const [, lead = '', major, minor = '0', patch = '0'] = NUMBERED.exec(this.folded) ?? [];
    const isSequence =
      this.is('sequence') || header?.is('sequence') === true || (minor !== '0' && ['', 'v'].includes(lead));
    return major && isSequence ? Number(major) + Number(minor) / 1e3 + Number(patch) / 1e6 : undefined;
  }
}

const TOTALS = Phrases.of(en.TOTAL_LABELS, zh.TOTAL_LABELS);
const UNIT_FIELDS = Phrases.of(en.UNIT_LABELS, zh.UNIT_LABELS);
const INDEXES = Phrases.of(en.INDEX_LABELS, zh.INDEX_LABELS);
const INDEX_SUFFIX = / (?:id|no\.?)$|^(?:fiscal|financial|academic|school|calendar|model) year$|(?:编号|年份)$/;
const HEADER_SCALES = new Phrases(en.HEADER_SCALES);
const NUMBERED = /^(\D{0,12}?) ?(\d+)(?:\.(\d+))?(?:\.(\d+))?\D{0,3}$/;
const JOINERS = /_|(?<=[a-z])\.(?=[a-z])|(?<=[a-z]{3})(?=[A-Z][a-z])/g;
/** In `sales_2025_usd` the year is no amount of dollars. */
const YEAR_JOINER = /(?<=(?:19|20)\d\d)_(?![qhQH\d])/g;
/** A cell can be of any length, but what names its row or column comes first. */
const LONGEST = 1000;
const TEMPERATURE = /(temp\w{0,20} )(?=[cf]$)/i;
const BRACKETED = /[(（[][^()（）[\]]{1,30}[)）\]]|(?:单位[:：]?|\bin |, ?)[^,，;；.。:]{1,30}/g;
const MONEY_LETTER = /(?:[$£€¥]|\b(?:usd|eur|gbp|cny|rmb) ?)([mb])\b|\b([mb]) ?(?:usd|eur|gbp)\b/;
const SUFFIX_UNIT = /^(?:[stlh]|min|ha|[\u3400-\u9fff])$/;
/** Outside brackets these are ordinary words, or say how often and not how much. */
const DOUBTFUL_UNIT = /^(?:[stlwxh]|min|times|second|day|week|month|year|foot|mi|ha|pp|bp|[\u3400-\u9fff])$/;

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
    if (
      /(?:(?<![a-z\d])\d+ ?|per |[/每])$/.test(before) ||
      [...momentsOf(prose), ...quantitiesOf(prose).filter(({ role }) => role === 'amount')].some((span) =>
        overlaps(span, unit),
      )
    )
      return false;
    if (scale && overlaps(scale, unit) && !isCurrency(unit.value)) return false;
    if (!DOUBTFUL_UNIT.test(folded.slice(unit.start, unit.end)) || scale?.end === unit.start) return true;
    const standsAlone = /[(（[:： ]$/.test(before) && /^(?:[)）\]/每]|$)/.test(folded.slice(unit.end, unit.end + 1));
    const isSuffix =
      unit.start > 0 &&
      (unit.end === folded.length || folded[unit.end] === '每') &&
      SUFFIX_UNIT.test(folded.slice(unit.start, unit.end));
    return standsAlone && (isSuffix || notes.some((note) => overlaps(note, unit)));
  };
  const units = [...UNITS.findAll(folded), ...CURRENCY_SIGNS.findAll(folded)].filter(isSure);
  return units.find((unit) => notes.some((note) => overlaps(note, unit))) ?? units.at(-1);
}
