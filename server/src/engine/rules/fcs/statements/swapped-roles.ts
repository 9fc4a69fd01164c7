import { areSame } from '../../../evidence/mentions';
import { defineMessages } from '../../../text/message';
import { namesOf, type Name } from '../../../text/names';
import { isMutual } from '../../../text/names/setting';
import type { Proposition } from '../../../text/propositions';
import { PASSIVE_MARKS } from '../../../text/rewording';
import { contains, cover } from '../../../text/span';
import { areOpposites } from '../../../text/lexicon';
import { likeness, SYNONYM } from '../../../text/words';
import { clauseRule, quoted } from './conflict';

const say = defineMessages('fcs/swapped-roles', {
  swapped: {
    en: '{first} and {second} have changed places: the source has “{source}”.',
    zh: '{first}与{second}的位置颠倒了：来源是“{source}”。',
  },
});

const COVERED = 0.7;
const WORDS_BETWEEN = 3;

/** "A bought B" where the source has "B bought A". */
export const swappedRoles = clauseRule('fcs/swapped-roles', ({ ours, theirs, forward }) => {
  if (forward < COVERED) return undefined;
  const [first, second] = namesIn(ours);
  if (!first || !second) return undefined;
  const [theirFirst, theirSecond] = [first, second].map((name) =>
    namesIn(theirs).filter((other) => areSame({ prose: ours.prose, name }, { prose: theirs.prose, name: other })),
  );
  if (theirFirst?.length !== 1 || theirSecond?.length !== 1 || !theirFirst[0] || !theirSecond[0]) return undefined;
  if (!(first.isSure || theirFirst[0].isSure) || !(second.isSure || theirSecond[0].isSure)) return undefined;
  const [own, other] = [linkOf(ours, first, second), linkOf(theirs, theirFirst[0], theirSecond[0])];
  const isSameVerb = own?.words.some((word) =>
    other?.words.some((theirs) => likeness(word, theirs) >= SYNONYM && !areOpposites(word.key, theirs.key)),
  );
  if (!own || !other || !isSameVerb) return undefined;
  if (own.isFirstDoer === other.isFirstDoer) return 'agrees';
  const { prose } = ours;
  const span = cover(first, second);
  return {
    span,
    message: say.swapped({ first: prose.slice(first), second: prose.slice(second), source: quoted(theirs) }),
    fix: { span, text: prose.slice(second) + prose.text.slice(first.end, second.start) + prose.slice(first) },
  };
});

const namesIn = (clause: Proposition) => namesOf(clause.prose).filter((name) => contains(clause, name));

/** The words that join two names, if they give each its own part. */
function linkOf({ prose, words }: Proposition, first: Name, second: Name) {
  const between = { start: Math.min(first.end, second.end), end: Math.max(first.start, second.start) };
  const joining = words.filter((word) => contains(between, word));
  const isPassive = PASSIVE_MARKS.find(prose.folded, between) !== undefined;
  if (joining.length > WORDS_BETWEEN || (!isPassive && isMutual(prose, between))) return undefined;
  return { words: joining, isFirstDoer: first.start < second.start !== isPassive };
}
