import Fraction from 'fraction.js';
import { evaluate } from '../../../text/formulas/evaluate';
import type { Expression } from '../../../text/formulas/expression';

/** A sum of unknowns with their coefficients, and a constant. */
export interface Linear {
  readonly terms: ReadonlyMap<string, Fraction>;
  readonly constant: Fraction;
}

/** What linear equations have settled so far: each solved unknown in terms of those still free. */
export class LinearSystem {
  private readonly solved = new Map<string, Linear>();

  get size(): number {
    return this.solved.size;
  }

  valueOf(name: string): Fraction | undefined {
    const form = this.solved.get(name);
    return form?.terms.size ? undefined : form?.constant;
  }

  /** The expression in terms of the free unknowns, unless it is not linear in them. */
  reduce(expression: Expression): Linear | undefined {
    const constant = evaluate(expression, { variable: (name) => this.valueOf(name) });
    if (constant) return { terms: new Map(), constant };
    if (expression.kind === 'variable') {
      return this.solved.get(expression.name) ?? { terms: new Map([[expression.name, ONE]]), constant: ZERO };
    }
    if (expression.kind === 'negate') {
      const form = this.reduce(expression.of);
      return form && scaled(form, ONE.neg());
    }
    if (!('left' in expression)) return undefined;
    const [left, right] = [this.reduce(expression.left), this.reduce(expression.right)];
    if (!left || !right) return undefined;
    if (expression.kind === '+') return sum(left, right);
    if (expression.kind === '-') return difference(left, right);
    if (expression.kind === '*' && !left.terms.size) return scaled(right, left.constant);
    if (right.terms.size) return undefined;
    if (expression.kind === '*') return scaled(left, right.constant);
    return expression.kind === '/' && right.constant.n ? scaled(left, right.constant.inverse()) : undefined;
  }

  /** Records that a reduced form is zero. */
  assume(form: Linear): void {
    const [name, coefficient] = [...form.terms][0] ?? [];
    if (!name || !coefficient) return;
    for (const [other, known] of this.solved) {
      const share = known.terms.get(name);
      if (share) this.solved.set(other, difference(known, scaled(form, share.div(coefficient))));
    }
    const itself = { terms: new Map([[name, ONE]]), constant: ZERO };
    this.solved.set(name, difference(itself, scaled(form, coefficient.inverse())));
  }
}

export const difference = (a: Linear, b: Linear): Linear => sum(a, scaled(b, ONE.neg()));

const ZERO = new Fraction(0);
const ONE = new Fraction(1);

function sum(a: Linear, b: Linear): Linear {
  const terms = new Map(a.terms);
  for (const [name, coefficient] of b.terms) {
    const total = coefficient.add(terms.get(name) ?? 0);
    if (total.n) terms.set(name, total);
    else terms.delete(name);
  }
  return { terms, constant: a.constant.add(b.constant) };
}

function scaled({ terms, constant }: Linear, factor: Fraction): Linear {
  const entries = factor.n ? [...terms].map(([name, coefficient]) => [name, coefficient.mul(factor)] as const) : [];
  return { terms: new Map(entries), constant: constant.mul(factor) };
}
