import * as en from './en/stance';
import { Phrases } from './phrases';
import { perProse } from './prose';
import * as zh from './zh/stance';

const LABELS = Phrases.of(en.BAD_LABELS, zh.BAD_LABELS);
const REMARKS = Phrases.of(en.BAD_REMARKS, zh.BAD_REMARKS);
const INTRODUCTIONS = Phrases.of(en.BAD_INTRODUCTIONS, zh.BAD_INTRODUCTIONS);
const CROSS = '^(?:❌|✗|✘|🚫).|.(?:❌|✗|✘)$';
const LABEL = `^${LABELS.pattern} ?(?:\\d{1,2} ?)?(?:[:：]|$)`;
const VERDICT_AFTER = `[(（]${LABELS.pattern}!?[)）]`;
const MARKED = new RegExp(`${CROSS}|${LABEL}|${VERDICT_AFTER}|${INTRODUCTIONS.pattern}`);
const SHOWS_SOMETHING = /["“「`=]/;

/** Whether a sentence shows something in order to reject it: 'Wrong: 2 + 2 = 5', '"All birds fly" is false'. */
export const isBadExample = perProse(
  ({ folded }) => MARKED.test(folded) || (SHOWS_SOMETHING.test(folded) && REMARKS.find(folded) !== undefined),
);

const ENDS_OPEN = /[:：] *$/;

/** Whether a sentence announces that a bad example follows. */
export const announcesBadExample = perProse((prose) => ENDS_OPEN.test(prose.folded) && isBadExample(prose));
