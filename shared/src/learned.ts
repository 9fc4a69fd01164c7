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
