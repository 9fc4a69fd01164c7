import type { Pair } from '../../../evidence/alignment';
import type { Quantifier } from '../../../text/frames';
import { defineMessages } from '../../../text/message';
import { polarityOf } from '../../../text/polarity';
import type { Cue, Proposition } from '../../../text/propositions';
import { isLimited, isPairing, isPartOf } from '../../../text/qualifiers';
import { withQuantifier } from '../../../text/rewording';
import { cover, type Span } from '../../../text/span';
import { nearest, SYNONYM } from '../../../text/words';
import { clauseRule, quoted } from './conflict';

export const say = defineMessages('fcs/overstated-scope', {
  wider: {
    en: 'The text has “{ours}” where the source has only “{theirs}”: “{source}”.',
    zh: '文中是“{ours}”，而来源只说“{theirs}”：“{source}”。',
  },
});

const REACH: Record<Quantifier, number> = { some: 1, most: 2, all: 3 };
const COVERED = 0.5;
const WELL_COVERED = 0.65;
const WORDS_COUNTED = 3;
const HALF = 50;
const WHOLE = 100;

/** "Some" become "most" or "all". */
export const overstatedScope = clauseRule('fcs/overstated-scope', (pair) => {
  const { ours, theirs, forward } = pair;
  if (forward < COVERED || polarityOf(ours, theirs).isReversed) return undefined;
  for (const own of ours.quantifiers) {
    // "Not all" claims less than "some".
    if (
      own.value === 'some' ||
      isPairing(ours, own) ||
      [...ours.negations, ...ours.quantifiers, ...ours.frame.quantities].some(({ start }) => start < own.start)
    )
      continue;
    const others = [...theirs.quantifiers, ...sharesIn(theirs)].filter((other) => countsTheSame(pair, own, other));
    if (others.some(({ value }) => REACH[value] >= REACH[own.value])) return 'agrees';
    const [other] = others;
    if (!other) continue;
    const isWord = theirs.quantifiers.includes(other);
    return {
      span: own,
      message: say.wider({ ours: ours.prose.slice(own), theirs: theirs.prose.slice(other), source: quoted(theirs) }),
      fix: isWord ? withQuantifier(ours, own, theirs, other) : undefined,
      isOpen: own.value === 'most',
    };
  }
  return undefined;
});

/** "62% of the staff" and "7 of the 12 wells" are "most". */
function sharesIn(clause: Proposition): Cue<Quantifier>[] {
  const { frame, words, prose } = clause;
  const [part, whole] = frame.quantities;
  if (!part || words.filter((word) => word.end <= part.start).length > 1) return [];
  const isCount = whole && !part.unit && isPartOf(prose, part, whole);
  const isFew =
    !part.unit && part.role === 'amount' && ((part.value === 1 && part.numeral.form === 'words') || isLimited(clause));
  if (!isCount && !isFew && part.unit?.dimension !== 'percent') return [];
  const share = isCount ? (WHOLE * part.value) / whole.value : isFew ? 0 : part.value;
  const { start, end } = isCount ? cover(part, whole) : part;
  const value = share >= WHOLE ? 'all' : share >= HALF ? 'most' : 'some';
  return [{ start, end, value, focus: words.find((word) => word.start >= end) }];
}

/** Both count the same noun, or both open clauses that say the same. */
function countsTheSame(
  { ours, theirs, forward, backward }: Pair,
  own: Cue<Quantifier>,
  other: Cue<Quantifier>,
): boolean {
  const counted = ({ words }: Proposition, cue: Span) =>
    words.filter(({ start }) => start >= cue.end).slice(0, WORDS_COUNTED);
  const opens = ({ words }: Proposition, cue: Span) => words.every(({ start }) => start >= cue.start);
  const isSameNoun =
    (own.focus && nearest(own.focus, counted(theirs, other)).likeness >= SYNONYM) ||
    (other.focus && nearest(other.focus, counted(ours, own)).likeness >= SYNONYM);
  const isOnlyPair =
    ours.quantifiers.length === 1 && theirs.quantifiers.length <= 1 && Math.min(forward, backward) >= WELL_COVERED;
  return isSameNoun || isOnlyPair || (forward >= WELL_COVERED && opens(ours, own) && opens(theirs, other));
}
