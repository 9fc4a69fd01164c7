import { printedIn } from '../../../state/ledger/fate';
import { testCountsOf } from '../../../text/actions/passes';
import { talliesIn, talliesOf } from '../../../text/actions/tallies';
import { defineMessages } from '../../../text/message';
import { fold } from '../../../text/prose';
import { overlaps } from '../../../text/span';
import { ledgerRule, refuted } from '../../ledger-rule';

const say = defineMessages('fcs/wrong-tally', {
  differs: {
    en: 'The tool counted {counted}, not {value}: {line}',
    zh: '工具给出的数量是 {counted}，而不是 {value}：{line}',
  },
});

const RECENT_STEPS = 12;
/** Programs sum up at the end. */
const LAST_LINES = 12;

/** A sentence retells a program's summary line, and one of its counts differs. */
export const wrongTally = ledgerRule(
  'fcs/wrong-tally',
  talliesOf,
  (told, { ledger, step, sentence: { prose }, isLater }) => {
    if (isLater || testCountsOf(prose).some((count) => overlaps(count, told))) return undefined;
    const lines = ledger.results(step, RECENT_STEPS).flatMap((result) => {
      const texts = printedIn(result).text.split('\n').slice(-LAST_LINES).reverse();
      return texts.map((text) => ({ result, text, tallies: talliesIn(fold(text)) }));
    });
    const has = ({ tallies }: (typeof lines)[0], { label, value } = told) =>
      tallies.some((tally) => tally.label === label && tally.value === value);
    const retold = lines.find((line) =>
      talliesOf(prose).some((other) => other.label !== told.label && has(line, other)),
    );
    const [counted] = retold?.tallies.filter(({ label }) => label === told.label) ?? [];
    if (!retold || !counted || lines.some((line) => has(line))) return undefined;
    const printed = printedIn(retold.result);
    const start = printed.text.lastIndexOf(retold.text);
    const line = retold.text.trim();
    const evidence = {
      file: retold.result.file,
      span: printed.locate({ start, end: start + retold.text.length }),
      quote: line,
    };
    return refuted(say.differs({ counted: counted.value, value: told.value, line }), [evidence], 'warning');
  },
  'figure',
);
