import type { Settings } from '../../../../../shared/src/config';
import type { Claim } from '../../evidence/claims';
import type { Observation, RuleObservation } from '../../rules/rule';
import { languageOf } from '../../text/language';
import { defineMessages } from '../../text/message';
import { shorten } from '../../text/shorten';
import { compare } from '../lexical/comparison';
import { hasForeignSource } from '../lexical/source-kinds';
import { unsupportedClaim } from '../lexical/unsupported-claim';
import type { Setting } from './meanings';
import { overstatementsIn } from './overstatements';
import { passagesLike } from './retrieval';
import { jointVerdict } from './verdict';

const say = defineMessages('across-languages', {
  foreign: {
    en: 'Not checked: the source is in another language. The passage closest in meaning says: “{passage}”',
    zh: '未检查：来源使用的是另一种语言。意思最接近的段落是：“{passage}”',
  },
});

/**
 * The encoder head: what the rules observed of a claim, with the lexical head's verdict replaced by that of both heads.
 * It leaves every other rule's observation as it is. `undefined` while an answer is to come.
 */
export function withEncoder(
  claim: Claim,
  observations: readonly RuleObservation[],
  setting: Setting,
  settings: Settings,
): readonly RuleObservation[] | undefined {
  const lexical = observations.at(-1);
  if (lexical?.rule !== unsupportedClaim.id || claim.isCell) return observations;
  const earlier = observations.slice(0, -1);
  const joint = lexical.readings
    ? jointVerdict(compare(claim, earlier), earlier, lexical, setting, settings)
    : acrossLanguages(claim, lexical, setting);
  if (!joint || joint.severity) return joint && [...earlier, { ...joint, rule: lexical.rule }];
  const overstated = overstatementsIn(claim, setting)?.filter(({ rule }) => !settings.disabledRules.includes(rule));
  return overstated && [...earlier, ...(overstated.length ? overstated : [{ ...joint, rule: lexical.rule }])];
}

/** No backbone reads a pair in two languages well enough to judge it, but the reader can be shown where to look. */
function acrossLanguages(claim: Claim, lexical: Observation, { meanings, at }: Setting): Observation | undefined {
  const language = languageOf(claim.prose);
  if (lexical.verdict !== 'unchecked' || language === 'other' || !hasForeignSource(claim, language)) return lexical;
  const alike = passagesLike(claim, meanings, at);
  const [[passage, alignment] = []] = alike ?? [];
  if (!passage) return alike && lexical;
  return {
    ...lexical,
    alignment,
    message: say.foreign({ passage: shorten(passage.text) }),
    evidence: [passage.refer()],
  };
}
