import type { Sensitivity } from '../../../../../shared/src/config';
import type { JudgedClaim, Observation, RuleObservation } from '../../rules/rule';
import { languageOf } from '../../text/language';
import type { Prose } from '../../text/prose';
import { hasComment } from '../../text/substance';
import { MODEL, thresholdOf } from './model';
import { say, type Doubt } from './unsupported-claim';

/**
 * The false-alarm budget is for a whole text, so each of many claims needs more doubt than a lone one. Verdicts are cached
 * whatever text they stand in; this takes back the warnings that are too weak for this one.
 */
export function withinBudget(claims: readonly JudgedClaim[], sensitivity: Sensitivity): readonly JudgedClaim[] {
  let style: Style | undefined;
  return claims.map((claim) => {
    const doubt = claim.verdict === 'unsupported' ? claim.observations.find(isDoubt) : undefined;
    if (!doubt || sensitivity === 'high' || claims.length === 1) return claim;
    style ??= keepsToItsSources(claims) ? CLOSE : LOOSE;
    return isTelling(doubt, claim.sentence.prose, claims.length, style) ? claim : withdrawn(claim, doubt);
  });
}

/** How many new words a claim must bring: when the model doubts it, and when it is new from end to end. */
interface Style {
  readonly doubted: number;
  readonly whollyNew: number;
}

/** A writer who rewords everything brings new words to faithful sentences too, so it takes more of them to tell. */
const CLOSE: Style = { doubted: 4, whollyNew: 4 };
const LOOSE: Style = { doubted: 7, whollyNew: 6 };
const WHOLLY_NEW = 0.8;
/** In a very short text there is little room for a false alarm, so fewer new words will do. */
const NEW_WORDS_PER_CLAIM = 1.5;

function isTelling({ risk, novelWords, novelShare }: Doubt, prose: Prose, claims: number, style: Style): boolean {
  const isComment = hasComment(prose);
  if (!isComment && novelShare >= WHOLLY_NEW && novelWords >= style.whollyNew) return true;
  const needed = isComment ? LOOSE.doubted : Math.min(NEW_WORDS_PER_CLAIM * (claims - 1), style.doubted);
  const head = MODEL.heads[languageOf(prose) === 'zh' ? 'zh' : 'en'];
  return novelWords >= needed && risk > thresholdOf(head, 'normal', claims);
}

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
