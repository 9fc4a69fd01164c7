import * as z from 'zod';
import { Adapter, WORKSPACE_RULES } from './learned';

export const CONFIG_FILE = 'plumbline.json';
export const SUPPRESSION_FILE = 'plumbline-suppressions.json';

const share = (fallback: number) => z.number().min(0).max(1).default(fallback);
const globs = z.array(z.string().min(1));

const dimensionWeights = (fcs: number, rcs: number, sas: number) =>
  z.strictObject({ fcs: share(fcs), rcs: share(rcs), sas: share(sas) }).prefault({});

const band = (pass: number, block: number) => z.strictObject({ pass: share(pass), block: share(block) }).prefault({});

export const DocumentKind = z.enum(['draft', 'transcript', 'prompt']);
export type DocumentKind = z.infer<typeof DocumentKind>;

export const Tier = z.enum(['rules', 'local', 'review']);
export type Tier = z.infer<typeof Tier>;

export const Task = z.enum(['general', 'qa', 'reasoning', 'dialogue']);
export type Task = z.infer<typeof Task>;

export const Sensitivity = z.enum(['normal', 'high']);
export type Sensitivity = z.infer<typeof Sensitivity>;

export const FailOn = z.enum(['error', 'warning', 'gate']);
export type FailOn = z.infer<typeof FailOn>;

export const Profile = z.enum(['general', 'legal', 'maths', 'creative']);
export type Profile = z.infer<typeof Profile>;

export const Fallback = z.enum(['review', 'safe-reply', 'last-passed']);
export type Fallback = z.infer<typeof Fallback>;

/** What applies to one file, with every default filled in. */
export const Settings = z.strictObject({
  kind: DocumentKind.optional().describe('Treat files as this kind, whatever their name and content.'),
  tier: Tier.optional().describe('The deepest tier of checks to run.'),
  task: Task.optional().describe('Chooses the weights of the risk index. Inferred when left out.'),
  sensitivity: Sensitivity.default('normal').describe('"high" finds more unsupported claims, with more false alarms.'),
  failOn: FailOn.default('error').describe('What makes `plumbline check` exit with 1.'),
  profile: Profile.default('general').describe('Chooses the confidence below which a step is at risk.'),
  fallback: Fallback.default('review').describe(
    'What BLOCK leads to: ask for a review, give the safe reply, or keep the last version that passed.',
  ),
  safeReply: z
    .string()
    .min(1)
    .optional()
    .describe('The text of the "safe-reply" fallback, in place of the built-in one.'),
  baseline: z.boolean().default(true).describe('Leave out the findings that plumbline-baseline.json records.'),
  constraints: z.array(z.string()).default([]).describe('Instructions, in plain words, that the text must keep.'),
  disabledRules: z.array(z.string()).default([]).describe('Ids of rules that do not run.'),
  ...WORKSPACE_RULES,
  learning: z.boolean().default(true).describe('Keep a record of decisions and gated runs in .plumbline/learning/.'),
  adapters: z.record(z.string(), Adapter).default({}).describe('Domain adapters by head, from `plumbline learn`.'),
  weights: z
    .strictObject({
      general: dimensionWeights(0.4, 0.3, 0.3),
      qa: dimensionWeights(0.6, 0.2, 0.2),
      reasoning: dimensionWeights(0.25, 0.5, 0.25),
      dialogue: dimensionWeights(0.25, 0.25, 0.5),
      rcs: z.strictObject({ completeness: share(0.4), logic: share(0.35), causality: share(0.25) }).prefault({}),
    })
    .prefault({})
    .describe('Weights of the three scores in the risk index for each task, and of the parts of RCS.'),
  thresholds: z
    .strictObject({
      hri: band(0.2, 0.5),
      fcs: band(0.9, 0.7),
      rcs: band(0.85, 0.6),
      sas: band(0.9, 0.7),
      coverage: share(0.8).describe('Below this share of claims checked, a pass becomes UNCHECKED.'),
      support: share(0.7).describe('The confidence at which a claim counts as supported.'),
      hedge: share(0.05).describe('How far a hedged figure ("about 300") may lie from its evidence.'),
      relax: share(0.02).describe('While typing, how far past a threshold a score must go to relax a decision.'),
      blockFindings: z.int().min(1).default(3).describe('Errors and warnings needed before a score gives BLOCK.'),
      step: z
        .strictObject({ general: share(0.65), legal: share(0.62), maths: share(0.75), creative: share(0.55) })
        .prefault({})
        .describe('For each profile, the confidence below which a step is at risk.'),
    })
    .prefault({})
    .describe('Where the gate passes and blocks.'),
});
export type Settings = z.infer<typeof Settings>;
export type SettingsInput = z.input<typeof Settings>;

/** The shape of `plumbline.json`. */
export const Config = Settings.extend({
  $schema: z.string().optional(),
  sources: z
    .record(z.string(), z.union([globs, z.string().min(1)]))
    .default({})
    .describe('For each glob of drafts, the sources they rest on.'),
  include: globs.optional().describe('Files to check when a folder is checked.'),
  exclude: globs.default([]).describe('Files to leave out when a folder is checked.'),
  overrides: z
    .array(Settings.extend({ files: globs }))
    .default([])
    .describe('Settings for the files that match. Later entries win.'),
});
export type Config = z.infer<typeof Config>;

/** With a rule, it names one finding. Without, it names a sentence that the author vouches for. */
export const Suppression = z.object({ rule: z.string().optional(), fingerprint: z.string() });
export type Suppression = z.infer<typeof Suppression>;

/** The shape of `plumbline-suppressions.json`. */
export const SuppressionFile = z.object({
  version: z.literal(1),
  suppressions: z.array(Suppression.extend({ file: z.string() })).default([]),
});
