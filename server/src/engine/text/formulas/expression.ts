import Fraction from 'fraction.js';
import { cover, slice, type Span } from '../span';
import type { Operand, Operator, Token } from './tokens';

export type Expression =
  | Operand
  | { readonly kind: 'variable'; readonly name: string }
  | { readonly kind: 'pi' }
  | { readonly kind: 'negate' | 'sqrt' | '!'; readonly of: Expression }
  | { readonly kind: Operator | 'binom'; readonly left: Expression; readonly right: Expression };

/** `usual` follows precedence. People also write "6 / 1/2" with `tightFractions`, and add up `leftToRight`. */
export type Grouping = 'usual' | 'tightFractions' | 'leftToRight';

/** The longest expression that starts at `tokens[from]`, and the index of the token after it. */
export function parse(tokens: readonly Token[], from: number, text: string, grouping: Grouping = 'usual') {
  const parser = new Parser(tokens, from, text, grouping);
  const expression = parser.operation(0);
  return expression && { expression, next: parser.at };
}

const PRECEDENCE: Partial<Record<Token['kind'], number>> = { '+': 1, '-': 1, '*': 2, '/': 2, '^': 4 };
const TIGHT = 3;
const MAX_DEPTH = 40;
const OF = /^(?:percent )?(?:of(?: the)?|的)$/;

class Parser {
  private depth = 0;

  constructor(
    private readonly tokens: readonly Token[],
    public at: number,
    private readonly text: string,
    private readonly grouping: Grouping,
  ) {}

  /** Takes operators that bind tighter than `floor`. What cannot be read is left where it is. */
  operation(floor: number): Expression | undefined {
    if (this.depth >= MAX_DEPTH) return undefined;
    this.depth++;
    let left = this.signed();
    for (let link = this.link(); left && link && link.precedence > floor; link = this.link()) {
      const before = this.at;
      if (link.isWritten) this.at++;
      const right = this.operation(link.kind === '^' ? TIGHT : link.precedence);
      if (!right) {
        this.at = before;
        break;
      }
      left = { kind: link.kind, left, right };
    }
    this.depth--;
    return left;
  }

  private link(): { kind: Operator; precedence: number; isWritten?: boolean } | undefined {
    const [last, token, next] = [this.tokens[this.at - 1], this.tokens[this.at], this.tokens[this.at + 1]];
    if (!last || !token) return undefined;
    let precedence = PRECEDENCE[token.kind];
    if (precedence) {
      const isTight = token.kind === '/' && last.end === token.start && next?.start === token.end;
      if (this.grouping === 'tightFractions' && isTight) precedence = TIGHT;
      if (this.grouping === 'leftToRight' && token.kind !== '^') precedence = 1;
      return { kind: token.kind as Operator, precedence, isWritten: true };
    }
    return this.isProduct(last, token) ? { kind: '*', precedence: 2 } : undefined;
  }

  /** A product without a sign: 2x, 3(4 + 5), "20% of 50". */
  private isProduct(last: Token, token: Token): boolean {
    if (last.kind === 'number' && last.label) {
      const isPart = last.isPercent ?? this.tokens[this.at - 2]?.kind === '/';
      return isPart && OF.test(slice(this.text, last.label));
    }
    if (token.kind === '(') return last.kind === ')' || (last.kind === 'number' && last.end === token.start);
    if (token.kind === 'variable') return token.start - last.end <= (last.kind === ')' ? 1 : 0);
    return token.kind === 'sqrt' || token.kind === 'pi';
  }

  private signed(): Expression | undefined {
    if (this.take('-')) {
      const of = this.operation(TIGHT);
      return of && { kind: 'negate', of };
    }
    const base = this.primary();
    if (!base) return undefined;
    const mark = this.tokens[this.at];
    if (mark?.start !== this.tokens[this.at - 1]?.end) return base;
    // Before the end of a sentence the mark is an exclamation.
    if (mark && mark.end < this.text.length && this.take('!')) return { kind: '!', of: base };
    const power = this.take('²') ? 2 : this.take('³') ? 3 : undefined;
    return mark && power ? { kind: '^', left: base, right: wholeNumber(power, mark) } : base;
  }

  private primary(): Expression | undefined {
    const token = this.tokens[this.at++];
    switch (token?.kind) {
      case 'number':
        return this.mixedNumber(token) ?? token;
      case 'variable':
        return { kind: 'variable', name: slice(this.text, token) };
      case 'pi':
        return { kind: 'pi' };
      case '(': {
        const inner = this.operation(0);
        return this.take(')') ? inner : undefined;
      }
      case 'sqrt': {
        const of = this.text[token.end] === '[' ? undefined : this.argument();
        return of && { kind: 'sqrt', of };
      }
      case 'frac':
      case 'binom': {
        const [left, right] = [this.argument(), this.argument()];
        return left && right && { kind: token.kind === 'frac' ? '/' : 'binom', left, right };
      }
      default:
        return undefined;
    }
  }

  private argument(): Expression | undefined {
    const token = this.tokens[this.at];
    const isRootOfDigits = token?.kind === 'number' && this.text[token.start - 1] === '√';
    return token?.kind === '(' || isRootOfDigits ? this.primary() : undefined;
  }

  /** "1 1/2" and 1\frac{1}{2}. */
  private mixedNumber(whole: Operand): Expression | undefined {
    const ahead = this.tokens.slice(this.at, this.at + 7);
    const shape = ahead.map(({ kind }) => kind).join('');
    const length = shape.startsWith('number/number') ? 3 : shape === 'frac(number)(number)' ? 7 : 0;
    const [left, right] = ahead.filter((token) => token.kind === 'number');
    if (!length || !left || !right || whole.label || whole.decimals || left.value.gte(right.value)) return undefined;
    this.at += length;
    return { kind: '+', left: whole, right: { kind: '/', left, right } };
  }

  private take(kind: Token['kind']): boolean {
    const isThere = this.tokens[this.at]?.kind === kind;
    if (isThere) this.at++;
    return isThere;
  }
}

function wholeNumber(value: number, { start, end }: Span): Operand {
  return { start, end, kind: 'number', value: new Fraction(value), decimals: 0, isMoney: false };
}

export const spanOfTokens = (tokens: readonly Token[]): Span => tokens.reduce<Span>(cover, { start: Infinity, end: 0 });
