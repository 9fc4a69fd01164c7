import type { Pair } from '../../../evidence/alignment';
import type { Negation } from '../../../text/frames';
import { defineMessages } from '../../../text/message';
import { polarityOf } from '../../../text/polarity';
import type { Cue, Proposition } from '../../../text/propositions';
import {
  isComparison,
  isFragment,
  isInfinitive,
  isInRelativeClause,
  isSoftlyNegated,
  limitsOf,
} from '../../../text/qualifiers';
import { affirmed, negated, verbGroupOf } from '../../../text/rewording';
import { cover, overlaps } from '../../../text/span';
import { nearest, SYNONYM } from '../../../text/words';
import { clauseRule, haveOtherSubjects, quoted, type Conflict } from './conflict';

const say = defineMessages('fcs/negation', {
  added: {
    en: 'The text denies what the source states: “{text}”, but the source has “{source}”.',
    zh: '文中否定了来源肯定的内容：文中是“{text}”，来源是“{source}”。',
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
  if (polarity.ours)
    return denies(ours, polarity.ours, theirs, forward, backward) && !haveOtherSubjects(pair)
      ? added(pair, polarity.ours)
      : undefined;
  if (polarity.theirs)
    return denies(theirs, polarity.theirs, ours, backward, forward) && !haveOtherSubjects(pair)
      ? dropped(pair, polarity.theirs)
      : undefined;
  return undefined;
});

function denies(
  denial: Proposition,
  cue: Cue<Negation>,
  statement: Proposition,
  denialCovered: number,
  statementCovered: number,
): boolean {
  if (!cue.focus || denialCovered < DENIAL_COVERED || statementCovered < STATEMENT_COVERED) return false;
  const { focus } = cue;
  const match = nearest(focus, statement.words);
  if (!match.word || (match.likeness < SYNONYM && denialCovered < WELL_COVERED)) return false;
  const at = match.word.start;
  if (isInfinitive(statement, match.word) && !isInfinitive(denial, cue.focus) && !statement.modals.length) return false;
  if (isFragment(statement) || statement.words.length < 2) return false;
  if (isSoftlyNegated(statement) && !isSoftlyNegated(denial)) return false;
  if (cue.value === 'local' && statement.negations.length) return false;
  if (statement.negations.some(({ value, start }) => value === 'local' && start < at)) return false;
  if (limitsOf(denial.prose).length !== limitsOf(statement.prose).length) return false;
  const isNearlySame = Math.min(denialCovered, statementCovered) >= NEARLY_SAME;
  const modality = denial.frame.modality?.value;
  // "Not required" is "optional", and "some did not" leaves room for "some did".
  const isExcused = denial.modals.some(({ value, start }) => value === 'required' && start >= cue.end);
  if (isExcused && statement.modals.some(({ value }) => value === 'permitted' || value === 'advised')) return false;
  if (denial.quantifiers.some(({ value, start }) => (value === 'all' ? start > cue.start : start < focus.start))) {
    const quantifier = denial.frame.quantifier?.value;
    return isNearlySame && quantifier !== 'some' && quantifier === statement.frame.quantifier?.value;
  }
  if (
    (modality === 'possible') !== (statement.frame.modality?.value === 'possible') &&
    statement.frame.modality?.value !== 'permitted'
  )
    return denialCovered >= NEARLY_SAME && modality !== 'possible';
  if (cue.value === 'local' || isInRelativeClause(denial, cue) || isComparison(denial)) return isNearlySame;
  if (cue.value === 'plain') return true;
  // "Rejected the plan" does not deny that there was a plan.
  const isRefusal = denial.words.some((word) => overlaps(word, cue) && word.meanings.includes('-approve'));
  return statementCovered >= DENIAL_COVERED && (!isRefusal || isInfinitive(denial, cue.focus));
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
