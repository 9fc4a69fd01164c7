import type { Row } from '../../../../shared/src/corpus';
import { ReviewPlan } from '../review/review';
import type { ModelRun } from '../routes/run';
import { meanOf } from '../statistics/classification';
import type { CheckRow } from './judgement';

const SAMPLE = 30;

/** What one review of a row takes on average, prompt and reply together. It sends nothing. */
export async function tokensPerRow(rows: readonly Row[], check: CheckRow, run: ModelRun): Promise<number> {
  const estimates: number[] = [];
  for (const row of rows.slice(0, SAMPLE)) {
    const { result } = await check(row).catch(() => ({ result: undefined }));
    if (result) estimates.push((await ReviewPlan.of(result.snapshot, run)).estimate);
  }
  return Math.ceil(meanOf(estimates) ?? 0);
}
