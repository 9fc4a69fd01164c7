import { defineMessages } from '../../../text/message';
import { polarityOf } from '../../../text/polarity';
import { haveSameLimits, isInfinitive, isSoftlyNegated } from '../../../text/qualifiers';
import { reversed } from '../../../text/rewording';
import { contains } from '../../../text/span';
import type { Proposition } from '../../../text/propositions';
import { nearest, type Word } from '../../../text/words';
import { clauseRule, haveOtherSubjects, quoted } from './conflict';

const say = defineMessages('fcs/opposite', {
  opposite: {
    en: 'The text has “{word}”, but the source says the opposite: “{source}”.',
    zh: '文中是“{word}”，而来源的说法相反：“{source}”。',
  },
});

const EACH_COVERED = 0.52;
const BOTH_COVERED = 1.35;
const NEIGHBOURS = 1;

/** "Approved" where the source has "rejected". */
export const opposite = clauseRule('fcs/opposite', (pair) => {
  const { ours, theirs, forward, backward } = pair;
  const { isReversed, opposites } = polarityOf(ours, theirs);
  if (!isReversed) return 'agrees';
  if (
    !opposites ||
    Math.min(forward, backward) < EACH_COVERED ||
    forward + backward < BOTH_COVERED ||
    haveOtherSubjects(pair)
  )
    return undefined;
  // "Covered only with the add-on" is "excluded without it".
  if (!haveSameLimits(ours.prose, theirs.prose)) return undefined;
  const [word, other] = opposites;
  // A trend that comes with a figure is for the rules on figures.
  if (isTrend(word) && ours.frame.quantities.length > 0 && !theirs.frame.quantities.length) return undefined;
  if (isInfinitive(ours, word) && !isInfinitive(theirs, other) && !ours.modals.length) return undefined;
  const isSaidOfTheSame = isAnchored(ours, word, theirs) && isAnchored(theirs, other, ours);
  if (!isSaidOfTheSame || (isSoftlyNegated(ours) && isSoftlyNegated(theirs))) return undefined;
  // "Small shops open" and "large shops open" are about different shops.
  if (ours.frame.subject ? contains(ours.frame.subject, word) : word.start === 0 && other.start === 0) return undefined;
  return {
    span: word,
    pivot: word,
    message: say.opposite({ word: ours.prose.slice(word), source: quoted(theirs) }),
    fix: reversed(ours, word, theirs, other),
  };
});

/** Whether the other clause has a word that stands near this one. */
function isAnchored({ words }: Proposition, word: Word, other: Proposition): boolean {
  const at = words.indexOf(word);
  return words.some(
    (near, index) => near !== word && Math.abs(index - at) <= NEIGHBOURS && nearest(near, other.words).word,
  );
}

const isTrend = ({ meanings }: Word) => meanings.includes('+rise') || meanings.includes('-rise');
