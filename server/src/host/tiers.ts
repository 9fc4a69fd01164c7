import type { Tier } from '../../../shared/src/config';
import type { Snapshot } from '../engine/scoring/checker';
import type { Message } from '../engine/text/message';
import type { Reference } from '../engine/text/reference';
import { LocalModel } from './local/local-model';
import { problemAt } from '../engine/documents/problem';

/** Why a tier cannot run, if it cannot. A review is no part of a check: it follows one, on the user's command. */
export const obstacleTo = (tier?: Tier): Message | undefined =>
  tier === 'local' ? LocalModel.shared.obstacle : undefined;

/**
 * Adds the encoder, unless the settings stop at `rules` or it cannot run. That is an error where `local` was asked for,
 * at `place`, and worth a note where the user has a model and expects it to run.
 */
export function atItsTier(snapshot: Snapshot, model: LocalModel, place: () => Reference | undefined): Snapshot {
  const { tier } = snapshot.settings;
  if (tier === 'rules') return snapshot;
  const { obstacle } = model;
  if (!obstacle) return { ...snapshot, meanings: model };
  if (tier !== 'local' && !model.isInstalled) return snapshot;
  const problem =
    tier === 'local'
      ? problemAt({ place: place() }, 'input/tier', obstacle)
      : problemAt({}, 'input/tier', obstacle, 'info');
  return { ...snapshot, problems: [...snapshot.problems, problem] };
}
