import * as z from 'zod';
import { DocumentKind, Task, Tier } from './config';
import { Decision, Dimension, Severity } from './report';

/** What a head made of one claim: the input of a domain adapter. It holds no text. */
export const Reading = z.object({
  head: z.string(),
  /** Names the head's weights. */
  weights: z.string(),
  /** The head's own log-odds that the claim is not supported, before any adapter. */
  risk: z.number(),
  inputs: z.record(z.string(), z.number()),
});
export type Reading = z.infer<typeof Reading>;

export const LearningEvent = z.enum(['fix', 'rewrite', 'correct', 'wrong', 'ignore', 'ruling', 'gate']);
export type LearningEvent = z.infer<typeof LearningEvent>;

const score = z.number().nullable();

/** One file in `.plumbline/learning/records/`: a person's decision about a passage, or a gated run. */
export const LearningRecord = z.object({
  version: z.literal(1),
  /** The same decision about the same text has the same id. */
  id: z.string(),
  timestamp: z.iso.datetime(),
  event: LearningEvent,
  /** From the workspace root. */
  path: z.string(),
  kind: DocumentKind,
  task: Task,
  tier: Tier,
  /** SHA-256 of the whole text. It, the scores, the decision and the faults are the document's, not the passage's. */
  input_hash: z.string(),
  scores: z.object({ FCS: score, RCS: score, SAS: score, HRI: score }),
  decision: Decision,
  faults: z.array(z.object({ dimension: Dimension, severity: Severity, fingerprint: z.string() })),
  output_snippet: z.string(),
  /** What a person said of the snippet; `null` where only the checker spoke. */
  faulty: z.boolean().nullable(),
  failure_type: z.enum(['fact_hallucination', 'reasoning_break', 'state_drift', 'form']).nullable(),
  rule_triggered: z.string().nullable(),
  finding: z
    .object({
      severity: Severity,
      fingerprint: z.string(),
      /** Whether it rests on a head's risk, which an adapter can change. */
      isOfHead: z.boolean().optional(),
      /** The name that the source has in place of the text's. */
      sourceName: z.string().optional(),
    })
    .optional(),
  /** The words of the snippet that the decision was about. */
  words: z.string().optional(),
  /** The snippet as it was accepted instead. */
  accepted: z.string().optional(),
  evidence_used: z.array(z.object({ path: z.string(), quote: z.string() })),
  prompt: z.string().optional(),
  /** For each claim of the snippet, what the heads made of it. */
  readings: z.array(Reading),
  /** The same for a few other claims of the document, which nobody objected to. */
  unremarked: z.array(Reading),
});
export type LearningRecord = z.infer<typeof LearningRecord>;

export const ProposalKind = z.enum(['term', 'alias', 'forbidden', 'exception', 'policy', 'adapter']);
export type ProposalKind = z.infer<typeof ProposalKind>;

const Learnable = z.enum(['terms', 'aliases', 'forbidden', 'exceptions', 'thresholds', 'weights', 'adapters']);

/** Sets a value in `plumbline.json`, or with `isItem` adds it to the list there. */
export const SettingEdit = z.object({
  key: z.tuple([Learnable], z.string()),
  value: z.unknown(),
  isItem: z.boolean().optional(),
});
export type SettingEdit = z.infer<typeof SettingEdit>;

/** A proposal as it is kept between being shown and being accepted. */
export const Change = z.object({
  id: z.string().regex(/^[a-z]+-[\da-f]+$/),
  title: z.object({ en: z.string(), zh: z.string() }),
  edits: z.array(SettingEdit),
});
export type Change = z.infer<typeof Change>;

/** The shape of `.plumbline/learning/proposals.json`. */
export const ProposalFile = z.object({ version: z.literal(1), changes: z.array(Change) });

/** One file in `.plumbline/learning/accepted/`, with `plumbline.json` as it was before and after. */
export const AcceptedChange = Change.extend({
  version: z.literal(1),
  timestamp: z.iso.datetime(),
  before: z.string(),
  after: z.string(),
  isUndone: z.boolean(),
});
export type AcceptedChange = z.infer<typeof AcceptedChange>;

export const PreferenceFormat = z.enum(['trl', 'openai']);
export type PreferenceFormat = z.infer<typeof PreferenceFormat>;
