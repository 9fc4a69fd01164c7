/** A small source and a draft with one wrong figure, for tests of the front ends. */
export const SALES = 'Region,Units sold,Returns\nNorth,1840,37\nSouth,2210,52\n';

export const WRONG = 'Units sold in the North were 1,480.';
export const RIGHT = 'Units sold in the North were 1,840.';
export const SUPPORTED = 'Units sold in the South were 2,210.';

/** The body starts on line 4, counted from 0. */
export const draftOf = (body, sources = 'sales.csv') => `---\nsources: [${sources}]\n---\n\n${body}\n`;

/** Waits until `probe` stops throwing and returns something true. */
export async function eventually(probe, milliseconds = 50_000) {
  for (const deadline = Date.now() + milliseconds; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      const value = await probe();
      if (value) return value;
      throw new Error(`Never became true: ${probe}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
