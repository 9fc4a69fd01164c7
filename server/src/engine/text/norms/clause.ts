import type { Constraint } from '../instructions/constraint';
import type { Prose } from '../prose';
import { contains, shift, slice, type Span } from '../span';
import { NORM } from './cues';
import { BEFORE, isCarrying, keysIn, type Key } from './keys';
import { choicesIn, isImpliedBy, layoutIn, limitsIn, type Choice, type Limit } from './values';

/**
 * A rule about anything at all, in the terms in which two can be compared. The constraint reader types what a reply can be
 * held to; a norm also covers commits, tools and files, and knows what it is confined to. The span is its clause.
 */
export interface Norm extends Span {
  readonly force: 'requires' | 'permits' | 'bans';
  /** All that it speaks of, `scope` included. */
  readonly keys: readonly string[];
  /** The keys that confine it to some cases. */
  readonly scope: readonly string[];
  /** What it tells the reader to do, unless that is only to have or use something. */
  readonly verb?: string;
  /** What its choices and limits are set for; empty for the reply or the work as a whole. */
  readonly subject: readonly string[];
  readonly choices: readonly Choice[];
  readonly limits: readonly Limit[];
  /** What the constraint reader makes of it, as far as the form of a reply goes. */
  readonly forms: readonly Constraint[];
  /** Said with "always", "never", "must" or "every". */
  readonly isAbsolute: boolean;
  /** Said to hold "anywhere" or "with no exceptions". */
  readonly isTotal: boolean;
}

/** The norms of one clause. `wording` is its sentence with the quotations masked. `isBanned` when a lead-in negates it. */
export function normsIn(prose: Prose, wording: string, span: Span, isBanned: boolean): Norm[] {
  const text = slice(wording, span);
  const hitsOf = (cue: keyof typeof NORM) => NORM[cue].findAll(text).map((hit) => shift(hit, span.start));
  const [subordinate] = hitsOf('SUBORDINATES');
  const isOfCase = (hit: Span) => !!subordinate && hit.start > subordinate.start && NORM.LEADING_VERB.test(text);
  const bans = hitsOf('BAN').filter((hit) => !isOfCase(hit));
  const [permits, modals, bounds] = [hitsOf('PERMITS'), hitsOf('MODAL'), hitsOf('BOUND_WORDS')];
  const negation = bans[0] && shift(bans[0], -span.start);
  const sentence = { text: wording, quotes: [] };
  const limits = limitsIn({ text, quotes: [], original: text, offset: span.start, sentence, negation });
  const isBounded = limits.length > 0 && bounds.length > 0;
  if (!isBanned && !bans.length && !permits.length && !isBounded && !NORM.ORDER.test(text)) return [];

  const without = hitsOf('WITHOUT').slice(0, 1);
  // "Never skip the tests" and "never push without asking" each ask for something.
  const isDoubled = bans[1] !== undefined && bans[1].start - (bans[0]?.end ?? 0) <= 1;
  const turns = [isBanned || bans.length > 0, isDoubled, without.length > 0].filter(Boolean).length;
  const isBan = !isBounded && turns % 2 === 1;
  const choices = without.length ? [] : choicesIn(prose, span);
  const { forms, words } = layoutIn(prose, span);
  const cues = [...bans, ...modals, ...permits, ...without];
  const keys = [
    ...keysIn(prose, span, cues),
    ...without.map((hit) => ({ ...hit, key: BEFORE })),
    ...hitsOf('BAN')
      .filter(isOfCase)
      .map((hit) => ({ ...hit, key: 'not' })),
  ];

  // What stands before "must" is the case that the rule is for, and so is what follows "when" or "in".
  const marker = Math.min(...[...bans, ...modals].map(({ start }) => start));
  const isPassive = !keys.some(({ start }) => start > marker);
  const narrows = hitsOf('NARROWS')[0]?.start ?? Infinity;
  const everyCase = isBan ? [] : hitsOf('EVERY_CASE');
  const isScope = (key: Key) =>
    ((key.start < marker && !isPassive) || key.start >= narrows) && !everyCase.some((phrase) => contains(phrase, key));
  const isSubject = (key: Key) =>
    !isCarrying(key.key) &&
    !choices.some(({ matter }) => isImpliedBy(matter, key.key)) &&
    !limits.some(
      ({ end }) => key.start >= end && !hitsOf('NARROWS').some(({ start }) => start >= end && start <= key.start),
    );
  const verb = NORM.LEADING_VERB.find(text)?.parts.verb;
  const either = hitsOf('EITHER');
  const norm = {
    ...span,
    force: isBan ? 'bans' : permits.length && !isBounded ? 'permits' : 'requires',
    verb: keys.find(({ start }) => start - span.start === verb?.start)?.key,
    scope: namesOf(keys.filter(isScope)),
    subject: namesOf(keysIn(prose, span, [...cues, ...limits, ...choices, ...bounds, ...words]).filter(isSubject)),
    choices,
    forms,
    limits: isBan ? [] : limits,
    isAbsolute: NORM.ABSOLUTE.test(text),
    isTotal: NORM.TOTAL.test(wording),
  } as const;
  if (either.length && !isBan) return limits.length ? [{ ...norm, keys: [], choices: [] }] : [];
  const isShared = (key: Key) => isScope(key) || key.key === norm.verb;
  return alternativesOf(keys, either, isShared).map((own) => ({ ...norm, keys: namesOf(own) }));
}

export const confined = (norm: Norm, keys: readonly string[]): Norm =>
  keys.length
    ? { ...norm, keys: [...norm.keys, ...keys], scope: [...norm.scope, ...keys], subject: [...norm.subject, ...keys] }
    : norm;

/** "Never use emoji or slang in replies" bans each of the two. */
function alternativesOf(keys: Key[], either: readonly Span[], isShared: (key: Key) => boolean): Key[][] {
  const groups = [{ end: 0 }, ...either].map(({ end }, index) =>
    keys.filter((key) => !isShared(key) && key.start >= end && key.start < (either[index]?.start ?? Infinity)),
  );
  return groups.every(({ length }) => length) ? groups.map((own) => [...own, ...keys.filter(isShared)]) : [keys];
}

const namesOf = (keys: readonly Key[]): string[] => [...new Set(keys.map(({ key }) => key))];
