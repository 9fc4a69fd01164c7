import * as en from '../en/time';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { contains, type Span } from '../span';
import * as zh from '../zh/time';

/**
 * What a word tells about the dates near it.
 * - `travel`: leaving and arriving each start one thing and end another.
 * - `kin`: an age may be someone else's.
 * - `gaps`: not all of a period counts.
 * - `unreal`: the date is shown as one that does not exist.
 * - `foresight`, `occasion`: something known in advance can be the reason for something earlier.
 */
export type TimeCue =
  'start' | 'end' | 'travel' | 'birth' | 'founding' | 'kin' | 'gaps' | 'unreal' | 'foresight' | 'occasion';

export type Order = 'before' | 'after' | 'during';

const CUES = new Phrases(en.CUES, zh.CUES);

const timeCuesOf = perProse((prose) => CUES.findAll(plainOf(prose)));

export const hasTimeCue = (prose: Prose, cue: TimeCue, within: Span = prose.whole): boolean =>
  timeCuesOf(prose).some((found) => found.value === cue && contains(within, found));
