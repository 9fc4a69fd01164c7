import type { Claim } from '../../evidence/claims';
import { SentencePassage } from '../../evidence/passages';
import { quoted } from '../../rules/fcs/statements/conflict';
import { modality, modalOf, say as ofModality } from '../../rules/fcs/statements/modality';
import { overstatedScope, say as ofScope } from '../../rules/fcs/statements/overstated-scope';
import type { RuleObservation } from '../../rules/rule';
import type { Quantifier } from '../../text/frames';
import { propositionsOf, type Proposition } from '../../text/propositions';
import { isPairing } from '../../text/qualifiers';
import { keysOf } from '../../text/terms';
import { dot } from '../arithmetic';
import { whenAll } from '../meaning/measures';
import type { Setting } from './meanings';
import { vectorOf } from './readings';

const PASSAGES = 4;
/** Clauses this alike speak of the same thing. Another passage that is less far behind may be the one that was retold. */
const [SAME_MATTER, CLEAR_LEAD] = [0.55, 0.1];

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
  const suspects = bold.filter((ours) => counterparts.some(({ theirs }) => excessOf(ours, theirs)));
  if (!suspects.length) return [];

  const clauses = [...counterparts.map(({ theirs }) => theirs), ...suspects];
  const vectors = whenAll(clauses.map((clause) => vectorOf(meanings, quoted(clause), at)));
  if (!vectors) return undefined;
  const vectorAt = (clause: Proposition) => vectors[clauses.indexOf(clause)] as Float32Array;
  return suspects.flatMap((ours) => {
    const [best, ...others] = counterparts
      .map((counterpart) => ({ ...counterpart, closeness: dot(vectorAt(ours), vectorAt(counterpart.theirs)) }))
      .sort((a, b) => b.closeness - a.closeness);
    const rival = others.find(({ passage }) => passage !== best?.passage);
    if (!best || best.closeness < Math.max(SAME_MATTER, (rival?.closeness ?? 0) + CLEAR_LEAD)) return [];
    const excess = excessOf(ours, best.theirs);
    const evidence = [best.passage.refer(best.theirs)];
    return excess ? { ...excess, measure: 'statement', verdict: 'contradicted', severity: 'warning', evidence } : [];
  });
}

const quantifierOf = ({ quantifiers }: Proposition, ...kinds: Quantifier[]) =>
  quantifiers.find(({ value }) => kinds.includes(value));

const isBold = (clause: Proposition): boolean =>
  !clause.frame.isConditional &&
  !clause.frame.negation &&
  !!(modalOf(clause, 'certain') ?? quantifierOf(clause, 'all'));

type Excess = Pick<RuleObservation, 'rule' | 'span' | 'message'>;

const excessOf = (ours: Proposition, theirs: Proposition): Excess | undefined =>
  theirs.negations.length ? undefined : (surerThan(ours, theirs) ?? widerThan(ours, theirs));

function surerThan(ours: Proposition, theirs: Proposition): Excess | undefined {
  const certain = modalOf(ours, 'certain');
  const isHedged = propositionsOf(ours.prose).some((clause) => modalOf(clause, 'possible'));
  if (!certain || isHedged || !modalOf(theirs, 'possible') || modalOf(theirs, 'certain')) return undefined;
  const message = ofModality.certain({ text: quoted(ours), source: quoted(theirs) });
  return { rule: modality.id, span: { start: certain.start, end: certain.end }, message };
}

function widerThan(ours: Proposition, theirs: Proposition): Excess | undefined {
  const [all, part] = [quantifierOf(ours, 'all'), quantifierOf(theirs, 'some', 'most')];
  if (!all || !part || quantifierOf(ours, 'some', 'most') || quantifierOf(theirs, 'all') || isPairing(ours, all))
    return undefined;
  const message = ofScope.wider({
    ours: ours.prose.slice(all),
    theirs: theirs.prose.slice(part),
    source: quoted(theirs),
  });
  return { rule: overstatedScope.id, span: { start: all.start, end: all.end }, message };
}
