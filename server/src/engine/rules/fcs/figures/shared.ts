import { convert, type Amount, type Fact, type Operand } from '../../../evidence/figures/facts';
import { matchesOf, type FigureMatch } from '../../../evidence/figures/matches';
import type { Certainty } from '../../../evidence/figures/scope';
import type { Claim } from '../../../evidence/claims';
import { isBound } from '../../../text/agreement';
import { defineMessages, type Message } from '../../../text/message';
import type { Quantity } from '../../../text/quantity';
import type { Reference } from '../../../text/reference';
import { restate, type Replacement } from '../../../text/restate';
import type { Span } from '../../../text/span';
import type { ClaimRule, Fix, Observation } from '../../rule';

const say = defineMessages('fcs/figure', {
  labelled: { en: '{written} for {label}', zh: '{written}（{label}）' },
  plain: { en: '{written}', zh: '{written}' },
});

const MAX_REFERENCES = 12;

/** A rule over each figure of a claim. The matching is shared; each rule words the outcomes that are its own. */
export function figureRule(
  id: ClaimRule['id'],
  observe: (match: FigureMatch, claim: Claim) => Observation | undefined,
): ClaimRule {
  return {
    id,
    judge: (claim, _, { thresholds }) =>
      matchesOf(claim, thresholds.hedge).flatMap((match) => observe(match, claim) ?? []),
  };
}

export const describe = ({ written, label }: Fact): Message =>
  label ? say.labelled({ written, label }) : say.plain({ written });

export const factsOf = (operands: readonly Operand[]): Fact[] => [...new Set(operands.flatMap(({ facts }) => facts))];

const referTo = (facts: readonly Fact[]): Reference[] => facts.slice(0, MAX_REFERENCES).map((fact) => fact.refer());

export function support(span: Span, facts: readonly Fact[], message: Message): Observation {
  return { measure: 'figure', verdict: 'supported', span, message, evidence: referTo(facts) };
}

/** A proved conflict is an error with a safe fix, unless a cell's place was only inferred. */
export function conflict(
  span: Span,
  certainty: Certainty,
  facts: readonly Fact[],
  message: Message,
  mend?: Replacement,
): Observation {
  const isProved = certainty === 'sure';
  const fix: Fix | undefined = mend && { ...mend, safe: isProved && !facts.some(({ isInferred }) => isInferred) };
  return {
    measure: 'figure',
    verdict: 'contradicted',
    span,
    severity: isProved ? 'error' : 'warning',
    message,
    evidence: referTo(facts),
    fix,
  };
}

/** "More than 200" has no one right correction. A value copied from the source keeps its decimals, unless the text scales it. */
export function correction(
  { prose }: Claim,
  figure: Quantity,
  right: Amount | undefined,
  isCopied: boolean,
): Replacement | undefined {
  const value = right && convert(right, figure.unit);
  if (value === undefined || isBound(figure) || figure.rangeEnd) return undefined;
  const isExact = isCopied && !figure.hedge && figure.scale === 1 && value === right?.value;
  return restate(prose, figure, figure.value < 0 ? value : Math.abs(value), isExact);
}
