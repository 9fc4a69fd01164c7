import * as z from 'zod';

export const BASELINE_FILE = 'plumbline-baseline.json';

/** A fault that a file had when the baseline was recorded, and how often. */
export const BaselineEntry = z.object({
  rule: z.string(),
  severity: z.enum(['error', 'warning']),
  fingerprint: z.string(),
  count: z.int().min(1).default(1),
});
export type BaselineEntry = z.infer<typeof BaselineEntry>;

/** The shape of `plumbline-baseline.json`. Files are named from the root, with forward slashes. */
export const BaselineFile = z.object({
  version: z.literal(1),
  files: z.record(z.string(), z.array(BaselineEntry)).default({}),
});
