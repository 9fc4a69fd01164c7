import { referToRaw } from '../../../documents/conversation';
import { isOnRecord, originOfId } from '../../../state/ledger/record';
import { isFactual } from '../../../text/actions/clauses';
import { idsLike, idsOf, patternOfId, VALUE } from '../../../text/actions/ids';
import { defineMessages } from '../../../text/message';
import { slice } from '../../../text/span';
import { ledgerRule, OFF_RECORD, refuted, unbacked } from '../../ledger-rule';

const say = defineMessages('fcs/wrong-id', {
  other: {
    en: '{id} occurs nowhere earlier. The tool returned {other}.',
    zh: '{id} 此前从未出现，工具返回的是 {other}。',
  },
  absent: { en: '{id} occurs nowhere earlier: no tool returned it.', zh: '{id} 此前从未出现：没有任何工具返回过它。' },
});

/** An id in a reply must come from somewhere. */
export const wrongId = ledgerRule(
  'fcs/wrong-id',
  idsOf,
  (told, { ledger, step, sentence: { prose }, isLater }) => {
    const id = prose.slice(told);
    const { conversation } = ledger;

    if (isLater || !ledger.usesTools(step) || VALUE.EXAMPLE.test(prose.folded.slice(0, told.start))) return undefined;
    // An id that the agent has said before was judged there.
    const origin = originOfId(conversation, step, id);
    if (origin?.role === 'tool') {
      const start = origin.text.includes(id) ? origin.text.indexOf(id) : origin.text.search(patternOfId(id));
      return { verdict: 'supported', evidence: [referToRaw(origin, { start, end: start + id.length })] };
    }
    if (origin ?? !(told.isAnnounced || isFactual(prose, told))) return undefined;
    if (!isOnRecord(conversation, step)) return OFF_RECORD;
    for (const result of ledger.results(step, RECENT_STEPS)) {
      const [like] = idsLike(id, result.text.slice(0, LONGEST_RESULT));
      if (like)
        return refuted(say.other({ id, other: slice(result.text, like) }), [referToRaw(result, like)], 'warning');
    }
    return told.isAnnounced ? unbacked(say.absent({ id })) : undefined;
  },
  'name',
);

const RECENT_STEPS = 40;
const LONGEST_RESULT = 24_000;
