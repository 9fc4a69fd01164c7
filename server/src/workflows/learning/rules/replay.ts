import type { SettingsInput } from '../../../../../shared/src/config';
import type { DraftRow } from '../../../../../shared/src/corpus';
import type { Exception } from '../../../../../shared/src/learned';
import type { LearningRecord } from '../../../../../shared/src/learning';
import type { Finding } from '../../../engine/scoring/findings';
import { isExcepted } from '../../../engine/scoring/workspace-rules';
import { plainWording } from '../../../engine/text/wordings';
import type { Replayed } from '../proposal';
import { rowOf } from '../rows';

/** Checks a row with these settings on top of the workspace's, and gives its underlines. The host provides this. */
export type Check = (row: DraftRow, settings: SettingsInput) => Promise<readonly Finding[]>;

export interface Replay {
  readonly texts: readonly Replayed[];
  /** Whether an error that stood before is gone. */
  readonly silencesError: boolean;
}

/** Checks again, without the rule and with it, each recorded text that `mayChange`: snippets and what replaced them. */
export async function replayRule(
  records: readonly LearningRecord[],
  rule: SettingsInput,
  mayChange: (text: string) => boolean,
  check: Check,
): Promise<Replay> {
  const texts: Replayed[] = [];
  let silencesError = false;
  for (const { record, text, faulty } of records.flatMap(textsOf)) {
    const row = mayChange(text) ? { ...rowOf(record), text, spans: null } : undefined;
    const [before, after] = row ? [await check(row, {}), await check(row, rule)] : [[], []];
    const lacks = (findings: readonly Finding[]) => (one: Finding) =>
      !findings.some(({ rule: id, span }) => id === one.rule && span.start === one.span.start);
    const [gone, come] = [before.filter(lacks(after)), after.filter(lacks(before))];
    silencesError ||= gone.some(({ severity }) => severity === 'error');
    texts.push({ faulty, wasFlagged: gone.length > 0, isFlagged: come.length > 0 });
  }
  return { texts, silencesError };
}

/** A warning may rest on more of its document than a record keeps, so an exception is replayed on the recorded findings. */
export function replayException(records: readonly LearningRecord[], exception: Exception): Replay {
  const texts = records.map(({ event, faulty, finding, rule_triggered: rule, words, output_snippet: snippet }) => {
    const isGone = !!finding && !!rule && !!words && isExcepted({ ...finding, rule }, words, snippet, [exception]);
    return { faulty: event === 'ignore' ? false : faulty, wasFlagged: !!finding, isFlagged: !!finding && !isGone };
  });
  return { texts, silencesError: false };
}

export const mentions = (text: string, words: string): boolean => plainWording(text).includes(plainWording(words));

const textsOf = (record: LearningRecord) => [
  { record, text: record.output_snippet, faulty: record.faulty },
  ...(record.accepted ? [{ record, text: record.accepted, faulty: record.faulty === null ? null : false }] : []),
];
