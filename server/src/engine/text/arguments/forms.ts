import * as en from '../en/arguments';
import { hasHan, opensWithPastForm } from '../fact-cues';
import { clausesOf, framesOf, NEGATIONS } from '../frames';
import { plainOf } from '../literals';
import { matchesIn } from '../matches';
import { Phrases, type Match } from '../phrases';
import { perProse, type Prose } from '../prose';
import { contains, cover, type Span } from '../span';
import * as zh from '../zh/arguments';
import { inferencesOf, tidy } from './inferences';
import { negated, propositionIn, type Proposition } from './propositions';

/** `is` has one part, and the others have two. `exceeds` is any comparative: "taller than". */
export type Operator = 'is' | 'if' | 'iff' | 'or' | 'notBoth' | 'all' | 'no' | 'some' | 'most' | 'exceeds';

/** One way to read a statement. Where it is not clear how a statement divides, each division is a form of its own. */
export interface Form extends Span {
  readonly operator: Operator;
  readonly parts: readonly Proposition[];
  /** For a rule with several conditions, each of them. */
  readonly conditions?: readonly Proposition[];
  /** For a comparison, what is compared. */
  readonly scale?: string;
}

const LEADING = new Phrases(en.LEADING_OPERATORS, zh.LEADING_OPERATORS);
const INNER = new Phrases(en.INNER_OPERATORS, zh.INNER_OPERATORS);
const THEN = Phrases.of(en.THEN, zh.THEN);
const AND = Phrases.of(en.AND, zh.AND);
const BOTH = Phrases.of(en.BOTH, zh.NOT_BOTH);
const LEADS = Phrases.of(en.STATEMENT_LEADS, zh.STATEMENT_LEADS);
const BREAK = new RegExp(`[,;:，；：—]|${en.STATEMENT_BREAK}`, 'g');
const RELATIVE = /\b(?:who|that|which)\b/;
const MAX_CONCEPTS = 16;
const MAX_LENGTH = 600;

/** What a sentence offers as premises, with each of its own conclusions as a statement apart. */
export const formsOf = perProse((prose): Form[] => {
  if (prose.text.length > MAX_LENGTH) return [];
  const cuts = inferencesOf(prose).map(({ cue }) => cue);
  const starts = [0, ...cuts.map(({ end }) => end)];
  return starts.flatMap((start, index) => formsIn(prose, { start, end: cuts[index]?.start ?? prose.text.length }));
});

export function formsIn(prose: Prose, span: Span): Form[] {
  const text = plainOf(prose);
  const pieces = piecesIn(prose, span);
  const forms: Form[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const [piece, next] = [pieces[at] as Span, pieces[at + 1]];
    const leading = leadingIn(prose, piece);
    const isCondition = leading && ['if', 'only', 'unless', 'iff', 'or'].includes(leading.value);
    const then = leading && THEN.find(text, { start: leading.end + 1, end: piece.end });
    const isTopic = leading?.value === 'all' && hasHan(prose) && !INNER.find(text, piece);
    if (leading && isCondition && then) {
      forms.push(...joined(prose, leading, { start: leading.end, end: then.start }, { ...piece, start: then.end }));
    } else if (leading && next && (isTopic || (isCondition && !isOnlyClass(text, leading)))) {
      // "If A, and B, then C": the condition runs on to the "then".
      const closing = pieces.findIndex((other, index) => index > at && THEN.startingAt(text, other.start));
      const last = closing > at && closing <= at + 2 ? closing : at + 1;
      const condition = { start: leading.end, end: (pieces[last - 1] ?? piece).end };
      const outcome = pieces[last] ?? next;
      const start = THEN.startingAt(text, outcome.start)?.end ?? outcome.start;
      forms.push(...joined(prose, leading, condition, { ...outcome, start }));
      at = last;
    } else forms.push(...simple(prose, piece, leading));
  }
  return forms;
}

const isOnlyClass = (text: string, { start, end }: Span) => text.slice(start, end) === 'only';

/** Chinese may put the subject first: 订单如果超时. */
function leadingIn(prose: Prose, piece: Span): ReturnType<typeof LEADING.find> {
  const text = plainOf(prose);
  const inside = hasHan(prose) ? LEADING.find(text, piece) : undefined;
  return (
    LEADING.startingAt(text, piece.start) ?? (inside?.value === 'if' || inside?.value === 'only' ? inside : undefined)
  );
}

function piecesIn(prose: Prose, span: Span): Span[] {
  const text = plainOf(prose);
  const marks = matchesIn(text.slice(span.start, span.end), BREAK).map(({ index }) => span.start + index);
  const joints = clausesOf(prose)
    .map(({ start }) => start)
    .filter((start) => start > span.start && start < span.end && AND.startingAt(text, start));
  const cuts = [span.start, ...marks, ...joints, span.end].sort((a, b) => a - b);
  const pieces: Span[] = [];
  for (const [index, start] of cuts.entries()) {
    let piece = tidy(text, { start, end: cuts[index + 1] ?? start });
    const last = pieces.at(-1);
    const isJoined = piece && last && AND.startingAt(text, piece.start) && text.charAt(last.end) === ' ';
    // An "and" inside a condition or a relative clause joins two conditions, not two statements.
    if (piece && isJoined && isOpen(prose, last, pieces.at(-2))) {
      pieces[pieces.length - 1] = cover(last, piece);
      continue;
    }
    for (let lead; piece && (lead = LEADS.startingAt(text, piece.start));)
      piece = tidy(text, { ...piece, start: lead.end });
    if (piece) pieces.push(piece);
  }
  return pieces;
}

function isOpen(prose: Prose, piece: Span, before: Span | undefined): boolean {
  const text = plainOf(prose);
  const isCondition = (span: Span) => LEADING.startingAt(text, span.start)?.value === 'if' && !THEN.find(text, span);
  const hasInnerCondition = INNER.find(text, piece)?.value === 'provided' && !LEADING.startingAt(text, piece.start);
  return isCondition(piece) || (hasInnerCondition && !(before && isCondition(before)));
}

function joined(prose: Prose, operator: Match<string>, first: Span, second: Span): Form[] {
  const [a, b] = [propositionIn(prose, first), propositionIn(prose, second)];
  if (!a.concepts.length || !b.concepts.length) return [];
  const span = cover(operator, cover(first, second));
  const form = (name: Operator, ...parts: Proposition[]): Form => ({ ...span, operator: name, parts });
  const rule = (name: Operator, condition: Span, ...parts: Proposition[]) => ({
    ...form(name, ...parts),
    conditions: conditionsIn(prose, condition),
  });
  switch (operator.value) {
    case 'provided':
      return [rule('if', second, b, a)];
    case 'only':
      return [form(isOnlyClass(plainOf(prose), operator) ? 'all' : 'if', b, a)];
    case 'unless':
      return [operator.start < first.start ? form('if', negated(a), b) : form('if', negated(b), a)];
    case 'iff':
    case 'or':
    case 'notBoth':
      return [form(operator.value, a, b), form(operator.value, b, a)];
    case 'no':
      return [form('no', a, b), form('no', b, a), form('all', a, negated(b))];
    case 'all':
      return [
        rule('all', first, a, b),
        ...(b.isNegative ? [form('no', a, negated(b)), form('no', negated(b), a)] : []),
      ];
    default:
      return [rule(operator.value as Operator, first, a, b)];
  }
}

function conditionsIn(prose: Prose, span: Span): Proposition[] | undefined {
  const and = AND.find(plainOf(prose), span);
  const halves =
    and &&
    [
      { ...span, end: and.start },
      { ...span, start: and.end },
    ].map((half) => propositionIn(prose, half));
  return halves?.every(({ concepts }) => concepts.length) ? halves : undefined;
}

function simple(prose: Prose, piece: Span, leading: ReturnType<typeof leadingIn>): Form[] {
  const text = plainOf(prose);
  const whole: Form = { ...piece, operator: 'is', parts: [propositionIn(prose, piece)] };
  const inners = INNER.findAll(text, { ...piece, start: leading?.end ?? piece.start });
  const inner = inners.find(({ value }) => value !== 'or' && value !== 'exceeds') ?? inners[0];
  const sides = (start: number, cut: Span): [Span, Span] => [
    { start, end: cut.start },
    { start: cut.end, end: piece.end },
  ];
  const isClass = leading && !['if', 'unless', 'iff', 'or'].includes(leading.value);
  if (leading && isClass && (!inner || ['all', 'or', 'exceeds', 'provided'].includes(inner.value))) {
    const cuts = inner?.value === 'all' ? [inner] : divisionsOf(prose, { ...piece, start: leading.end });
    const forms = cuts.flatMap((cut) => joined(prose, leading, ...sides(leading.end, cut)));
    // "No alarm rang" is a plain denial as well.
    return leading.value === 'no' ? [...forms, whole] : forms;
  }
  const both = BOTH.find(text, piece);
  const and =
    both && NEGATIONS.find(text, { ...piece, end: both.end }) && AND.find(text, { ...piece, start: both.end });
  if (and) return joined(prose, { ...both, value: 'notBoth' }, ...sides(both.end, and));
  if (inner?.value === 'exceeds') return [whole, ...comparison(prose, piece, inner)];
  const forms = inner ? joined(prose, inner, ...sides(piece.start, inner)) : [];
  // "Glows when heated" is a property as much as a rule.
  const isProperty =
    inner?.value === 'all' || (inner?.value === 'provided' && forms[0]?.parts[0]?.concepts.length === 1);
  return forms.length && !isProperty ? forms : [...forms, whole];
}

/** Where "all A are B" may part A from B: at its verb, or failing that before any word. */
function divisionsOf(prose: Prose, span: Span): Span[] {
  const text = plainOf(prose);
  const at = (start: number) => ({ start, end: start });
  const verb = framesOf(prose).find(({ predicate }) => predicate && contains(span, at(predicate.start)))?.predicate;
  if (
    verb &&
    verb.start > span.start + 1 &&
    !opensWithPastForm(prose, verb) &&
    !RELATIVE.test(text.slice(span.start, verb.start))
  )
    return [at(verb.start)];
  const ends = propositionIn(prose, span).concepts.map(({ end }) => end);
  return ends.length > MAX_CONCEPTS
    ? []
    : ends
        .sort((a, b) => a - b)
        .slice(0, -1)
        .map(at);
}

/** "A is taller than B" has its scale before "than", and A比B高 has it at the end. */
function comparison(prose: Prose, piece: Span, than: Span): Form[] {
  const left = propositionIn(prose, { ...piece, end: than.start });
  const right = propositionIn(prose, { ...piece, start: than.end });
  const holder = hasHan(prose) ? right : left;
  const scale = holder.concepts.at(-1);
  const parts = [left, right].map((side) =>
    side === holder ? { ...side, concepts: side.concepts.slice(0, -1) } : side,
  );
  const isPlain = parts.every(({ concepts, isNegative, hasFigures }) => concepts.length && !isNegative && !hasFigures);
  if (!scale || !isPlain) return [];
  const isReversed = (scale.sign === '-') !== en.LESS.test(holder.text);
  return [{ ...piece, operator: 'exceeds', parts: isReversed ? parts.reverse() : parts, scale: scale.key }];
}
