import { significantDigits } from '../../text/agreement';
import { isLooselyPut } from './excuses';
import { convert, isSameKind, spread, type Fact } from './facts';
import { Inquiry } from './inquiry';
import { type Outcome } from './matches';
import { AS_SURELY, type Candidate } from './scope';
import { namedFact, type Suspicion } from './suspicions';

const BEHIND_NAMED = 0.7;
const MOST_DIGITS_BY_CHANCE = 3;
/** Sources whose values lie further apart than this speak of different things. */
const DISSENT_SPREAD = 1.5;
/** A stated value with less fit than this may be a coincidence. */
const INCIDENTAL_FIT = 0.3;

/** Where the sources state the figure's value: in the place that the words name, or in another. */
export function statementOf(inquiry: Inquiry): (Outcome & { kind: 'stated' | 'misplaced' }) | undefined {
  const { figure, admits } = inquiry;
  const named = namedFact(inquiry);
  if (named && inquiry.agreesWith(named.fact.amount, true) && !inquiry.slipIn(named.fact)) {
    return { kind: 'stated', fact: named.fact, fit: named.fit, dissent: dissentFrom(named, inquiry) };
  }
  const isVague = figure.numeral.form === 'fraction' || figure.hedge !== undefined;
  let misplaced: (Suspicion & { kind: 'misplaced' }) | undefined;
  for (const { fact, fit, scope } of inquiry.candidates) {
    if (!fact.amount || !inquiry.agreesWith(fact.amount, false) || inquiry.slipIn(fact)) continue;
    // Somewhere in a long source, any round number occurs.
    if (fit < 0 && fit < inquiry.topFit - 1 && significantDigits(figure) <= MOST_DIGITS_BY_CHANCE) continue;
    const isOtherKind = !isSameKind(figure, fact.amount);
    const isLevelForChange =
      inquiry.isChange &&
      !fact.trend &&
      (isVague || fit < INCIDENTAL_FIT || (fact.label !== '' && figure.unit?.dimension === 'percent'));
    if ((isOtherKind || isLevelForChange) && inquiry.derivations.some(({ certainty }) => certainty)) continue;
    const rival =
      fact.isLoose || isLooselyPut(figure)
        ? undefined
        : scope.rival(fact, (other) => admits(other) && !inquiry.agreesWith(other.amount, true));
    if (rival) {
      misplaced ??= { kind: 'misplaced', ...rival, found: fact, score: rival.fit };
      continue;
    }
    const isOutshone = named?.certainty === 'sure' && (fit < INCIDENTAL_FIT || isOtherKind || isVague);
    // Some value always rounds to the figure. One that is far less named than another is likely chance.
    const isByChance =
      named !== undefined && fit < named.fit - BEHIND_NAMED && convert(fact.amount, figure.unit) !== figure.value;
    if (isOutshone || isByChance || (misplaced && fit < misplaced.score - 1)) continue;
    return { kind: 'stated', fact, fit, dissent: dissentFrom({ fact, fit }, inquiry) };
  }
  return misplaced;
}

/** Another source's value for what the words name just as surely. */
function dissentFrom({ fact, fit }: Candidate, inquiry: Inquiry): Fact | undefined {
  if (inquiry.figure.rangeEnd) return undefined;
  const others = inquiry.scopes.filter(
    ({ candidates: [first] }) => first && first.fact.source !== fact.source && first.fit >= fit * AS_SURELY,
  );
  const rival = others
    .map((scope) => scope.named(inquiry.admits))
    .find((named) => named?.certainty === 'sure' && named.fit >= fit * AS_SURELY);
  const value = rival?.fact.amount && convert(rival.fact.amount, inquiry.figure.unit);
  const isNear = value !== undefined && spread(value, inquiry.figure.value) < DISSENT_SPREAD;
  return fit >= 1 && isNear && !inquiry.agreesWith(rival?.fact.amount, true) ? rival?.fact : undefined;
}
