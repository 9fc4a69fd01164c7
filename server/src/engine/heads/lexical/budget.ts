import type { Sensitivity } from '../../../../../shared/src/config';
import type { JudgedClaim, Observation, RuleObservation } from '../../rules/rule';
import { languageOf } from '../../text/language';
import { isPersonal } from '../../text/substance';
import { MODEL, thresholdOf } from './model';
import { say, type Doubt } from './unsupported-claim';

/**
 * The false-alarm budget is for a whole text, so each of many claims needs more doubt than a lone one. Verdicts are cached
 * whatever text they stand in; this takes back the warnings that are too weak for this one.
 */
export function withinBudget(claims: readonly JudgedClaim[], sensitivity: Sensitivity): readonly JudgedClaim[] {
  let isClose: boolean | undefined;
  return claims.map((claim) => {
    const doubt = claim.verdict === 'unsupported' ? claim.observations.find(isDoubt) : undefined;
    if (!doubt) return claim;
    const { prose } = claim.sentence;
    const head = MODEL.heads[languageOf(prose) === 'zh' ? 'zh' : 'en'];
    const standsOut = (isClose ??= keepsToItsSources(claims)) && !isPersonal(prose);
    const needed = Math.min(
      NOVEL_WORDS_PER_CLAIM * (claims.length - 1),
      standsOut ? NOVEL_WORDS.close : NOVEL_WORDS.loose,
    );
    const isTelling = sensitivity === 'high' || doubt.novelWords >= needed;
    return isTelling && doubt.risk > thresholdOf(head, sensitivity, claims.length) ? claim : withdrawn(claim, doubt);
  });
}

/** A writer who rewords everything brings new words to faithful sentences too, so it takes more of them to tell. */
const NOVEL_WORDS = { close: 3, loose: 7 };
const NOVEL_WORDS_PER_CLAIM = 1.5;
const CLOSE_ALIGNMENT = 0.7;

/** Whether at least half of the claims are put in their sources' words. */
function keepsToItsSources(claims: readonly JudgedClaim[]): boolean {
  const alignments = claims.flatMap(({ observations }) => observations.at(-1)?.alignment ?? []);
  return alignments.filter((alignment) => alignment >= CLOSE_ALIGNMENT).length * 2 >= alignments.length;
}

const isDoubt = (observation: Observation): observation is Doubt & RuleObservation => 'risk' in observation;

function withdrawn(claim: JudgedClaim, doubt: RuleObservation): JudgedClaim {
  const span = claim.sentence.prose.whole;
  const uncertain = { verdict: 'unchecked', severity: undefined, span, message: say.uncertain() } as const;
  const observations = claim.observations.map((found) => (found === doubt ? { ...found, ...uncertain } : found));
  return { ...claim, verdict: 'unchecked', observations };
}
