import { inLog, sourceOfResult } from '../../../evidence/results';
import { universalsOf } from '../../../text/actions/tallies';
import { isStatusColumn } from '../../../text/actions/tools';
import { defineMessages } from '../../../text/message';
import { fold } from '../../../text/prose';
import { quantitiesOf } from '../../../text/quantities';
import { slice } from '../../../text/span';
import { ledgerRule, refuted } from '../../ledger-rule';

const say = defineMessages('fcs/not-all-records', {
  differs: {
    en: 'The reply says “{words}”, but {name} has the status {status}.',
    zh: '回复称“{words}”，但 {name} 的状态是 {status}。',
  },
});

/** "All three are running" against the status of each record that the last call listed. */
export const notAllRecords = ledgerRule(
  'fcs/not-all-records',
  universalsOf,
  (told, { ledger, step, sentence, isLater }) => {
    const [result] = isLater ? [] : ledger.results(step, 1);
    const source = result && !result.isReport && result.text.length < LONGEST ? sourceOfResult(result) : undefined;
    const words = slice(sentence.prose.folded, told);
    const counts = quantitiesOf(sentence.prose).map(({ value }) => value);
    for (const table of source?.tables ?? []) {
      const column = table.columns.findIndex(isStatusColumn);
      const statuses = table.rows.map((cells) => fold(cells[column] ?? ''));
      const row = statuses.findIndex((status) => status && !words.includes(status));
      const cells = table.rows[row];
      const isOfAll =
        counts.every((count) => count === statuses.length) &&
        statuses.some((status) => status && words.includes(status));
      if (!source || !cells || !isOfAll) continue;
      const [name = '', status = ''] = [cells[0], cells[column]];
      // A reply that speaks of the odd one out has not overlooked it.
      if ([name, status].some((cell) => sentence.turn.text.includes(cell))) continue;
      const evidence = inLog({ file: source, ...table.locate(row) });
      return refuted(say.differs({ words: sentence.prose.slice(told), name, status }), [evidence], 'warning');
    }
    return undefined;
  },
);

const LONGEST = 24_000;
