import * as en from '../en/arguments';
import { clausesOf, NEGATIONS } from '../frames';
import { plainOf } from '../literals';
import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/arguments';
import { tidy } from './inferences';

/** A claim that one thing brought another about. */
export interface CausalClaim {
  readonly cue: Span;
  /** Missing where the sentence opens with its cue: "As a result, ...". */
  readonly cause?: Span;
  readonly effect: Span;
  /** People can act for a reason that still lies ahead. */
  readonly isReason: boolean;
}

const CUES = new Phrases(en.CAUSE_CUES, zh.CAUSE_CUES);
const EFFECT_VERBS = Phrases.of(en.EFFECT_VERBS, zh.EFFECT_VERBS);
const STATEMENT_END = /[;；]|, (?:but|and|although|though|while|which) |，(?:但|不过|而)/;
const MAX_LENGTH = 800;

export const causalClaimsOf = perProse((prose): CausalClaim[] => {
  if (prose.text.length > MAX_LENGTH) return [];
  const text = plainOf(prose);
  const cue = CUES.find(text);
  if (!cue) return [];
  const clause = clausesOf(prose).find(({ end }) => end > cue.start) ?? prose.whole;
  const isDenied = NEGATIONS.find(text, { start: Math.max(clause.start, cue.start - 16), end: cue.start });
  if (isDenied) return [];
  const stop = text.slice(cue.end).search(STATEMENT_END);
  const before = tidy(text, { start: 0, end: cue.start });
  const after = tidy(text, { start: cue.end, end: stop < 0 ? text.length : cue.end + stop });
  const isReason = cue.value === 'reason' || cue.value === 'reasonFirst';
  const cleft =
    zh.CLEFT.closer.test(text.slice(cue.end)) && matchesIn(text.slice(0, cue.start), zh.CLEFT.opener).at(-1);
  if (cleft && cleft.index > 0) {
    return [
      { cue, cause: { start: cleft.index + 1, end: cue.start }, effect: { start: 0, end: cleft.index }, isReason },
    ];
  }
  if (cue.value === 'leadsTo') return after ? [{ cue, cause: before, effect: after, isReason }] : [];
  const rest = tidy(text, { start: clause.end, end: text.length });
  // "Because of A, B" and 由于A，B put the cause first.
  if (rest && (!before || cue.value === 'reasonFirst')) {
    return [{ cue, cause: { start: cue.end, end: clause.end }, effect: rest, isReason }];
  }
  return before && after ? [{ cue, cause: after, effect: before, isReason }] : [];
});

/** Whether a stretch says that something has an effect: in so many words, or with a verb such as "boosts". */
export function effectClaimIn(prose: Prose, span: Span): 'stated' | 'implied' | undefined {
  const text = plainOf(prose);
  const cue = CUES.find(text, span) ?? en.CAUSE_NOUN.exec(text.slice(span.start, span.end));
  return cue ? 'stated' : EFFECT_VERBS.find(text, span) ? 'implied' : undefined;
}
