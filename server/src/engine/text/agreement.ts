import type { Quantity } from './quantity';

const NOISE = 1e-9;
/** "Nearly 100" stretches further below than "about 100" does, and hardly at all above. */
const LEANING = { towards: 2, against: 0.2 };
/** "A third" is a loose way to speak even without a hedge. */
const FRACTION_SLACK = 1.4;
/** "800" may be a rounding of 812, but not of 849. */
const ONE_DIGIT_SLACK = 0.025;

/**
 * Whether a written figure is a right way to say `value`, which is in the figure's unit. A figure agrees when it is a
 * correct rounding at the precision written; `tolerance`, a share of the figure, applies only to hedged ones.
 */
export function agrees(figure: Quantity, value: number, tolerance: number): boolean {
  // "More than halved" leaves less than half.
  const isCut = figure.unit?.dimension === 'multiple' && figure.value < 1;
  const excess = (value - figure.value) * (isCut ? -1 : 1);
  const size = Math.abs(figure.value);
  const isFraction = figure.numeral.form === 'fraction';
  const slack = size * tolerance * (isFraction ? FRACTION_SLACK : 1);
  const isClose = (times: number) => Math.abs(excess) <= slack * times + NOISE;
  const isRounded = isFraction ? isClose(1) : isRounding(figure, value);
  switch (figure.hedge) {
    case undefined:
      return isRounded;
    case 'about':
      return isRounded || isClose(isFraction ? FRACTION_SLACK : 1);
    case 'nearly':
      return excess <= 0 ? isRounded || isClose(LEANING.towards) : isClose(LEANING.against);
    case 'justOver':
      return excess >= 0 ? isRounded || isClose(LEANING.towards) : false;
    case 'over':
    case 'atLeast':
      return excess >= -size * NOISE;
    case 'under':
    case 'atMost':
      return excess <= size * NOISE;
  }
}

export const isBound = ({ hedge }: Quantity): boolean =>
  hedge === 'over' || hedge === 'atLeast' || hedge === 'under' || hedge === 'atMost';

/** How many digits the figure commits to: 2 for "4,500" and for "4.5 million". */
export function significantDigits({ value, step, numeral }: Quantity): number {
  if (numeral.form === 'fraction') return 1;
  const digits = String(Math.round(Math.abs(value) / step));
  return numeral.step < 1 ? digits.length : digits.replace(/0+$/, '').length;
}

function isRounding(figure: Quantity, value: number): boolean {
  const error = Math.abs(value - figure.value);
  if (error <= (figure.step / 2) * (1 + NOISE)) return true;
  // Closing zeros of a large number may only fill places.
  const units = Math.round(Math.abs(figure.value) / figure.step);
  if (figure.numeral.step < 1 || units < 100) return false;
  const digits = significantDigits(figure);
  const place = figure.step * 10 ** (String(units).length - digits);
  return error < place / 2 && (digits > 1 || error <= Math.abs(figure.value) * ONE_DIGIT_SLACK);
}
