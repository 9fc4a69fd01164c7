import pLimit from 'p-limit';
import { isFaulty, originOf, type Row } from '../../../../shared/src/corpus';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import type { Assessee, Judged, Judgement } from './judgement';

const say = defineMessages('assess', { cancelled: { en: 'It was cancelled.', zh: '已取消。' } });

export type Stage = 'rows' | 'rivals' | 'labels' | 'probes' | 'editor';

export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (stage: Stage, done: number, total: number) => void;
}

/** With fewer documents than this, resampling them says less than resampling rows. */
const LEAST_DOCUMENTS = 20;

/** The work of one assessment. Once something ends it, no more is started, and what is done is kept. */
export class Sitting {
  stopped?: Message;

  constructor(private readonly watch: Watch) {}

  /** The results of the items that were done, in order. */
  async each<Item, Done>(
    stage: Stage,
    items: readonly Item[],
    concurrency: number,
    work: (item: Item) => Promise<Done>,
  ): Promise<Done[]> {
    let done = 0;
    const results = await pLimit(concurrency).map(items, async (item) => {
      if (this.watch.signal?.aborted) this.stopped ??= say.cancelled();
      if (this.stopped) return [];
      try {
        return [await work(item)];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.stopped ??= error.reason;
        return [];
      } finally {
        this.watch.onProgress?.(stage, ++done, items.length);
      }
    });
    return results.flat();
  }

  async judge(stage: Stage, assessee: Assessee, rows: readonly Row[]): Promise<Judged[]> {
    const isByDocument = hasManyDocuments(rows);
    return this.each(stage, rows, assessee.concurrency, async (row) =>
      judgedAs(row, await assessee.judge(row), isByDocument ? originOf(row) : row),
    );
  }
}

export const hasManyDocuments = (rows: readonly Row[]): boolean => new Set(rows.map(originOf)).size >= LEAST_DOCUMENTS;

const judgedAs = (row: Row, judgement: Judgement, cluster: unknown): Judged => ({
  ...judgement,
  row,
  cluster,
  faulty: isFaulty(row),
  flagged: judgement.outcome === 'flagged',
});
