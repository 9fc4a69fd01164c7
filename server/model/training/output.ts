const DIGITS = 3;

/** With its numbers rounded, so that trained weights are short and do not differ in their last digits. */
export const inJson = (value: object, indent = 0): string =>
  JSON.stringify(value, (_, part: unknown) => (typeof part === 'number' ? Number(part.toFixed(DIGITS)) : part), indent);
