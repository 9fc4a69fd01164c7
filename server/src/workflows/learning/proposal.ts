import type { LearningRecord, ProposalKind, SettingEdit } from '../../../../shared/src/learning';
import { sha256Of } from '../../engine/text/hash';
import type { Message } from '../../engine/text/message';

/** A change to `plumbline.json` that the records speak for. */
export interface Proposal {
  readonly kind: ProposalKind;
  readonly title: Message;
  readonly edits: readonly SettingEdit[];
  /** Why it is proposed. */
  readonly basis: Message;
  readonly records: readonly LearningRecord[];
  readonly effect: Effect;
}

/** What one way of learning came to. A note says why something was not proposed. */
export interface Lessons {
  readonly proposals: readonly Proposal[];
  readonly notes: readonly Message[];
}

/** One text, replayed without a change and with it. `faulty` is `null` where no person has judged it. */
export interface Replayed {
  readonly faulty: boolean | null;
  readonly wasFlagged: boolean;
  readonly isFlagged: boolean;
}

export type Effect = ReturnType<typeof effectOf>;

export function effectOf(replayed: readonly Replayed[]) {
  const count = (isFlagged: boolean, faulty: boolean | null) =>
    replayed.filter((text) => text.faulty === faulty && text.isFlagged === isFlagged && text.wasFlagged !== isFlagged)
      .length;
  return {
    replayed: replayed.length,
    caught: count(true, true),
    cleared: count(false, false),
    missed: count(false, true),
    alarms: count(true, false),
    otherFlagged: count(true, null),
    otherCleared: count(false, null),
  };
}

const ID_LENGTH = 6;

/** The same change has the same id whenever it is proposed. */
export const idOf = ({ kind, edits }: Proposal): string => `${kind}-${sha256Of(JSON.stringify(edits), ID_LENGTH)}`;
