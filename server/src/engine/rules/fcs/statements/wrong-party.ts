import type { Pair } from '../../../evidence/alignment';
import { defineMessages } from '../../../text/message';
import { partiesOf, type Party } from '../../../text/names/parties';
import { isMutual } from '../../../text/names/setting';
import { polarityOf } from '../../../text/polarity';
import type { Proposition } from '../../../text/propositions';
import { PASSIVE_MARKS } from '../../../text/rewording';
import { contains, cover, overlaps, slice } from '../../../text/span';
import { nearest, SYNONYM } from '../../../text/words';
import { clauseRule, quoted } from './conflict';

const say = defineMessages('fcs/wrong-party', {
  other: {
    en: 'The source says this of “{other}”, not of “{party}”: “{source}”.',
    zh: '来源中说的是{other}，而不是{party}：“{source}”。',
  },
  swapped: {
    en: 'The parties have changed places: the source has “{source}”.',
    zh: '双方的位置颠倒了：来源是“{source}”。',
  },
});

const LEAST_WORDS = 2;

/** A right or duty given to the other side of an agreement. */
export const wrongParty = clauseRule('fcs/wrong-party', (pair) => {
  const { ours, theirs } = pair;
  const [own, other] = [partiesIn(ours), partiesIn(theirs)];
  if (!own.length || own.length !== other.length || polarityOf(ours, theirs).isReversed) return undefined;
  const differing = own.flatMap((party, at) => {
    const counterpart = other[at];
    return counterpart && counterpart.value !== party.value ? { party, counterpart } : [];
  });
  const [first, second, ...more] = differing;
  if (!saysTheSame(pair, own)) return undefined;
  if (!first) return 'agrees';
  if (more.length || differing.some(({ party, counterpart }) => party.value.set !== counterpart.value.set))
    return undefined;

  const source = quoted(theirs);
  if (second) {
    // With other words between them, the other order may say the same: "pays", and "is paid by".
    const link = ({ prose }: Proposition, a: Party, b: Party) => slice(prose.folded, between(a, b));
    const isSwap = link(ours, first.party, second.party) === link(theirs, first.counterpart, second.counterpart);
    return isSwap && !isMutual(ours.prose, between(first.party, second.party))
      ? { span: cover(first.party, second.party), message: say.swapped({ source }) }
      : undefined;
  }
  if (isPassive(ours) !== isPassive(theirs)) return undefined;
  const span = { start: first.party.start, end: first.party.end };
  const [party, right] = [ours.prose.slice(span), theirs.prose.slice(first.counterpart)];
  return { span, message: say.other({ party, other: right, source }), fix: { span, text: right } };
});

const partiesIn = (clause: Proposition) => partiesOf(clause.prose).filter((party) => contains(clause, party));

const between = (a: Party, b: Party) => ({ start: a.end, end: b.start });

const isPassive = (clause: Proposition) => PASSIVE_MARKS.find(clause.prose.folded, clause) !== undefined;

/** With another verb, the other side is often the right one: what one pays, the other receives. */
function saysTheSame({ ours, theirs }: Pair, parties: readonly Party[]): boolean {
  const words = ours.words.filter((word) => !parties.some((party) => overlaps(party, word)));
  return words.length >= LEAST_WORDS && words.every((word) => nearest(word, theirs.words).likeness >= SYNONYM);
}
