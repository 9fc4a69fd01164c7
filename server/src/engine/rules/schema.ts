import * as z from 'zod';
import { perObject } from '../text/prose';

const validatorOf = perObject((schema: object) => {
  try {
    return z.fromJSONSchema({ ...schema });
  } catch {
    return undefined;
  }
});

/** Where a value breaks a JSON Schema; `undefined` when the schema cannot be read. */
export function misfitsOf(value: unknown, schema: object): z.core.$ZodIssue[] | undefined {
  const result = validatorOf(schema)?.safeParse(value);
  return result && (result.error?.issues ?? []);
}
