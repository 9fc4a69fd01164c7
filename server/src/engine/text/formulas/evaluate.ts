import Fraction from 'fraction.js';
import type { Expression } from './expression';
import type { Operand } from './tokens';

export interface Reading {
  readonly number?: (operand: Operand) => Fraction;
  readonly variable?: (name: string) => Fraction | undefined;
}

/** The number with its scale and percent sign applied. */
export const valueOf = ({ value, scale = 1, isPercent }: Operand): Fraction =>
  value.mul(scale).div(isPercent ? 100 : 1);

/** The nearest fraction with 12 significant digits. The library's own search for one can take millions of steps. */
export function fractionOf(value: number): Fraction {
  const [digits = '0', exponent] = value.toExponential(11).split('e');
  return new Fraction(digits).mul(new Fraction(10).pow(Number(exponent)));
}

/** Exact, apart from π and irrational roots. Undefined with an unknown, a division by zero or a huge result. */
export function evaluate(expression: Expression, reading: Reading = {}): Fraction | undefined {
  if (expression.kind === 'number') return (reading.number ?? valueOf)(expression);
  if (expression.kind === 'variable') return reading.variable?.(expression.name);
  if (expression.kind === 'pi') return fractionOf(Math.PI);
  if ('of' in expression) {
    const value = evaluate(expression.of, reading);
    if (!value || expression.kind === 'negate') return value?.neg();
    return expression.kind === '!' ? factorial(value) : squareRoot(value);
  }
  const left = evaluate(expression.left, reading);
  const right = left && evaluate(expression.right, reading);
  return left && right && OPERATIONS[expression.kind](left, right);
}

const MAX_FACTORIAL = 100;
const MAX_DIGITS = 300;

const OPERATIONS = {
  '+': (a, b) => a.add(b),
  '-': (a, b) => a.sub(b),
  '*': (a, b) => a.mul(b),
  '/': (a, b) => (b.n ? a.div(b) : undefined),
  '^': (a, b) => {
    const digits = String(a.n * a.d).length * Math.abs(b.valueOf());
    return b.d === 1n && digits <= MAX_DIGITS && (a.n || b.gt(0)) ? a.pow(b) : undefined;
  },
  binom: (n, k) => {
    const [all, chosen, rest] = [n, k, n.sub(k)].map(factorial);
    return all && chosen && rest && all.div(chosen).div(rest);
  },
} satisfies Record<string, (a: Fraction, b: Fraction) => Fraction | undefined>;

function factorial(value: Fraction): Fraction | undefined {
  if (value.d !== 1n || value.lt(0) || value.gt(MAX_FACTORIAL)) return undefined;
  let product = 1n;
  for (let factor = 2n; factor <= value.n; factor++) product *= factor;
  return new Fraction(product);
}

function squareRoot(value: Fraction): Fraction | undefined {
  const [top, bottom] = [Math.sqrt(Number(value.n)), Math.sqrt(Number(value.d))];
  return value.gte(0) && Number.isFinite(top + bottom) ? fractionOf(top).div(fractionOf(bottom)) : undefined;
}
