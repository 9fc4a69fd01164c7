import type { Flag } from '../fields';
import type { PhraseTable } from '../phrases';

/** Cells that answer yes or no, or say that nobody knows. */
export const FLAGS: PhraseTable<Flag> = [
  ['true|yes|✓|✔|✅', 'yes'],
  ['false|no|✗|✘|❌', 'no'],
  ['null|unknown', 'unknown'],
];

/** Words that open a field's name without naming anything: `hasGarden`, `is_active`. */
export const NAME_PREFIXES = 'has is can was allows accepts offers supports includes';

/** Wording that says a value is not known, or only wishes for it. */
export const NO_VALUE =
  'information|specified|specify|unspecified|unknown|unclear|mentioned|mention|stated|listed|indicated|indication|' +
  'not provided|not given|not known|not clear|null|whether|details|data|may|might|would|could|should|if|unless|wish';

/** Says after a field's name that it does not hold. */
export const UNAVAILABLE = 'unavailable|absent|missing|disabled|false|lacking|unsupported|excluded';

/** After a negation, these start a list of things that do hold, or leave it unclear. */
export const SCOPE_ENDS = 'and|with|but|only|instead|however|yet|just|as|so|while|though|although|which|making';

/** Words that a group of fields is as often called by. */
export const GROUP_NAMES = ['ambience ambiance atmosphere vibe feel setting mood', 'parking park'];

/** Groups that say nothing of what their fields mean, so that no text names them. */
export const CONTAINER_NAMES =
  'attributes properties features amenities facilities options details specs info data fields';

/** After "not", these deny the thing itself and not some quality of it. */
export const AVAILABLE =
  'available|offered|accepted|allowed|permitted|included|supported|enabled|present|taken|required|an option|possible';

/** A clause that opens with one of these shares no verb with those before it. */
export const TURNS = 'but|while|whereas|although|though|however';

/** A clause that opens with one of these goes on with a list. */
export const ALTERNATIVES = 'or|nor';
