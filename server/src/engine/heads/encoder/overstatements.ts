import { alignmentOf } from '../../evidence/alignment';
import type { Claim } from '../../evidence/claims';
import { SentencePassage } from '../../evidence/passages';
import { quoted } from '../../rules/fcs/statements/conflict';
import { modality, say as ofModality } from '../../rules/fcs/statements/modality';
import { overstatedScope, say as ofScope } from '../../rules/fcs/statements/overstated-scope';
import type { RuleObservation } from '../../rules/rule';
import type { Modality, Quantifier } from '../../text/frames';
import { propositionsOf, type Proposition } from '../../text/propositions';
import { isAbility, isPairing, softHedgesIn } from '../../text/qualifiers';
import { keysOf } from '../../text/terms';
import { whenAll } from '../meaning/measures';
import type { Setting } from './meanings';
import { similarity, vectorOf } from './readings';

const PASSAGES = 4;
/** Clauses this alike speak of the same thing, and a rival this close behind may be the one that was retold. */
const [SAME_MATTER, CLEAR_LEAD] = [0.55, 0.1];
/** The rules have compared clauses that share this much wording. */
const COMPARED = 0.8;

/**
 * "May" become "will", and "some" become "all", in a clause that is too freely retold for the rules to find its
 * counterpart. The entailment backbone overlooks both. `undefined` while vectors are to come.
 */
export function overstatementsIn(claim: Claim, { meanings, at }: Setting): RuleObservation[] | undefined {
  const bold = propositionsOf(claim.prose).filter(isBold);
  const hits = bold.length ? claim.evidence.search(keysOf(claim.prose), PASSAGES) : [];
  const counterparts = hits.flatMap(({ passage }) =>
    passage instanceof SentencePassage ? propositionsOf(passage.prose).map((theirs) => ({ passage, theirs })) : [],
  );
  const isCompared = (ours: Proposition) =>
    alignmentOf(claim).some(([best]) => best?.ours.start === ours.start && best.fit >= COMPARED);
  const suspects = bold.filter(
    (ours) => counterparts.some(({ theirs }) => excessOf(ours, theirs)) && !isCompared(ours),
  );
  if (!suspects.length) return [];

  const clauses = [...counterparts.map(({ theirs }) => theirs), ...suspects];
  const vectors = whenAll(clauses.map((clause) => vectorOf(meanings, quoted(clause), at)));
  return (
    vectors &&
    suspects.flatMap((ours, nth) => {
      const own = vectors[counterparts.length + nth] as Float32Array;
      const [best, rival] = counterparts
        .map((counterpart, place) => ({ ...counterpart, closeness: similarity(own, vectors[place] as Float32Array) }))
        .sort((a, b) => b.closeness - a.closeness);
      if (!best || best.closeness < Math.max(SAME_MATTER, (rival?.closeness ?? 0) + CLEAR_LEAD)) return [];
      const excess = excessOf(ours, best.theirs);
      const evidence = [best.passage.refer(best.theirs)];
      return excess
        ? ({ ...excess, measure: 'statement', verdict: 'contradicted', severity: 'warning', evidence } as const)
        : [];
    })
  );
}

const modalOf = ({ modals }: Proposition, kind: Modality) => modals.find(({ value }) => value === kind);
const quantifierOf = ({ quantifiers }: Proposition, kind: Quantifier) =>
  quantifiers.find(({ value }) => value === kind);

const isBold = (clause: Proposition): boolean =>
  !clause.frame.isConditional &&
  !clause.negations.length &&
  !!(modalOf(clause, 'certain') ?? quantifierOf(clause, 'all'));

function excessOf(
  ours: Proposition,
  theirs: Proposition,
): Pick<RuleObservation, 'rule' | 'span' | 'message'> | undefined {
  if (theirs.negations.length) return undefined;
  const [certain, hedge] = [modalOf(ours, 'certain'), modalOf(theirs, 'possible')];
  const isHedged =
    softHedgesIn(ours.prose).length > 0 || propositionsOf(ours.prose).some((clause) => modalOf(clause, 'possible'));
  if (certain && hedge && !isHedged && !modalOf(theirs, 'certain') && !isAbility(theirs, hedge)) {
    const message = ofModality.certain({ text: quoted(ours), source: quoted(theirs) });
    return { rule: modality.id, span: { start: certain.start, end: certain.end }, message };
  }
  const [all, part] = [quantifierOf(ours, 'all'), quantifierOf(theirs, 'some') ?? quantifierOf(theirs, 'most')];
  if (!all || !part || ours.quantifiers.length > 1 || theirs.quantifiers.length > 1 || isPairing(ours, all))
    return undefined;
  const message = ofScope.wider({
    ours: ours.prose.slice(all),
    theirs: theirs.prose.slice(part),
    source: quoted(theirs),
  });
  return { rule: overstatedScope.id, span: { start: all.start, end: all.end }, message };
}
