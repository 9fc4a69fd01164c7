import * as z from 'zod';
import { DocumentKind } from './config';
import { EvidenceReport, FindingReport, Verdict } from './report';

export const Stage = z.enum(['V0', 'V1', 'V2', 'V3', 'V4', 'V5', 'V6', 'V7']);
export type Stage = z.infer<typeof Stage>;

export const DualVerdict = z.enum(['PASS', 'REVIEW', 'REJECT']);
export type DualVerdict = z.infer<typeof DualVerdict>;

/** Gravest first. */
export const Priority = z.enum(['P0', 'P1', 'P2']);
export type Priority = z.infer<typeof Priority>;

export const SIDES = ['a', 'b'] as const;
export const Side = z.enum(SIDES);
export type Side = z.infer<typeof Side>;

const bySide = <Schema extends z.ZodType>(schema: Schema) => z.object({ a: schema, b: schema });
const span = { start: z.int(), end: z.int() };
const measure = z.number().nullable();

const ClaimRecord = z.object({ id: z.int(), text: z.string(), ...span, line: z.int() });
type ClaimRecord = z.infer<typeof ClaimRecord>;

/** What one reviewer objects to. The span is in the file. */
export const IssueRecord = z.object({
  claim: z.int(),
  ...span,
  quote: z.string(),
  dimension: z.enum(['fcs', 'rcs', 'sas']),
  priority: Priority,
  reason: z.string(),
  evidence: EvidenceReport.optional(),
  /** Judged from the model's own knowledge. */
  opinion: z.boolean(),
});
export type IssueRecord = z.infer<typeof IssueRecord>;

export const Signal = z.object({
  code: z.enum(['Z3', 'E1', 'E3', 'M2']),
  cause: z.enum([
    ...(['rules', 'lowScore', 'probeMissed'] as const),
    'otherModel',
    ...(['noMetadata', 'noScores', 'cutOff', 'unanswered', 'lostIssues', 'misquoted'] as const),
  ]),
});
export type Signal = z.infer<typeof Signal>;

export const ReviewRecord = z.object({
  route: z.string(),
  model: z.string(),
  maker: z.string(),
  endpoint: z.string(),
  /** The models that the replies name. */
  answered_by: z.array(z.string()),
  /** By claim, in order. `null` where it gave no answer. */
  verdicts: z.array(Verdict.nullable()),
  issues: z.array(IssueRecord),
  confidences: z.object({ consistency: measure, coherence: measure, factuality: measure, compliance: measure }),
  /** `null` if its issue list was not empty, or could not have been believed anyway. */
  probe: z.object({ planted: z.string(), caught: z.boolean() }).nullable(),
  signals: z.array(Signal),
  usage: z.object({ input: z.number(), output: z.number(), requests: z.int() }),
});
export type ReviewRecord = z.infer<typeof ReviewRecord>;

export const Ruling = z.object({
  /** An issue's id, or `form` for the form gate. */
  subject: z.string(),
  /** `uphold`: the fault is real. */
  decision: z.enum(['uphold', 'dismiss']),
  note: z.string().optional(),
  at: z.string(),
});
export type Ruling = z.infer<typeof Ruling>;

/** An issue of either review, with its partner in the other if it has one. */
export const JointIssue = z.object({
  /** The claim's number and a letter, such as `3a`. */
  id: z.string(),
  status: z.enum(['agreed', 'disputed']),
  a: IssueRecord.optional(),
  b: IssueRecord.optional(),
  /** The priority that counts: as ruled, else the graver one. `null` once dismissed. */
  priority: Priority.nullable(),
  /** Only one reviewer raised it, or the two differ on how grave it is. */
  open_to_ruling: z.boolean(),
  ruling: Ruling.optional(),
});
export type JointIssue = z.infer<typeof JointIssue>;

export const MeasureName = z.enum(['Kappa_raw', 'Jaccard', 'Dice', 'overlap', 'S_raw', 'S_adj']);
export type MeasureName = z.infer<typeof MeasureName>;

const NullReason = z.enum(['noIssues', 'oneEmpty', 'chanceIsOne', 'noCommonClaims', 'noPairs', 'noReasons']);
type NullReason = z.infer<typeof NullReason>;

export const Agreement = z.object({
  claims_compared: z.int(),
  Kappa_raw: measure,
  Kappa_signal: z.enum(['negative_strong', 'negative', 'positive', 'undefined']),
  Jaccard: measure,
  Dice: measure,
  overlap: measure,
});
export type Agreement = z.infer<typeof Agreement>;

export const Consensus = Agreement.extend({
  S_raw: measure,
  S_adj: measure,
  similarity_method: z.string(),
  null_reasons: z.partialRecord(MeasureName, NullReason),
  per_pair_detail: z.array(z.object({ issue: z.string(), span_overlap: z.number(), reason_similarity: measure })),
});
export type Consensus = z.infer<typeof Consensus>;

export const ArbitrationRule = z.enum(['noConsensus', 'unstable', 'opposed']);
export type ArbitrationRule = z.infer<typeof ArbitrationRule>;

export const Arbitration = z.object({
  used: z.array(MeasureName),
  dropped: z.array(MeasureName),
  /** Over P0 and P1 issues, after rulings. The rules read these. */
  serious: Agreement,
  fired: z.array(ArbitrationRule),
});
export type Arbitration = z.infer<typeof Arbitration>;

export const Cause = z.enum([
  ...(['confirmedP0', 'confirmed', 'disputed', 'signal', 'ruleError', 'form', 'gatesDisagree'] as const),
  ...ArbitrationRule.options,
]);
export type Cause = z.infer<typeof Cause>;

const comparison = z.enum(['different', 'same', 'unknown', 'skipped']);

/** It holds the outcome of each comparison, and nothing of a key. */
export const HeteroAudit = z.object({
  maker: comparison,
  host: comparison,
  key: comparison,
  /** The two share a host or key, and the user has allowed that. */
  shared_gateway: z.boolean(),
});
export type HeteroAudit = z.infer<typeof HeteroAudit>;

export const FormResult = z.object({
  rule: z.string(),
  skipped: z.enum(['draft', 'markdown', 'whole', 'length', 'disabled']).optional(),
  findings: z.array(FindingReport),
});
export type FormResult = z.infer<typeof FormResult>;

/** What was observed. All the rest of a record follows from this, and is worked out again after a ruling. */
export const Observed = z.object({
  version: z.literal(1),
  id: z.string(),
  /** Each ruling or resend makes a new one. */
  revision: z.int(),
  language: z.enum(['en', 'zh']),
  object: z.object({
    /** From the workspace root. */
    path: z.string(),
    kind: DocumentKind,
    sha256: z.string(),
    selection: z.array(z.object(span)).nullable(),
    sources: z.array(z.object({ path: z.string(), sha256: z.string() })),
    /** Sources, tool results or supplied material. */
    has_evidence: z.boolean(),
    /** Sentences and findings that the user has taken out of the check. */
    suppressed: z.int(),
  }),
  stages: z.array(z.object({ stage: Stage, at: z.string() })),
  claims: z.array(ClaimRecord),
  reviews: bySide(ReviewRecord),
  form: z.array(FormResult),
  rule_findings: z.array(FindingReport),
  rule_coverage: z.object({ checked: z.int(), total: z.int() }),
  rulings: z.array(Ruling),
  /** The claims that were sent a second time. */
  resent: z.array(z.int()),
  /** Where the encoder compared the paired reasons: the cosine for each issue, by its id. */
  reason_cosines: z.record(z.string(), z.number()).optional(),
  meta: z.object({
    engine_version: z.string(),
    weights_sha256: z.string(),
    prompt_version: z.string(),
    hetero_audit: HeteroAudit,
    /** The last run on this document, and whether its S was made with the same models, prompt and method. */
    previous: z.object({ id: z.string(), comparable: z.boolean() }).nullable(),
  }),
});
export type Observed = z.infer<typeof Observed>;

const gate = z.enum(['pass', 'fail']);

/** The JSON record of one dual verification. */
export const DualRecord = Observed.extend({
  verdict: DualVerdict,
  causes: z.array(Cause),
  gates: z.object({ form: gate, substance: gate, zero_trust: gate }),
  issues: z.array(JointIssue),
  consensus: Consensus,
  meta: Observed.shape.meta.extend({ arbitration: Arbitration }),
});
export type DualRecord = z.infer<typeof DualRecord>;

/** The subject of a ruling on the form gate. */
export const FORM_GATE = 'form';
