import { FORM_GATE, SIDES, type Cause, type DualRecord, type Observed } from '../../../../shared/src/dual';
import type { FindingReport } from '../../../../shared/src/report';
import { unstatedDeletion } from '../../engine/rules/form/unstated-deletion';
import { isFault } from '../../engine/scoring/findings';
import { arbitrationOf, consensusOf, isSerious } from './consensus';
import { confirmedPriority, jointIssues } from './pairing';

const REJECTING: readonly Cause[] = ['confirmedP0', 'opposed'];

/** Consensus, the three gates and the verdict. It reads only the record, so anyone can work it out again. */
export function settled(observed: Observed): DualRecord {
  const { reviews, rulings, form } = observed;
  const issues = jointIssues(reviews.a.issues, reviews.b.issues, rulings);
  const answered = observed.claims
    .filter((_, index) => SIDES.every((side) => reviews[side].verdicts[index]))
    .map(({ id }) => id);
  const arbitration = arbitrationOf(answered, issues);
  const confirmed = issues.map(confirmedPriority);
  const ofSubstance = [
    ...causesAmong({
      confirmedP0: confirmed.includes('P0'),
      confirmed: confirmed.includes('P1'),
      disputed: issues.some((issue, index) => isSerious(issue.priority) && !isSerious(confirmed[index])),
      signal: SIDES.some((side) => reviews[side].signals.length),
    }),
    ...arbitration.fired,
  ];

  const isSubstanceSound = !ofSubstance.length;
  const isFormSound = !form.some(({ findings }) => findings.some(isFault));
  const areRulesKept = !observed.rule_findings.some(failsZeroTrust);
  const formRuling = rulings.findLast(({ subject }) => subject === FORM_GATE)?.decision;
  const causes = [
    ...ofSubstance,
    ...causesAmong({
      ruleError: !areRulesKept,
      form: !isFormSound && formRuling !== 'dismiss',
      gatesDisagree: isSubstanceSound && (!areRulesKept || (!isFormSound && !formRuling)),
    }),
  ];
  return {
    ...observed,
    verdict: causes.some((cause) => REJECTING.includes(cause)) ? 'REJECT' : causes.length ? 'REVIEW' : 'PASS',
    causes,
    gates: { form: gateOf(isFormSound), substance: gateOf(isSubstanceSound), zero_trust: gateOf(areRulesKept) },
    issues,
    consensus: consensusOf(answered, issues, observed.reason_cosines),
    meta: { ...observed.meta, arbitration },
  };
}

/** The plan gate is a gate, though its finding is only a warning. */
const failsZeroTrust = ({ severity, rule }: FindingReport): boolean =>
  severity === 'error' || rule === unstatedDeletion.id;

const causesAmong = (tests: Partial<Record<Cause, boolean>>) => (Object.keys(tests) as Cause[]).filter((c) => tests[c]);

const gateOf = (isSound: boolean) => (isSound ? 'pass' : 'fail');
