import * as z from 'zod';

/** A correction to one head's risk, trained by `plumbline learn`. */
export const Adapter = z.strictObject({
  version: z.literal(1),
  weights: z.string().describe('Names the weights of the head that it was trained on. It applies to no others.'),
  intercept: z.number(),
  slope: z.number().describe("The weight of the head's own risk."),
  inputs: z.record(z.string(), z.number()),
  thresholds: z.strictObject({ normal: z.number(), high: z.number() }),
});
export type Adapter = z.infer<typeof Adapter>;

const words = z.string().trim().min(1).max(500);

export const Exception = z.strictObject({
  words: words.describe('A warning that underlines these words, or a part of them, is suppressed.'),
  rule: z.string().optional().describe('Only warnings of this rule.'),
});
export type Exception = z.infer<typeof Exception>;

/** The settings that hold a workspace's own rules, whether learned or written by hand. */
export const WORKSPACE_RULES = {
  terms: z.record(words, words).default({}).describe('For each wording to avoid, the one to write instead.'),
  aliases: z.record(words, z.array(words)).default({}).describe('For each name, other names of the same thing.'),
  forbidden: z.array(words).default([]).describe('Statements that no text may make.'),
  exceptions: z.array(Exception).default([]).describe('Warnings to leave out in every file. Errors always stand.'),
};
