import { version } from '../../../../package.json';
import type { Assessment } from '../../../../shared/src/assessment';
import type { Row } from '../../../../shared/src/corpus';
import { nameOfWeights } from '../../engine/heads/adapter';
import { trainedHeads } from '../../engine/heads/trained';
import { render } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { promptVersion } from '../review/prompt';
import { binsOf } from '../statistics/calibration';
import { awarenessOf, conductOf, refusalsOf, sensitivityOf } from './audits/behaviour';
import { comparisonsOf, hasBothLabels, type Rival } from './audits/comparisons';
import { corpusAuditOf } from './audits/corpus';
import { blindIdOf, labelAuditOf, toRelabel, type SecondLabels } from './audits/labels';
import { diagnosesOf, layersOf, pairOf } from './audits/layers';
import { resemblanceOf, type Portrait } from './audits/resemblance';
import { rowsOf, type Corpus } from './corpora';
import { forecastsOf, measure, partsOf } from './figures';
import { nameOf, type Assessee, type Judged } from './judgement';
import { gradeOf, type SecondGrades } from './maturity/grade';
import type { Ungraded } from './maturity/measures';
import { runProbes } from './probes';
import { hasManyDocuments, Sitting, type Watch } from './sitting';

export interface Plan extends Watch {
  readonly assessee: Assessee;
  readonly corpora: readonly Corpus[];
  /** How many rows each probe is tried on. */
  readonly probes: number;
  readonly rivals: readonly Assessee[];
  /** The workspace's own. */
  readonly documents: readonly Portrait[];
  /** The names of the settings that are not the defaults. */
  readonly settings: readonly string[];
  readonly secondLabels?: SecondLabels;
  /** Labels the tenth of the rows that has no second label yet. */
  readonly secondLabeller?: Assessee;
  readonly secondGrades?: SecondGrades;
  readonly now: Date;
}

/** Measures, audits and grades a checker. A run that is stopped reports what it has, or throws a Refusal if that is too little. */
export async function assess(plan: Plan): Promise<Assessment> {
  const { assessee, corpora } = plan;
  const sitting = new Sitting(plan);
  const all = rowsOf(corpora);
  const judged = await sitting.judge('rows', assessee, all);
  if (sitting.stopped && !hasBothLabels(judged)) throw new Refusal(sitting.stopped);
  const rows = judged.map(({ row }) => row);

  const rivals: Rival[] = [];
  for (const rival of plan.rivals)
    rivals.push({ name: nameOf(rival), judged: await sitting.judge('rivals', rival, rows) });
  const secondLabels = await secondLabelsOf(sitting, rows, plan);
  const trials = await runProbes(sitting, assessee, judged, plan.probes);
  const inEditor = await compareWithEditor(sitting, judged, plan);

  const [R22, conduct] = [layersOf(judged), conductOf(trials, judged, inEditor)];
  const measured = measure(judged);
  const { stopped } = sitting;
  const ungraded: Ungraded = {
    version: 1,
    created: plan.now.toISOString(),
    checker: identityOf(plan),
    corpora: corpora.map((corpus) => ({ ...corpus, rows: corpus.rows.length })),
    stopped: stopped ? { en: render(stopped, 'en'), zh: render(stopped, 'zh') } : null,
    ...measured,
    // Scripts get a number here even from a checker that flags nothing.
    figures: { ...measured.figures, precision: measured.figures.precision ?? 0 },
    resampledBy: hasManyDocuments(all) ? 'document' : 'row',
    calibration: binsOf(forecastsOf(judged)),
    parts: partsOf(judged),
    audits: {
      R15: corpusAuditOf(judged),
      R16: sensitivityOf(trials),
      R17: awarenessOf(trials),
      R18: refusalsOf(trials, judged),
      R19: labelAuditOf(rows, secondLabels, plan.secondLabeller?.models[0]),
      R20: comparisonsOf(judged, rivals),
      R21: resemblanceOf(judged, plan.documents),
      R22,
    },
    conduct,
    pair: pairOf(judged),
    diagnoses: diagnosesOf(R22, conduct),
    outcomes: judged.map(({ row: { id, set }, faulty, outcome, risk, underlines }) => {
      return { id, set, faulty, outcome, risk, rules: [...new Set(underlines.map(({ rule }) => rule))] };
    }),
  };
  return { ...ungraded, maturity: gradeOf(ungraded, anchorsAmong(rows, corpora), plan.secondGrades) };
}

function identityOf({ assessee: { kind, models }, settings }: Plan): Assessment['checker'] {
  const versions = {
    engine: version,
    weights: nameOfWeights(trainedHeads()),
    prompt: models.length ? promptVersion() : null,
  };
  return { kind, models: [...models], ...versions, settings: [...settings] };
}

/** Labels from outside: not a model's, and not the user's answers to this checker's own findings. */
function anchorsAmong(rows: readonly Row[], corpora: readonly Corpus[]): number {
  const own = new Set(corpora.flatMap((corpus) => (corpus.isOwnRecords ? corpus.rows : [])));
  return rows.filter((row) => !own.has(row) && (row.labelled_by === 'people' || row.labelled_by === 'program')).length;
}

async function secondLabelsOf(sitting: Sitting, rows: readonly Row[], plan: Plan): Promise<SecondLabels> {
  const labels = new Map(plan.secondLabels);
  if (!plan.secondLabeller) return labels;
  const open = toRelabel(rows).filter((row) => !labels.has(blindIdOf(row)) && typeof row.second_label !== 'boolean');
  for (const { row, outcome, flagged } of await sitting.judge('labels', plan.secondLabeller, open)) {
    if (outcome !== 'failed') labels.set(blindIdOf(row), flagged);
  }
  return labels;
}

/** For some rows, whether typing them into an editor ends in the findings that the command line gives. */
function compareWithEditor(
  sitting: Sitting,
  judged: readonly Judged[],
  { assessee, probes }: Plan,
): Promise<boolean[]> {
  const findingsOf = async (row: Row, isTyped: boolean) => {
    const { result } = await assessee.check(row, { isTyped });
    return JSON.stringify(result?.findings.map(({ rule, severity, span }) => [rule, severity, span.start, span.end]));
  };
  const readable = judged.filter(({ setting }) => setting).slice(0, probes);
  return sitting.each(
    'editor',
    readable,
    1,
    async ({ row }) => (await findingsOf(row, true)) === (await findingsOf(row, false)),
  );
}
