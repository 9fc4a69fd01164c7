import type { Settings } from '../../../../shared/src/config';
import type { Exception } from '../../../../shared/src/learned';
import { isOfInput } from '../documents/problem';
import { renamed } from '../evidence/aliases';
import type { Claim } from '../evidence/claims';
import type { RuleObservation } from '../rules/rule';
import { plainWording } from '../text/wordings';
import { isFault } from './findings';

/**
 * What the rules observe of a claim, its aliases read as the names that they stand for. An error stands whatever the
 * aliases say, unless it is that very name that it objects to.
 */
export function withAliases(
  claim: Claim,
  { aliases }: Settings,
  observe: (claim: Claim) => RuleObservation[],
): RuleObservation[] {
  const written = observe(claim);
  const other = renamed(claim, aliases);
  if (!other || (other.isOptional && !written.some(isFault))) return written;
  const { original, isOnAlias } = other;
  if (written.some(({ severity, measure, span }) => severity === 'error' && !(measure === 'name' && isOnAlias(span))))
    return written.filter((found) => !(isFault(found) && found.measure === 'name' && isOnAlias(found.span)));
  return observe(other.claim).map(({ span, fix, ...found }) => {
    const placed = fix && { ...fix, span: original(fix.span) };
    return { ...found, span: original(span), fix: placed && !isOnAlias(placed.span) ? placed : undefined };
  });
}

/** Whether an exception covers the underlined `words`. None covers an error, which is proved. */
export function isExcepted(
  { rule, severity }: Pick<RuleObservation, 'rule' | 'severity'>,
  words: string,
  sentence: string,
  exceptions: readonly Exception[],
): boolean {
  if (severity === 'error' || isOfInput({ rule })) return false;
  return exceptions.some((exception) => {
    if ((exception.rule ?? rule) !== rule) return false;
    const [excepted, underlined] = [plainWording(exception.words), plainWording(words)];
    const isPart = excepted.includes(underlined) && plainWording(sentence).includes(excepted);
    return excepted === underlined || isPart;
  });
}
