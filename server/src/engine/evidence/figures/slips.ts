import { agrees, isBound, significantDigits } from '../../text/agreement';
import type { Quantity } from '../../text/quantity';
import type { Unit } from '../../text/units';
import { convert, isSameKind, spread, type Fact } from './facts';

/** The digits are the source's, and something around them is not. */
export type Slip = 'scale' | 'unit' | 'rate';

const NOISE = 1e-9;
const MAX_POWER = 9;

/** `rate` is what the figure is counted against, if it names that. */
export function slipOf(figure: Quantity, rate: Unit | undefined, { amount, rate: statedRate }: Fact): Slip | undefined {
  if (
    !amount ||
    (amount.bare === figure.value && !figure.unit) ||
    figure.numeral.form === 'fraction' ||
    figure.value === 0
  )
    return undefined;
  const plain = isBound(figure) ? { ...figure, hedge: undefined } : figure;
  const says = (value: number) => agrees(plain, figure.value < 0 ? value : Math.abs(value), 0);
  const value = convert(amount, figure.unit);
  if (value !== undefined && says(value))
    return rate && rate.dimension === statedRate?.dimension && rate.factor !== statedRate.factor ? 'rate' : undefined;

  if (figure.unit && amount.unit && says(amount.value)) {
    const [ours, theirs] = [figure.unit, amount.unit].map(({ dimension }) => familyOf(dimension));
    if (ours === theirs) return 'unit';
  }
  if (!value || isBound(figure) || figure.numeral.form !== 'digits' || !isSameKind(figure, amount)) return undefined;
  const power = Math.round(Math.log10(Math.abs(figure.value / value)));
  return power !== 0 &&
    Math.abs(power) <= MAX_POWER &&
    says(value * 10 ** power) &&
    ((significantDigits(figure) > 1 && Math.max(figure.scale, amount.scale ?? 1, Math.abs(power) >= 3 ? 2 : 1) > 1) ||
      spread(value * 10 ** power, figure.value) < 1 + NOISE)
    ? 'scale'
    : undefined;
}

/** Units that a writer might take for each other. */
function familyOf(dimension: string): string {
  if (dimension.startsWith('currency')) return 'currency';
  return (
    { points: 'percent', fahrenheit: 'celsius', power: 'energy', bandwidth: 'data', pound: 'mass', volume: 'mass' }[
      dimension
    ] ?? dimension
  );
}
