import type Fraction from 'fraction.js';
import * as en from '../en/formulas';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/formulas';
import { evaluate } from './evaluate';
import { parse, spanOfTokens, type Expression } from './expression';
import { tokensOf, type Operand, type Relation, type Token } from './tokens';

/** One side of an equation. */
export interface Side extends Span {
  readonly expression: Expression;
  readonly tokens: readonly Token[];
  readonly operands: readonly Operand[];
  readonly variables: readonly string[];
  /** Undefined where it has unknowns. */
  readonly value?: Fraction;
  /** Set where the side is one number, with or without a sign. */
  readonly literal?: Operand;
  /** False where the words or notation around it may belong to it. */
  readonly isWhole: boolean;
}

/** Two sides and the sign between them. A side that cannot be read is missing. */
export interface Link {
  readonly sign: Span & { readonly kind: Relation };
  readonly left?: Side;
  readonly right?: Side;
}

/** Links that share their sides: a = b = c. */
export type Chain = readonly Link[];

const FUNCTION_WORDS = Phrases.of(en.FUNCTION_WORDS, zh.FUNCTION_WORDS);
const RELATIONS = new Set<Token['kind']>(['=', '≈', '<', '>', '≤', '≥', 'is']);
const HAS_FORMULA =
  /[=≈<>≤≥]|\\(?:approx|[lg]eq?\b)|equal|等于|\d.{0,16}(?:[+*×÷]| [x/-] |plus|minus|times|ed by|[加减乘除][上去以]?) ?.?\d/;
const HAS_DIGIT = /\d/;
const OF_A_PART =
  /(?:[%)}\d]|half|thirds?|quarters?|ths?|root|square|cube|digits|average|mean) (?:of|的) ?(?:the )?.?$/;
/** Longer stretches without a sign or a stop are prose, and only their ends are read. */
const MAX_SIDE = 400;

export const chainsOf = perProse((prose): Chain[] => {
  if (!HAS_FORMULA.test(prose.folded) || !(HAS_DIGIT.test(prose.folded) || prose.folded.includes('='))) return [];
  const chains: Link[][] = [];
  const runs = runsOf(tokensOf(prose));
  for (const [index, { sign, tokens }] of runs.entries()) {
    if (!sign) continue;
    const before = runs[index - 1]?.tokens ?? [];
    const last = chains.at(-1)?.at(-1)?.right;
    const goesOn = last !== undefined && last.tokens[0] === before[0] && last.tokens.length === before.length;
    const link = { sign, left: goesOn ? last : sideEnding(before, prose), right: sideStarting(tokens, prose) };
    if (sign.kind === 'is' && (!link.left?.value || link.left.literal)) continue;
    if (goesOn) chains.at(-1)?.push(link);
    else chains.push([link]);
  }
  return chains;
});

export const sidesOf = (chain: Chain): Side[] =>
  [chain[0]?.left, ...chain.map(({ right }) => right)].filter((side) => side !== undefined);

/** The formula that starts at `offset`. */
export function sideAt(prose: Prose, offset: number): Side | undefined {
  const runs = runsOf(tokensOf(prose).filter(({ start }) => start >= offset));
  return sideStarting(runs.find(({ tokens }) => tokens.length)?.tokens ?? [], prose);
}

interface Run {
  /** The sign before it, unless a stop is. */
  readonly sign?: Link['sign'];
  readonly tokens: Token[];
}

function runsOf(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [{ tokens: [] }];
  for (const token of tokens) {
    if (RELATIONS.has(token.kind)) runs.push({ sign: token as Link['sign'], tokens: [] });
    else if (token.kind === 'stop') runs.push({ tokens: [] });
    else runs.at(-1)?.tokens.push(token);
  }
  return runs;
}

function sideStarting(run: readonly Token[], prose: Prose): Side | undefined {
  const parsed = parse(run.slice(0, MAX_SIDE), 0, prose.text);
  if (!parsed) return undefined;
  const [last, next, second] = [run[parsed.next - 1], run[parsed.next], run[parsed.next + 1]];
  const isApart = last?.end !== next?.start || next?.kind === '!';
  const isAside = next?.kind === '(' && second?.kind === 'word';
  const endsInLabel = last?.kind === 'number' && last.label !== undefined && next?.kind === 'number';
  const isEnded =
    !next || next.kind === ')' || endsInLabel || (isApart && (isAside || ['word', '!'].includes(next.kind)));
  const isActedOn =
    FUNCTION_WORDS.startingAt(prose.folded, last?.end ?? 0) !== undefined && (next ?? !isMultiple(last));
  return sideOf(parsed.expression, run.slice(0, parsed.next), isEnded && !isActedOn, prose);
}

const isMultiple = (token?: Token): boolean => token?.kind === 'number' && token.unit?.dimension === 'multiple';

function sideEnding(run: readonly Token[], prose: Prose): Side | undefined {
  for (let from = Math.max(0, run.length - MAX_SIDE); from < run.length; from++) {
    const [previous, first, second] = [run[from - 1], run[from], run[from + 1]];
    // A dash with a space after it is a bullet, or subtracts from something that we could not read.
    if (
      !first ||
      (first.kind === '-' && second?.kind === 'number' && second.start > first.end + Number(second.isMoney))
    )
      continue;
    const parsed = parse(run, from, prose.text);
    if (parsed?.next !== run.length) continue;
    const isWhole = !previous || isBoundary(previous, run[from - 2], first, prose);
    return sideOf(parsed.expression, run.slice(from), isWhole, prose);
  }
  return undefined;
}

function isBoundary(previous: Token, earlier: Token | undefined, first: Token, { folded }: Prose): boolean {
  if (previous.kind === '(')
    return !earlier || (earlier.end < previous.start && ['word', 'number'].includes(earlier.kind));
  const words = previous.kind === 'word' ? previous : previous.kind === 'number' ? previous.label : undefined;
  if (!words || (words.end === first.start && folded.charCodeAt(words.end - 1) < 128)) return false;
  const before = folded.slice(Math.max(0, first.start - 24), first.start);
  return first.kind !== '-' && !FUNCTION_WORDS.endingAt(folded, words.end) && !OF_A_PART.test(before);
}

function sideOf(expression: Expression, tokens: readonly Token[], isWhole: boolean, prose: Prose): Side {
  const operands = tokens.filter((token) => token.kind === 'number');
  const names = tokens.filter(({ kind }) => kind === 'variable').map((token) => prose.slice(token));
  const unsigned = expression.kind === 'negate' ? expression.of : expression;
  const { start, end } = spanOfTokens(tokens);
  const isActedOn = operands.slice(0, -1).some(({ label }) => label && FUNCTION_WORDS.find(prose.folded, label));
  return {
    start: operands[0]?.start === start && operands[0].isMoney ? start - 1 : start,
    end: prose.folded[end] === '%' ? end + 1 : (operands.find((operand) => operand.end === end)?.label?.end ?? end),
    expression,
    tokens,
    operands,
    variables: [...new Set(names)],
    value: evaluate(expression),
    literal: unsigned.kind === 'number' ? unsigned : undefined,
    isWhole: isWhole && !isActedOn,
  };
}
