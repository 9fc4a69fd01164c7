import type { Outcome } from '../../../../../shared/src/assessment';
import type { Row } from '../../../../../shared/src/corpus';
import { isInputError } from '../../../engine/documents/problem';
import type { Result } from '../../../engine/scoring/checker';
import { isFault, type Finding } from '../../../engine/scoring/findings';
import { Refusal } from '../../../engine/text/refusal';
import { formResultsOf } from '../../dual/form-gate';
import type { Assessee, CheckRow, Judgement, Setting, Underline } from '../judgement';
import { underlinesIn, type Layout } from '../layout';

/** The `rules` or `local` tier, whichever `check` runs. */
export function offlineTier(tier: 'rules' | 'local', check: CheckRow): Assessee {
  const judge = (row: Row) =>
    judgeChecked(row, check, (result, layout) => ({
      ...judgementOf(result, layout),
      isIdentified: result.tier === tier,
    }));
  return { kind: tier, models: [], concurrency: 1, check, judge };
}

export const FAILED: Judgement = {
  outcome: 'failed',
  underlines: [],
  risk: null,
  layers: { form: false, substance: false, rules: false },
  isIdentified: false,
};

/** A row that the product refuses, such as one over a limit, has failed. It does not end the run. */
export async function judgeChecked(
  row: Row,
  check: CheckRow,
  judge: (result: Result, layout: Layout) => Judgement | Promise<Judgement>,
): Promise<Judgement> {
  const checked = await check(row).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  // What followed would be a measure of the tier below.
  const obstacle = checked?.result?.findings.find((finding) => finding.rule === 'input/tier' && isFault(finding));
  if (obstacle) throw new Refusal(obstacle.message);
  return checked?.result ? judge(checked.result, checked.layout) : FAILED;
}

/** As `check --format json` reports it. */
const RISK_DIGITS = 4;

export function judgementOf(result: Result, layout: Layout): Judgement {
  const underlines = underlinesIn(result.findings, layout).map(underlineOf);
  const { hri } = result.scores;
  // The row's folder is gone by now, so no link can be shown to be dead.
  const form = formResultsOf(result, new Set(), { locale: 'en', pathOf: String });
  return {
    outcome: outcomeOf(underlines, result.gate.decision === 'PASS'),
    underlines,
    risk: hri && Number(hri.toFixed(RISK_DIGITS)),
    layers: {
      form: form.some(({ findings }) => findings.some(isFault)),
      substance: underlines.length > 0,
      rules: underlines.some(({ severity }) => severity === 'error'),
    },
    isIdentified: true,
    setting: settingOf(result),
  };
}

export const outcomeOf = (underlines: readonly Underline[], isPassed: boolean): Outcome =>
  underlines.length ? 'flagged' : isPassed ? 'passed' : 'declined';

const underlineOf = ({ rule, dimension, severity, span, fix, evidence }: Finding): Underline => ({
  ...{ rule, dimension, severity, span, fix },
  isBacked: !!evidence?.length,
});

export function settingOf({ snapshot: { document, evidence, instructions }, findings }: Result): Setting {
  return {
    kind: document.kind,
    hasEvidence: evidence.sources.length > 0 || document.turns.some(({ role }) => role === 'tool'),
    hasInstructions: instructions.length > 0 || document.kind !== 'draft',
    isWhole: !findings.some(isInputError),
  };
}
