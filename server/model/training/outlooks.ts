import type { Row } from '../../../shared/src/corpus';
import { HORIZON } from '../../src/engine/scoring/steps/forecast';
import { seriesOf, type Step } from '../../src/engine/scoring/steps/steps';
import { overlaps } from '../../src/engine/text/span';
import { RowChecker } from '../../src/host/corpus/row-checker';

/** A step's scores, and whether one of the next two steps is labelled as wrong. */
export interface Outlook {
  readonly row: string;
  readonly step: Step;
  readonly faulty: boolean;
}

/** Of every step that has another after it. A transcript marks only its first wrong step, so it counts up to there. */
export async function outlooksOf(rows: readonly Row[]): Promise<Outlook[]> {
  const checker = new RowChecker({ tier: 'rules' });
  const outlooks: Outlook[] = [];
  for (const row of rows) {
    if ('files' in row || (row.faulty && !row.spans?.length)) continue;
    const { result, layout } = await checker.check(row);
    const steps = result ? seriesOf(result).steps : [];
    const wrong = steps.map(({ span }) => !!layout.marked?.some((marked) => overlaps(marked, span)));
    const known = steps.slice(0, 'messages' in row && row.faulty ? Math.max(0, wrong.indexOf(true)) : -1);
    for (const [at, step] of known.entries())
      outlooks.push({ row: row.id, step, faulty: wrong.slice(at + 1, at + 1 + HORIZON).includes(true) });
  }
  return outlooks;
}

const RESULT = /(?<== ?\$?)\d+/g;

/** Half of the sound solutions get one wrong result, since no training set marks the steps of faulty reasoning. */
export function withPlantedFault(row: Row, random: () => number): Row {
  const reply = 'messages' in row && !row.faulty ? row.messages.at(-1) : undefined;
  const results = [...(reply?.content?.matchAll(RESULT) ?? [])];
  const chosen = random() < 0.5 ? results[Math.floor(random() * results.length)] : undefined;
  if (!('messages' in row) || !reply?.content || !chosen) return row;
  const { 0: right, index } = chosen;
  const wrong = String(Number(right) + 1 + Math.floor(9 * random()));
  const content = reply.content.slice(0, index) + wrong + reply.content.slice(index + right.length);
  const messages = row.messages.with(-1, { ...reply, content });
  return { ...row, messages, faulty: true, spans: [[index, index + wrong.length]] };
}
