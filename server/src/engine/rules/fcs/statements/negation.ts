import type { Pair } from '../../../evidence/alignment';
import { RowPassage } from '../../../evidence/passages';
import { opensWithPastForm } from '../../../text/fact-cues';
import type { Negation } from '../../../text/frames';
import { defineMessages } from '../../../text/message';
import { polarityOf } from '../../../text/polarity';
import type { Cue, Proposition } from '../../../text/propositions';
import {
  haveSameLimits,
  isComparison,
  isFragment,
  isInfinitive,
  isInRelativeClause,
  isSoftlyNegated,
  isWish,
} from '../../../text/qualifiers';
import { affirmed, negated, verbGroupOf } from '../../../text/rewording';
import { cover, overlaps } from '../../../text/span';
import { nearest, SYNONYM, type Word } from '../../../text/words';
import { clauseRule, haveOtherSubjects, quoted, type Conflict } from './conflict';

const say = defineMessages('fcs/negation', {
  added: {
    en: 'The text denies what the source states: “{text}”, but the source has “{source}”.',
    zh: '文中否定了来源肯定的内容：文中是“{text}”，来源是“{source}”。',
  },
  doubted: {
    en: 'Not checked: only one of the text and the source has a negation. The source has “{source}”.',
    zh: '未检查：文中与来源一个肯定、一个否定，来源是“{source}”。',
  },
  dropped: {
    en: 'The text states what the source denies: “{text}”, but the source has “{source}”.',
    zh: '文中肯定了来源否定的内容：文中是“{text}”，来源是“{source}”。',
  },
});

/** A denial conflicts only with a statement of all that it denies; the statement may say more. */
const DENIAL_COVERED = 0.62;
const STATEMENT_COVERED = 0.4;
const WELL_COVERED = 0.78;
const NEARLY_SAME = 0.85;

/** A dropped or added "not". */
export const negation = clauseRule('fcs/negation', (pair) => {
  const { ours, theirs, forward, backward } = pair;
  const polarity = polarityOf(ours, theirs);
  if (!polarity.isReversed) return 'agrees';
  const cue = polarity.ours ?? polarity.theirs;
  if (!cue?.focus || haveOtherSubjects(pair)) return undefined;
  // A record of one cell is a heading over other records, and states nothing.
  if (pair.passage instanceof RowPassage && pair.passage.table.columns.length === 1) return undefined;
  const sides = [
    { ...ours, covered: forward },
    { ...theirs, covered: backward },
  ] as const;
  const [denial, statement] = polarity.ours ? sides : [sides[1], sides[0]];
  const clash = { denial, statement, cue, focus: cue.focus };
  if (canBothHold(clash)) return undefined;
  if (!statesWhatIsDenied(clash)) return cue.value === 'plain' && forward >= NEARLY_SAME ? doubted(pair) : undefined;
  return polarity.ours ? added(pair, cue) : dropped(pair, cue);
});

/** A negative clause and a positive one, each with the share of it that the other holds. */
interface Clash {
  readonly denial: Proposition & { readonly covered: number };
  readonly statement: Proposition & { readonly covered: number };
  readonly cue: Cue<Negation>;
  readonly focus: Word;
}

function statesWhatIsDenied({ denial, statement, cue, focus }: Clash): boolean {
  const { word: match, likeness } = nearest(focus, statement.words);
  if (!match || denial.covered < (likeness < SYNONYM ? WELL_COVERED : DENIAL_COVERED)) return false;
  // A bare denial says little about what else the statement may mean.
  const isVague = cue.value === 'implied' || focus.start < cue.start || denial.words.length + denial.modals.length < 2;
  if (statement.covered < (isVague ? DENIAL_COVERED : STATEMENT_COVERED)) return false;
  if (isFragment(statement) && !opensWithPastForm(statement.prose, match)) return false;
  // In "a receipt is required" the duty is all that is said.
  if (statement.words.length + statement.modals.length < 2) return false;
  if (isInfinitive(statement, match) && !isInfinitive(denial, focus) && !statement.modals.length) return false;
  if (isWish(statement) && !isWish(denial)) return false;
  if (isSoftlyNegated(statement) && !isSoftlyNegated(denial)) return false;
  return !statement.negations.some(
    ({ value, start }) => cue.value === 'local' || (value === 'local' && start < match.start),
  );
}

function canBothHold({ denial, statement, cue, focus }: Clash): boolean {
  // "Not without a ticket" is "only with a ticket".
  const isDouble =
    cue.value !== 'local' && denial.negations.some(({ value }) => value === 'local') && !statement.negations.length;
  if (isDouble || !haveSameLimits(denial.prose, statement.prose)) return true;
  const isNearlySame = Math.min(denial.covered, statement.covered) >= NEARLY_SAME;
  const [denied, stated] = [denial.frame.modality?.value, statement.frame.modality?.value];
  // "Not required" is "optional".
  const isExcused = denial.modals.some(({ value, start }) => value === 'required' && start >= cue.end);
  if (isExcused && statement.modals.some(({ value }) => value === 'permitted' || value === 'advised')) return true;
  // "Some did not" and "not all did" leave room for "some did".
  if (denial.quantifiers.some(({ value, start }) => (value === 'all' ? start > cue.start : start < focus.start))) {
    const quantifier = denial.frame.quantifier?.value;
    return !isNearlySame || quantifier === 'some' || quantifier !== statement.frame.quantifier?.value;
  }
  if ((denied === 'possible') !== (stated === 'possible') && stated !== 'permitted') {
    return denied === 'possible' || denial.covered < NEARLY_SAME;
  }
  if (cue.value === 'local' || isInRelativeClause(denial, cue) || isComparison(denial)) return !isNearlySame;
  // "Rejected the plan" does not deny that there was a plan.
  return (
    denial.words.some((word) => overlaps(word, cue) && word.meanings.includes('-approve')) &&
    !isInfinitive(denial, focus)
  );
}

function added({ ours, theirs }: Pair, cue: Cue<Negation>): Conflict {
  const focus = cue.focus ?? cue;
  return {
    span: cover(verbGroupOf(ours, cue), focus.start > cue.start ? focus : cue),
    message: say.added({ text: quoted(ours), source: quoted(theirs) }),
    fix: affirmed(ours, cue, theirs),
    pivot: cue.focus,
  };
}

function dropped({ ours, theirs }: Pair, cue: Cue<Negation>): Conflict {
  const match = cue.focus && nearest(cue.focus, ours.words).word;
  const fix = negated(ours, theirs, cue);
  return {
    span: match && fix ? cover(fix.span, match.start > fix.span.start ? match : fix.span) : ours,
    message: say.dropped({ text: quoted(ours), source: quoted(theirs) }),
    fix,
    pivot: match,
  };
}

function doubted({ ours, theirs }: Pair): Conflict {
  const span = { start: ours.start, end: ours.end };
  return { span, message: say.doubted({ source: quoted(theirs) }), pivot: ours.words.at(-1), isDoubt: true };
}
