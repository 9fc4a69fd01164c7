import { follows, hasCue, isBare, isRatio, type Figure } from '../../../text/arithmetic/figure';
import { defineMessages } from '../../../text/message';
import { baseValue } from '../../../text/quantity';
import type { DocumentRule, Observation } from '../../rule';
import { eachNeighbours } from './passages';

const say = defineMessages('rcs/wrong-comparison', {
  less: { en: '{first} is less than {second}, not more.', zh: '{first} 小于 {second}，而不是大于。' },
  more: { en: '{first} is more than {second}, not less.', zh: '{first} 大于 {second}，而不是小于。' },
  fall: { en: 'From {first} to {second} is a fall, not a rise.', zh: '从 {first} 到 {second} 是下降，不是上升。' },
  rise: { en: 'From {first} to {second} is a rise, not a fall.', zh: '从 {first} 到 {second} 是上升，不是下降。' },
  right: { en: '{first} and {second} compare as stated.', zh: '{first} 与 {second} 的大小关系无误。' },
});

/** Two figures lie the way round that the words say: "12 is more than 15", "rose from 90 to 80". */
export const wrongComparison: DocumentRule = { id: 'rcs/wrong-comparison', check: eachNeighbours(judge) };

function judge(first: Figure, second: Figure): Observation | undefined {
  const isComparable =
    first.kind === second.kind &&
    (first.kind !== 'count' || !first.nouns[0] || !second.nouns[0] || first.nouns[0] === second.nouns[0]) &&
    first.numeral.form === second.numeral.form &&
    (first.numeral.form === 'digits' || first.unit === second.unit) &&
    first.per[0]?.unit?.factor === second.per[0]?.unit?.factor;
  const gap = baseValue(second) - baseValue(first);
  if (!isComparable || !gap || first.rangeEnd || second.rangeEnd || first.value < 0 || second.value < 0)
    return undefined;
  const direction = directionOf(first, second);
  const expected = second.comparison ? (second.comparison === '<' ? 1 : -1) : direction;
  const isChange = isRatio(first) && hasCue(first, 'fall');
  if (!expected || (second.comparison && (first.hedge ?? isChange))) return undefined;

  const words = { first: first.prose.slice(first), second: second.prose.slice(second) };
  const step = { measure: 'logic', span: { start: first.start, end: second.end } } as const;
  if (Math.sign(gap) === expected) return { ...step, verdict: 'supported', message: say.right(words) };
  const message = second.comparison ? (gap > 0 ? say.less : say.more) : gap > 0 ? say.rise : say.fall;
  return {
    ...step,
    verdict: 'contradicted',
    severity: isBare(second) && second.comparison ? 'error' : 'warning',
    message: message(words),
  };
}

/** 1 where the words say that the first figure rose to the second, and -1 where it fell. */
function directionOf(first: Figure, second: Figure): number {
  if (!follows(first, 'from') || !follows(second, 'to') || first.clause !== second.clause || !isBare(second)) return 0;
  const said = (cue: 'rise' | 'fall') => Number(first.trend === cue || second.trend === cue);
  return said('rise') - said('fall');
}
