import { referToRaw } from '../../../documents/conversation';
import { stepsBefore, textOf } from '../../../state/ledger/record';
import { isDenied, isFactual } from '../../../text/actions/clauses';
import { isSameVersion, versionsIn, versionsOf } from '../../../text/actions/versions';
import { defineMessages } from '../../../text/message';
import { ledgerRule, refuted, type Ruling } from '../../ledger-rule';

const say = defineMessages('fcs/wrong-version', {
  differs: {
    en: 'The tools show {product} {shown}, not {number}.',
    zh: '工具结果显示 {product} 的版本是 {shown}，而不是 {number}。',
  },
});

export const wrongVersion = ledgerRule(
  'fcs/wrong-version',
  versionsOf,
  (told, { ledger, step, sentence: { prose }, isLater }) => {
    if (isLater || !isFactual(prose, told) || isDenied(prose, told)) return undefined;
    const { product, number } = told;
    let conflict: Ruling | undefined;
    for (const found of stepsBefore(ledger.conversation, step)) {
      if (found.role === 'assistant' || (found.role === 'tool' && found.isReport)) continue;
      const text = textOf(found);
      const shown = versionsIn(text, product);
      const same = shown.find((version) => isSameVersion(version.number, number));
      if (same && found.role === 'tool') return { verdict: 'supported', evidence: [referToRaw(found, same)] };
      // A full number says which it is even without its product's name, as in a table or an edit.
      if (same ?? (number.includes('.') && text.includes(number))) return undefined;
      if (found.role === 'tool' && shown[0])
        conflict ??= refuted(
          say.differs({ product, number, shown: shown[0].number }),
          [referToRaw(found, shown[0])],
          'warning',
        );
    }
    return conflict;
  },
  'figure',
);
