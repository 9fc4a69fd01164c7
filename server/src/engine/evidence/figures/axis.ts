import { groupBy } from '../../text/collections';
import { merge, type Label } from '../../text/figures/labels';
import { weightOf, type Weights } from '../../text/figures/surroundings';
import type { When } from '../../text/moments';
import { keysNaming, periodFit, wordFit } from './naming';

/** A row or a column. */
export interface Line {
  readonly index: number;
  /** A row has one for each key column; a column has its header. */
  readonly labels: readonly Label[];
  /** Lines with the same name are the same thing at different times. */
  readonly name: string;
  readonly when?: When;
  /** Grows with time, in months for a date; `undefined` for a line that has no period. */
  readonly order?: number;
  readonly isTotal: boolean;
}

/** How well a mention names a line. */
export interface Naming {
  readonly line: Line;
  readonly words: number;
  readonly period: number;
  /** The weight of the nearest word or date that names it. */
  readonly nearest: number;
  readonly fit: number;
}

const FURTHER_KEY_SHARE = 0.6;

/** The rows of a table, or its columns, indexed once for all the mentions that will look at them. */
export class Axis {
  /** Without totals. */
  readonly body: readonly Line[];
  readonly totals: readonly Line[];
  /** Latest first. */
  readonly orders: readonly number[];
  readonly byName: ReadonlyMap<string, readonly Line[]>;
  readonly byOrder: ReadonlyMap<number | undefined, readonly Line[]>;
  /** For each word, how many different labels have it. */
  private readonly spread = new Map<string, number>();

  /** For each tag key or concept, the lines that it can name. */
  private readonly postings = new Map<string, Line[]>();
  /** Each line as a mention that does not name it sees it. */
  readonly unnamed: readonly Naming[];

  constructor(readonly lines: readonly Line[]) {
    this.body = lines.filter(({ isTotal }) => !isTotal);
    this.totals = lines.filter(({ isTotal }) => isTotal);
    this.byName = groupBy(this.body, ({ name }) => name);
    this.byOrder = groupBy(this.body, ({ order }) => order);
    this.orders = [...new Set(lines.flatMap(({ order }) => order ?? []))].sort((a, b) => b - a);
    this.unnamed = lines.map((line) => ({ line, words: 0, period: 0, nearest: 0, fit: 0 }));
    for (const line of lines) {
      for (const key of new Set(keysNaming(line))) {
        const named = this.postings.get(key);
        if (named) named.push(line);
        else this.postings.set(key, [line]);
      }
    }
    const labels = new Set(lines.flatMap((line) => line.labels));
    for (const [label] of groupBy(labels, nameOf).values()) {
      for (const key of new Set(label?.words.map((word) => word.key)))
        this.spread.set(key, (this.spread.get(key) ?? 0) + 1);
    }
  }

  /** Rates the lines that the weights touch, and those in `also`, in order. Words that the labels share tell them apart less. */
  name(weights: Weights, also: Iterable<Line> = []): Naming[] {
    const touched = new Set(also);
    for (const key of weights.keys()) for (const line of this.postings.get(key) ?? []) touched.add(line);
    const rarity = (key: string) => 1 / (this.spread.get(key) ?? 1);
    const known = new Map<Label, { fit: number; nearest: number }>();
    const rate = (label: Label) => {
      let nearest = 0;
      for (const word of label.words)
        if (this.spread.get(word.key) !== this.lines.length) nearest = Math.max(nearest, weightOf(weights, word));
      for (const { key } of label.periods) nearest = Math.max(nearest, weights.get(key) ?? 0);
      const rating = { fit: wordFit(label, weights, rarity), nearest };
      known.set(label, rating);
      return rating;
    };
    return [...touched]
      .sort((a, b) => a.index - b.index)
      .map((line) => {
        let [best, sum, nearest] = [0, 0, 0];
        for (const label of line.labels) {
          const rating = known.get(label) ?? rate(label);
          best = Math.max(best, rating.fit);
          sum += rating.fit;
          nearest = Math.max(nearest, rating.nearest);
        }
        const words = line.name ? best + FURTHER_KEY_SHARE * (sum - best) : 0;
        const period = periodFit(line, weights, line.order === this.orders[0]);
        return { line, words, period, nearest, fit: words + period };
      });
  }

  /** The same thing one period earlier. */
  before({ name, order }: Line): Line | undefined {
    const earlier = this.byName.get(name)?.filter((line) => (line.order ?? Infinity) < (order ?? 0));
    return earlier?.sort((a, b) => (b.order ?? 0) - (a.order ?? 0))[0];
  }
}

const nameOf = ({ words }: Label) => words.map(({ key }) => key).join(' ');

/** `headers` are those of the key columns that a row's labels stand in. */
export function lineOf(index: number, labels: Label[], headers: readonly (Label | undefined)[] = []): Line {
  const when = labels.reduce<When | undefined>((all, label) => merge(all, label.when), undefined);
  const places = labels.map((label, key) => (when ? undefined : label.placeUnder(headers[key])));
  const name = labels.flatMap((label, key) => (places[key] === undefined && nameOf(label)) || []).join('|');
  const order = when
    ? orderOf(when)
    : (labels.find(({ recency }) => recency)?.recency ?? places.find((place) => place !== undefined));
  return { index, labels, name, when, order, isTotal: labels.some(({ isTotal }) => isTotal) };
}

const DAYS_IN_LONG_MONTH = 31;

function orderOf({ year = 0, half, quarter, month, day = 0, weekday }: When): number {
  const withinYear = month ?? (quarter ? quarter * 3 : half ? half * 6 : 0);
  const fromMonday = weekday === undefined ? 0 : weekday || 7;
  return year * 12 + withinYear + (day || fromMonday) / (DAYS_IN_LONG_MONTH + 1);
}
