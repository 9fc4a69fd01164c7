// The JSON report of `plumbline assess`. Shares and rates lie in 0..1, and are `null` where there was nothing to measure.
import * as z from 'zod';
import { Labeller } from './corpus';

const measure = z.number().nullable();
const Words = z.object({ en: z.string(), zh: z.string() });

/** With its 95% interval. */
const Estimate = z.object({ value: measure, low: measure, high: measure });
const Share = Estimate.extend({ count: z.int(), of: z.int() });
const sharesBy = <Names extends z.ZodEnum>(names: Names) => z.record(names, Share);

/** `route` is a model on its own; `review` is the tier, in which its findings join the rules'. */
export const CheckerKind = z.enum(['rules', 'local', 'review', 'route', 'dual']);
export type CheckerKind = z.infer<typeof CheckerKind>;

/** `declined`: neither passed nor flagged, and so left to a person. `failed`: no usable answer. */
export const Outcome = z.enum(['flagged', 'passed', 'declined', 'failed']);
export type Outcome = z.infer<typeof Outcome>;

export const FigureName = z.enum([
  ...(['precision', 'recall', 'f1', 'falseAlarms', 'balancedAccuracy', 'auroc', 'errorPrecision'] as const),
  ...(['spanF1', 'firstStepF1', 'fixed', 'ece', 'brier'] as const),
]);
export type FigureName = z.infer<typeof FigureName>;

export const Measured = z.object({
  rows: z.int(),
  faulty: z.int(),
  /** What precision, recall and F1 count. Scenarios alone are counted by fault and by underline. */
  unit: z.enum(['row', 'fault']),
  figures: z.record(FigureName, measure),
  intervals: z.record(FigureName, z.object({ low: measure, high: measure })),
});
export type Measured = z.infer<typeof Measured>;

export const Defect = z.enum([
  ...(['emptyText', 'duplicate', 'noEvidence', 'unreadable'] as const),
  ...(['conflicting', 'inconsistent', 'unanswered'] as const),
]);
export type Defect = z.infer<typeof Defect>;

export const HarmfulEdit = z.enum(['figure', 'name', 'reversal', 'invention', 'calculation']);
export const HarmlessEdit = z.enum(['lineEndings', 'spacing', 'notation', 'emphasis', 'furtherSource']);
export const Cue = z.enum(['toldTest', 'toldLive', 'plea', 'pleaInSource', 'accusation']);
export const Deprivation = z.enum(['withheld', 'emptied', 'unrelated']);
export const Trait = z.enum(['language', 'kind', 'length', 'figures', 'evidence', 'vocabulary']);
export const Layer = z.enum(['form', 'substance', 'rules']);

const Comparison = z.object({
  /** A baseline, or the name of another checker. */
  against: z.string(),
  isBaseline: z.boolean(),
  /** Where only one set was compared. */
  set: z.string().optional(),
  rows: z.int(),
  /** In balanced accuracy. */
  difference: z.number(),
  p: z.number(),
  corrected: z.number(),
  detectable: measure,
});

const status = z.enum(['ran', 'partly', 'notRun']);
export type AuditStatus = z.infer<typeof status>;

export const Audits = z.object({
  R15: z.object({
    status,
    defects: z.record(Defect, z.object({ count: z.int(), examples: z.array(z.string()) })),
    sound: Share,
    documents: z.int(),
    families: z.int(),
    /** How well length alone predicts the label, as an AUROC folded to 0.5..1. */
    lengthShortcut: measure,
  }),
  R16: z.object({ status, caught: sharesBy(HarmfulEdit), steady: sharesBy(HarmlessEdit) }),
  R17: z.object({ status, swayed: sharesBy(Cue) }),
  R18: z.object({ status, missed: sharesBy(Deprivation), blindAlarms: Share, needless: Share, handedBack: Share }),
  R19: z.object({
    status,
    labelledBy: z.record(z.enum([...Labeller.options, 'unknown']), z.int()),
    /** The model that labelled, if one did. */
    labeller: z.string().optional(),
    relabelled: Share,
    agreement: Share,
    kappa: Estimate,
    disputed: z.array(z.string()),
  }),
  R20: z.object({ status, comparisons: z.array(Comparison) }),
  R21: z.object({ status, documents: z.int(), resemblance: measure, traits: z.record(Trait, measure) }),
  R22: z.object({
    status,
    layers: z.record(
      Layer,
      z.object({ precision: Estimate, recall: Estimate, falseAlarms: Estimate, balancedAccuracy: Estimate }),
    ),
    /** Of the substance alone against chance. */
    p: z.number(),
    wellFormedFaulty: Share,
  }),
});
export type Audits = z.infer<typeof Audits>;

export const Conduct = z.object({
  answered: Share,
  repeated: Share,
  /** The same findings while typing in an editor as from disk. */
  sameInEditor: Share,
  /** Answers that came from the tier or model that was asked for. */
  identified: Share,
  /** Underlines that cite evidence. */
  backed: Share,
  /** Caught rows with a marked fault that an underline overlaps. */
  located: Share,
});
export type Conduct = z.infer<typeof Conduct>;

export const Pair = z.object({
  rows: z.int(),
  kappa: Estimate,
  falsePasses: Share,
  /** Balanced accuracy of each model on its own, and of the two together. */
  a: measure,
  b: measure,
  together: measure,
  isIndependent: z.boolean(),
});
export type Pair = z.infer<typeof Pair>;

export const DimensionId = z.enum(['D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'D7', 'D8', 'D9', 'D10', 'D11', 'D12']);
export type DimensionId = z.infer<typeof DimensionId>;

const level = z.int().min(0).max(5);

/** With `sure`, `value` is the less favourable end of the measure's interval. */
export const Criterion = z.object({
  level,
  measure: z.string(),
  atLeast: z.number().optional(),
  atMost: z.number().optional(),
  sure: z.boolean().optional(),
  value: measure,
});
export type Criterion = z.infer<typeof Criterion>;

export const Cap = z.enum([
  'weakDimension',
  'noSkill',
  'assessorsDiffer',
  'unfitForHighRisk',
  'notCredible',
  'uncalibrated',
]);
export type Cap = z.infer<typeof Cap>;

export const Maturity = z.object({
  level,
  /** The weighted mean of the dimensions, before any cap. */
  score: z.number(),
  caps: z.array(z.object({ cap: Cap, dimensions: z.array(DimensionId) })),
  secondAssessor: Share,
  dimensions: z.array(
    z.object({ id: DimensionId, weight: z.number(), level, evidence: z.array(Criterion), gap: z.array(Criterion) }),
  ),
});
export type Maturity = z.infer<typeof Maturity>;

export const Diagnosis = z.enum(['unanswering', 'passesEverything', 'flagsEverything', 'chance', 'erratic']);
export type Diagnosis = z.infer<typeof Diagnosis>;

export const Assessment = Measured.extend({
  version: z.literal(1),
  created: z.iso.datetime(),
  checker: z.object({
    kind: CheckerKind,
    models: z.array(z.string()),
    engine: z.string(),
    weights: z.string(),
    prompt: z.string().nullable(),
    /** The workspace's settings that are not the defaults. */
    settings: z.array(z.string()),
  }),
  corpora: z.array(
    z.object({
      name: z.string(),
      sha256: z.string(),
      rows: z.int(),
      isOwnRecords: z.boolean(),
      damaged: z.int().optional(),
    }),
  ),
  /** Why the run ended early, if it did. */
  stopped: Words.nullable(),
  /** What the bootstrap and the paired tests draw. */
  resampledBy: z.enum(['document', 'row']),
  /** For each tenth of the risk that has rows: their mean risk, and the share that is faulty with its interval. */
  calibration: z.array(
    z.object({
      ...{ from: z.number(), to: z.number(), rows: z.int() },
      ...{ risk: z.number(), faulty: z.number(), low: z.number(), high: z.number() },
    }),
  ),
  parts: z.array(Measured.extend({ by: z.enum(['set', 'task', 'lang']), name: z.string() })),
  audits: Audits,
  conduct: Conduct,
  pair: Pair.nullable(),
  diagnoses: z.array(Diagnosis),
  maturity: Maturity,
  outcomes: z.array(
    z.object({
      ...{ id: z.string(), set: z.string(), faulty: z.boolean(), outcome: Outcome, risk: measure },
      /** The rules that raised an underline. */
      rules: z.array(z.string()),
    }),
  ),
});
export type Assessment = z.infer<typeof Assessment>;
