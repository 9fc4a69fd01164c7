/** The highest that any file gives is that of the run. */
export const EXIT = { passed: 0, failed: 1, incomplete: 2 } as const;
