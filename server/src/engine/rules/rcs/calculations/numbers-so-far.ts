import type { Sentence } from '../../../documents/document';
import { chainsOf, sidesOf } from '../../../text/formulas/chains';
import { digitsOf, impliedNumbersOf } from '../../../text/formulas/cues';
import { perProse } from '../../../text/prose';
import { quantitiesOf } from '../../../text/quantities';
import type { Span } from '../../../text/span';

export interface Mention {
  readonly value: number;
  readonly sentence: Sentence;
  readonly span: Span;
}

/** The numbers that a solution has been given or has worked out, with the latest place of each. */
export class NumbersSoFar {
  private readonly mentions = new Map<number, Mention>();
  private readonly implied = new Set(EVERYDAY_NUMBERS);

  get size(): number {
    return this.mentions.size;
  }

  /** Takes in the numbers that end between two offsets of a sentence. */
  read(sentence: Sentence, from = 0, to = Infinity): void {
    for (const value of impliedNumbersOf(sentence.prose)) this.implied.add(value);
    for (const { value, span } of numbersOf(sentence.prose)) {
      if (span.end > from && span.end <= to) this.mentions.set(keyOf(value), { value, sentence, span });
    }
  }

  /** Where the value was stated, as it is or as a percentage. */
  find(value: number): Mention | undefined {
    return this.mentions.get(keyOf(value)) ?? this.mentions.get(keyOf(value * 100));
  }

  /** Whether the value is common knowledge, a rounding of a known number, or one easy step from known numbers. */
  explains(value: number): boolean {
    if (this.implied.has(value)) return true;
    const recent = [...this.mentions.keys()].slice(-MAX_COMBINED);
    const has = (other: number) => this.mentions.has(keyOf(other));
    const isRoundingOf = (known: number) => Math.abs(known - value) < (Number.isInteger(value) ? 1 : 0.01);
    return (
      [
        value / 100,
        100 - value,
        value - 100,
        100 - 100 * value,
        100 * value - 100,
        1 - value,
        value - 1,
        value + 1,
      ].some(has) ||
      [...this.implied].some(
        (factor) => factor > 1 && Number.isInteger(factor) && (has(value / factor) || has(value * factor)),
      ) ||
      recent.some(
        (known) => isRoundingOf(known) || [value - known, value + known, value / known, value * known].some(has),
      )
    );
  }
}

const EVERYDAY_NUMBERS = [0, 0.5, 1, 1.5, 2, 2.5, 3, 10, 100, 1000];
const MAX_COMBINED = 40;

const keyOf = (value: number): number => Number(Math.abs(value).toPrecision(10));

const numbersOf = perProse((prose) => [
  ...[...digitsOf(prose), ...quantitiesOf(prose)].map((span) => ({ value: span.value, span })),
  ...quantitiesOf(prose).map((span) => ({
    value: span.numeral.form === 'fraction' ? span.numeral.step ** -1 * 100 : span.numeral.value,
    span,
  })),
  ...chainsOf(prose)
    .flatMap(sidesOf)
    .flatMap((span) => (span.value && !span.literal ? { value: span.value.valueOf(), span } : [])),
]);
