import { jsonrepair } from 'jsonrepair';
import type * as z from 'zod';
import { bracedIn } from '../../engine/text/model-text';

const MAX_CANDIDATES = 8;

/** The last object in a reply that fits the schema: a model may quote or draft before it answers. */
export function jsonIn<Schema extends z.ZodType>(reply: string, schema: Schema): z.output<Schema> | undefined {
  for (const candidate of bracedIn(reply).slice(-MAX_CANDIDATES).reverse()) {
    const { data } = schema.safeParse(parsed(candidate));
    if (data !== undefined) return data;
  }
  return undefined;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(jsonrepair(json));
  } catch {
    return undefined;
  }
}
