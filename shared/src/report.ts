import * as z from 'zod';
import { DocumentKind, Profile, Tier } from './config';

export const Severity = z.enum(['error', 'warning', 'info']);
export type Severity = z.infer<typeof Severity>;

export const Dimension = z.enum(['fcs', 'rcs', 'sas', 'form']);
export type Dimension = z.infer<typeof Dimension>;

export const Verdict = z.enum(['supported', 'contradicted', 'unsupported', 'unchecked']);
export type Verdict = z.infer<typeof Verdict>;

export const Decision = z.enum(['PASS', 'UNCHECKED', 'REWRITE', 'BLOCK']);
export type Decision = z.infer<typeof Decision>;

export const GateRow = z.enum(['hri', 'fcs', 'rcs', 'sas', 'findings', 'coverage']);
export type GateRow = z.infer<typeof GateRow>;

/** UTF-16 offsets into a file's text; lines and columns count from 1. */
const place = { start: z.int(), end: z.int(), line: z.int(), column: z.int() };
const score = z.number().nullable();

export const EvidenceReport = z.object({
  path: z.string(),
  ...place,
  page: z.int().optional(),
  sheet: z.string().optional(),
  cell: z.string().optional(),
  quote: z.string(),
});
export type EvidenceReport = z.infer<typeof EvidenceReport>;

export const FindingReport = z.object({
  rule: z.string(),
  dimension: Dimension,
  severity: Severity,
  message: z.string(),
  ...place,
  evidence: z.array(EvidenceReport),
  fix: z.object({ start: z.int(), end: z.int(), text: z.string(), safe: z.boolean() }).optional(),
  fingerprint: z.string(),
  /** In a transcript: what later retracted the fault or made it true. Its severity is then `info`. */
  resolvedBy: EvidenceReport.optional(),
});
export type FindingReport = z.infer<typeof FindingReport>;

export const Scores = z.object({
  fcs: score,
  rcs: score,
  sas: score,
  hri: score,
  entityMatch: score,
  sourceAlignment: score,
  numericAccuracy: score,
  completeness: score,
  logic: score,
  causality: score,
  intent: score,
  context: score,
  temporal: score,
});
export type Scores = z.infer<typeof Scores>;

/** A request in a transcript, with all that the agent said and did about it. Numbers count from 1. */
export const TurnReport = z.object({
  conversation: z.int(),
  turn: z.int(),
  line: z.int(),
  decision: Decision,
  decidedBy: GateRow.nullable(),
  scores: Scores,
  coverage: z.object({ checked: z.int(), total: z.int() }),
});
export type TurnReport = z.infer<typeof TurnReport>;

/** `null` where there was nothing to measure. */
export const Confidences = z.object({ consistency: score, coherence: score, factuality: score, compliance: score });
export type Confidences = z.infer<typeof Confidences>;

/** How likely a failure is in the next two steps, beside how often one follows any step. */
export const Forecast = z.object({ confidence: z.number(), baseRate: z.number() });
export type Forecast = z.infer<typeof Forecast>;

const StepReport = z.object({
  ...place,
  confidences: Confidences,
  smoothed: Confidences,
  atRisk: z.boolean(),
  forecast: Forecast.optional(),
});
type StepReport = z.infer<typeof StepReport>;

/** A step is at risk when one of its own confidences is below the threshold. */
export const MonitorReport = z.object({ profile: Profile, threshold: z.number(), steps: z.array(StepReport) });
export type MonitorReport = z.infer<typeof MonitorReport>;

export const FileReport = z.object({
  path: z.string(),
  kind: DocumentKind,
  format: z.string(),
  tier: Tier,
  decision: Decision,
  decidedBy: GateRow.nullable(),
  /** Why the file is UNCHECKED, in words for people. */
  reason: z.string().optional(),
  /** Set when the file could not be read. */
  error: z.string().optional(),
  scores: Scores,
  coverage: z.object({ checked: z.int(), total: z.int() }),
  /** A transcript's decision is the stricter of its latest turn's and its worst open one's. */
  latestTurn: TurnReport.optional(),
  worstTurn: TurnReport.optional(),
  suppressed: z.int(),
  /** How many findings the baseline took out, if any. */
  baselined: z.int().optional(),
  /** Of a transcript: how many records were not read, by their type. */
  skipped: z.record(z.string(), z.int()).optional(),
  /** How many fixes `--fix` made. The findings are those that remain. */
  fixed: z.int().optional(),
  /** Of the review tier: how many sentences the model answered, and how many of its quotes could not be found. */
  review: z.object({ model: z.string(), answered: z.int(), total: z.int(), droppedQuotes: z.int() }).optional(),
  findings: z.array(FindingReport),
  monitor: MonitorReport.optional(),
});
export type FileReport = z.infer<typeof FileReport>;

export const Report = z.object({ version: z.literal(1), files: z.array(FileReport) });
export type Report = z.infer<typeof Report>;
